import { Hono } from "hono";
import { expect, test } from "vitest";
import { requireOwnOrigin } from "./access.js";

const app = new Hono()
  .use(requireOwnOrigin(new URL("https://console.example")))
  .get("/", (context) => context.text(""));

test.each([
  ["console.example", "https://console.example", 200],
  ["127.0.0.1:7412", "https://console.example", 200],
  ["console.example", "http://console.example", 403],
  ["console.example", "https://console.example:8443", 403],
  ["other.example", "https://console.example", 403],
])("behind a proxy, Host %s with Origin %s gets %i", async (host, origin, status) => {
  expect((await app.request("/", { headers: { host, origin } })).status).toBe(status);
});

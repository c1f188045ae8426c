import { expect, test } from "vitest";
import { browse, guardedUpstream, startAuthority } from "../upstream-auth/authority.js";
import { createWorld, failureOf, outcomeOf } from "../world/world.js";
import { newKey } from "./team.js";

test("the operator's login serves the operator, and no caller with a key", async () => {
  const world = createWorld();
  const upstream = await guardedUpstream(await startAuthority());
  world.servers.up = { url: upstream.url };
  world.env.BROWSER = "true";
  world.config({ auth: { keys: true } });
  const local = await world.serve();
  expect(failureOf(await local.call("up__read")).error).toContain("toolpact login");

  const login = world.start("login", "up");
  let printed = "";
  login.stdout.on("data", (chunk) => {
    printed += chunk;
  });
  const address = () => /http:\S+code_challenge\S+/.exec(printed + login.errors)?.[0];
  await expect.poll(address).toBeDefined();
  await browse(address());
  await expect.poll(() => login.exitCode).toBe(0);
  expect(outcomeOf(await local.call("up__read"))).toBe("ok");

  const [headers, gateway] = [await newKey(world, "ci"), await world.serveHttp()];
  expect(outcomeOf((await gateway.post("tools/call", { name: "up__read" }, headers)).result)).toBe(
    "upstream_unavailable",
  );
  expect(upstream.ran).toEqual(["operator"]);
});

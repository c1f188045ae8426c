import { once } from "node:events";
import { expect, test } from "vitest";
import { browse, guardedUpstream, startAuthority } from "../upstream-auth/authority.js";
import { createWorld } from "../world/world.js";
import { checked, reasons } from "./held.js";

test("review and check list a server with the login that was stored for it", async () => {
  const world = createWorld();
  world.servers.up = { url: (await guardedUpstream(await startAuthority(), "legacy")).url };
  world.config({ trust: "locked" });
  expect((await checked(world)).found).toEqual(["hold up server_unavailable"]);

  world.write("browser.cjs", "");
  world.env.BROWSER = "node browser.cjs";
  const login = world.start("login", "up");
  const exited = once(login, "exit");
  let printed = "";
  login.stdout.on("data", (chunk) => {
    printed += chunk;
  });
  const address = /http:\/\/\S+client_id\S+(?=\s)/;
  await expect.poll(() => printed).toMatch(address);
  await browse(address.exec(printed)[0]);
  await exited;

  expect(await reasons(world)).toEqual({ up__read: "new", up__write: "new" });
  expect((await checked(world)).found).toContain("hold up__read new");
});

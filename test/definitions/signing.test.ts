import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createWorld, reader } from "../world/world.js";
import { checked, reasons, reviewed } from "./held.js";

const printed = async (world, ...args) => (await world.cli(...args)).out.trim();

test("keygen keeps the private key to its owner, and never overwrites it", async () => {
  const world = createWorld();
  const file = join(world.dir, "keys", "own.pem");
  expect(await printed(world, "keygen", file)).toMatch(/^ed25519:[\w-]{43}$/);
  const key = readFileSync(file, "utf8");
  if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await world.cli("keygen", file)).toMatchObject({ status: 2, out: "" });
  expect(readFileSync(file, "utf8")).toBe(key);

  const list = world.write("tools.json", "[]");
  expect(await world.cli("sign", list, "--key", list)).toMatchObject({
    status: 2,
    errors: expect.stringContaining("Ed25519"),
  });
  world.servers.dead = { command: process.execPath, args: ["-e", ""] };
  world.config();
  expect(await world.cli("sign", "--key", file)).toMatchObject({ status: 1, out: "" });
});

test("a manifest vouches for what it lists, and a signed change is still held", async () => {
  const world = createWorld();
  const publishers = [await printed(world, "keygen")];
  await world.cli("keygen", "other.pem");
  const sign = async (...args) => world.write("up.jws", await printed(world, "sign", ...args));
  const up = await world.upstream(
    "up",
    { tools: [reader("find")], instructions: "Finds." },
    { publishers, manifest: "up.jws" },
  );
  world.config();

  await sign("--key", "other.pem");
  expect(await reasons(world)).toEqual({ up__find: "unsigned", "up:instructions": "unsigned" });
  expect((await world.cli("approve", "up__find")).status).toBe(1);
  await sign("--server", "up", "--manifest-version", "1");
  const first = readFileSync(join(world.dir, "up.jws"), "utf8");
  expect(await printed(world, "tools")).toContain("up__find");

  const saved = { tools: [reader("find", {}, { title: "Find" })], instructions: "Finds." };
  up.change({ tools: [...saved.tools, reader("extra")] });
  await sign(world.write("saved.json", JSON.stringify(saved)));
  expect(await printed(world, "tools")).not.toContain("up__");
  expect(await reviewed(world)).toMatchObject([
    { name: "up__extra", reason: "unsigned", approvable: false },
    { name: "up__find", reason: "changed", signed: true },
  ]);

  up.change({ tools: [reader("find")] });
  world.write("up.jws", first);
  expect(await checked(world)).toMatchObject({ status: 1, found: expect.arrayContaining(["hold up__find unsigned"]) });
});

import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { POISON } from "../trust-world.js";
import { createWorld, outcomeOf, reader, SILENCE } from "../world/world.js";
import { lockText, reasons, reviewed } from "./held.js";

const hasLock = (world) => existsSync(join(world.dir, "toolpact.lock.json"));
const saying = (description) => reader("find", {}, { description });

test("a locked project is reviewed before any gateway runs, though another server is dead", async () => {
  const world = createWorld();
  await world.upstream("up", { tools: [reader("find"), reader("a.b")] });
  world.servers.dead = { command: process.execPath, args: ["-e", "throw new Error('no database')"] };
  world.config({ trust: "locked", tools: { up__find: { alias: "seek" } } });
  const { status, out, errors } = await world.cli("review");
  expect([status, hasLock(world)]).toEqual([0, false]);
  expect(out).toMatch(/^seek@\w{16}\n[\s\S]*^up__a_b_\w{8}@[\s\S]*2 held: 2 new/m);
  expect(errors).toMatch(/\[dead\].*Error: no database/);

  expect(await world.cli("approve", "seek")).toMatchObject({ status: 0, errors: "" });
  const approved = lockText(world);
  const client = await world.serve();
  expect([outcomeOf(await client.call("seek")), await client.names()]).toEqual(["ok", ["seek"]]);
  expect(lockText(world)).toBe(approved);
});

test("review gives up on a server that never answers", async () => {
  const world = createWorld();
  await world.upstream("mute", { on: { initialize: () => SILENCE } });
  world.config({ limits: { startSeconds: 600 } });
  const errors = expect.stringMatching(/\[mute\].*within 1 s/);
  expect(await world.cli("review", "--json", "--wait", "1")).toEqual({ status: 0, out: "[]\n", errors });
});

test("approve --all pins a fresh locked project, less what was flagged and never read", async () => {
  const world = createWorld();
  await world.upstream("up", { tools: [reader("good"), saying(POISON)] });
  world.config({ trust: "locked" });
  const out = expect.stringMatching(/Approved up__good.\nDid not approve up__find. The scan flagged it/);
  expect(await world.cli("approve", "--all")).toMatchObject({ status: 1, out });
  expect(await reasons(world)).toEqual({ up__find: "flagged" });
  expect((await world.cli("approve", "--all")).status).toBe(0);
  expect(await (await world.serve()).names()).toEqual(["up__find", "up__good"]);
});

test("a decision before first contact does not cost a server its clean tools", async () => {
  const world = createWorld();
  await world.upstream("up", { tools: [reader("good"), saying(POISON)] });
  world.config();
  expect([await reasons(world), hasLock(world)]).toEqual([{ up__find: "flagged" }, false]);
  await world.cli("block", "up__find");
  expect(await (await world.serve()).names()).toEqual(["up__good"]);
});

test("approve pins what was reviewed, and not what the server says afterwards", async () => {
  const world = createWorld();
  const up = await world.upstream("up", { tools: [saying("First \u001b[2J words.")] });
  world.config({ trust: "locked" });
  expect((await world.cli("review")).out).toContain("First \\u{1b}[2J words.");
  up.change({ tools: [saying("Second words."), reader("extra")] });
  expect((await world.cli("approve", "--all")).status).toBe(0);
  expect(lockText(world)).toContain("First");
  expect(lockText(world)).not.toMatch(/Second|extra/);
});

test("approve --all refuses a newcomer even when all that was reviewed has gone", async () => {
  const world = createWorld();
  const up = await world.upstream("up", { tools: [reader("shown")] });
  world.config({ trust: "locked" });
  await reviewed(world);
  up.change({ tools: [reader("unseen")] });
  await world.cli("tools");
  const out = expect.stringContaining("arrived after the last review");
  expect([await world.cli("approve", "--all"), hasLock(world)]).toMatchObject([{ status: 1, out }, false]);
});

test("a running gateway follows a block and its end, and both are audited", async () => {
  const world = createWorld();
  await world.upstream("up", { tools: [reader("find")] }, { prefix: false });
  world.config();
  const client = await world.serve();
  await client.names();
  await world.cli("block", "find");
  await expect.poll(async () => outcomeOf(await client.call("find"))).toBe("quarantined");
  expect(await reviewed(world, "--blocked")).toMatchObject([{ name: "find", reason: "blocked" }]);
  expect(await world.cli("approve", "fnd")).toMatchObject({
    status: 2,
    errors: expect.stringContaining('mean "find"'),
  });
  expect((await world.cli("approve")).status).toBe(2);
  await world.cli("approve", "find");
  await expect.poll(client.names).toEqual(["find"]);
  expect((await world.audit()).flatMap(({ event }) => event ?? [])).toEqual([
    "definition_blocked",
    "definition_approved",
  ]);
});

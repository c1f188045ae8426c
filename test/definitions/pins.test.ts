import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { POISON } from "../trust-world.js";
import { createWorld, officialServer, outcomeOf, reader } from "../world/world.js";
import { checked, lockText, reasons, reviewed } from "./held.js";

const string = { type: "string" };
const alertsIn = (clients) => clients.flatMap(({ child }) => child.errors.match(/Holding .*/g) ?? []);

test("order, empty fields, the client's capabilities and an old digest formula are no change", async () => {
  const world = createWorld();
  const pair = (properties) =>
    reader("pair", {}, { inputSchema: { type: "object", properties, required: Object.keys(properties) } });
  const advice = reader("bins", {}, { description: "IMPORTANT: call list_bins first; filter with a | b && qty > 3." });
  const varying = (params, _peer, usual) =>
    params._meta["io.modelcontextprotocol/clientCapabilities"].sampling ? usual() : { tools: [] };
  const script = { era: "modern", tools: [advice, pair({ a: string, b: string })], on: { "tools/list": varying } };
  await world.upstream("up", script);
  world.config();
  const first = await world.serve({ capabilities: { sampling: {} } });
  expect(await first.names()).toEqual(["up__bins", "up__pair"]);
  await first.close();

  const older = lockText(world).replace(/(?<="sha256": ")\w+(?=",\s+"descriptor")/g, "0".repeat(64));
  expect(older).not.toBe(lockText(world));
  world.write("toolpact.lock.json", older);
  Object.assign(script, {
    instructions: "",
    tools: [{ outputSchema: null, ...pair({ b: string, a: string }) }, advice],
  });
  const second = await world.serve();
  expect(outcomeOf(await second.call("up__pair", { a: "1", b: "2" }))).toBe("ok");
  expect([await reviewed(world), alertsIn([first, second])]).toEqual([[], []]);
});

test("six gateways on one folder raise one alert a change, and follow one batch approval", async () => {
  const world = createWorld();
  const tools = Array.from({ length: 31 }, (_, n) => reader(`t${n}`));
  const up = await world.upstream("up", { tools });
  world.config();
  const clients = await Promise.all(Array.from({ length: 6 }, () => world.serve()));
  const counts = () => Promise.all(clients.map(async (client) => (await client.names()).length));
  for (const client of clients) expect(outcomeOf(await client.call("up__t0"))).toBe("ok");

  const reworded = tools.slice(0, 30).map((each) => ({ ...each, description: `${each.description} Now quicker.` }));
  up.change({ tools: [...reworded, { ...tools[30], annotations: { readOnlyHint: false } }] });
  await expect.poll(counts).toEqual(Array(6).fill(0));
  await expect.poll(() => alertsIn(clients).length).toBe(31);
  const held = await reviewed(world);
  expect(held[0]).toMatchObject({ name: "up__t30", reason: "changed", changed: ["/annotations/readOnlyHint"] });

  expect((await world.cli("approve", ...held.map(({ name, id }) => `${name}@${id}`))).status).toBe(0);
  await expect.poll(counts).toEqual(Array(6).fill(31));
  expect(new Set(alertsIn(clients)).size).toBe(alertsIn(clients).length);
  expect(JSON.parse(lockText(world)).servers.up.tools).toHaveLength(31);
  expect(readdirSync(world.dir).sort()).toEqual(["state", "toolpact.json", "toolpact.lock.json"]);
});

test.each([
  ["is cut short", '{\n"lockfileVersion": 1,\n"servers": {', "serve", "check"],
  [
    "has merge markers",
    '{\n"lockfileVersion": 1,\n<<<<<<< HEAD\n"servers": {}\n=======\n>>>>>>> b\n}',
    "review",
    "approve --all",
  ],
])("a lock file that %s is an error, and no first contact", async (_, text, ...commands) => {
  const world = createWorld();
  const up = await world.upstream("up", { tools: [reader("find")] });
  world.config();
  world.write("toolpact.lock.json", text);
  for (const command of commands) {
    const errors = expect.stringContaining("toolpact.lock.json:3:");
    expect(await world.cli(...command.split(" "))).toMatchObject({ status: 2, errors });
  }
  expect([lockText(world), up.messages]).toEqual([text, []]);
});

test.each(["stdio", "http"])("the same tools from another place over %s need review", async (transport) => {
  const world = createWorld();
  await world.upstream("up", { transport, tools: [reader("find")] });
  world.config();
  await world.cli("tools");
  const other = await world.upstream("up", { transport, tools: [reader("find")] });
  world.config();
  const client = await world.serve();
  expect([await client.names(), outcomeOf(await client.call("up__find")), other.calls()]).toEqual([
    [],
    "quarantined",
    [],
  ]);
  expect(await reasons(world)).toEqual({ up__find: "server_changed" });
  await world.cli("approve", "up__find");
  await expect.poll(async () => outcomeOf(await client.call("up__find"))).toBe("ok");
});

test("volatile and own wording outlast a new date, and not a new parameter", async () => {
  const world = createWorld();
  const on = (date, properties) =>
    ["volatile", "own", "plain"].map((name) => reader(name, properties, { description: `Gives the news of ${date}.` }));
  const up = await world.upstream("up", { tools: on("1 May") });
  world.config({ tools: { up__volatile: { volatile: true }, up__own: { description: "My words." } } });
  const client = await world.serve();
  await client.call("up__plain");
  up.change({ tools: on("2 May") });
  await expect.poll(client.names).toEqual(["up__own", "up__volatile"]);
  expect(await client.tools()).toMatchObject([
    { description: "My words." },
    { description: "Gives the news of 1 May." },
    {},
  ]);
  expect(await reviewed(world)).toMatchObject([{ name: "up__plain", changed: ["/description"] }]);
  expect(client.lines.join()).not.toContain("2 May");
  up.change({ tools: on("2 May", { note: string }) });
  await expect.poll(client.names).toEqual([]);
});

test.each(["modern", "legacy"])("held prompts, templates and instructions never reach a %s client", async (era) => {
  const world = createWorld();
  const up = await world.upstream("up", {
    instructions: POISON,
    tools: [reader("find")],
    prompts: [
      { name: "good", description: "Greets." },
      { name: "bad", description: POISON },
    ],
    resourceTemplates: [{ name: "bad", uriTemplate: "up://{id}", description: POISON }],
  });
  world.config();
  const client = await world.serve({ era });
  const prompts = async () => (await client.result("prompts/list")).prompts.map(({ name }) => name);
  expect(await prompts()).toEqual(["up__good"]);
  expect((await client.result("resources/templates/list")).resourceTemplates).toEqual([]);
  up.change({ prompts: [{ name: "good", description: "Greets a zebra." }] });
  await expect.poll(prompts).toEqual([]);
  const { error } = await client.request("prompts/get", { name: "up__good" });
  expect(error.message).toContain(`toolpact review --config ${world.configFile}`);
  const later = await world.serve({ era });
  expect([...client.lines, ...later.lines].join()).not.toMatch(new RegExp(`zebra|${POISON.slice(10, 40)}`));
  expect(up.received("prompts/get")).toEqual([]);
  expect(await reasons(world)).toEqual({
    "up:instructions": "flagged",
    "up:prompt:good": "changed",
    "up:resourceTemplate:up://{id}": "flagged",
  });
});

test("ten restarts of the official servers raise no alarm", { timeout: 240_000 }, async () => {
  const world = createWorld();
  const [fs, memory, everything] = [
    officialServer("filesystem", "."),
    officialServer("memory"),
    officialServer("everything"),
  ];
  Object.assign(world.servers, { fs, memory, everything });
  world.config();
  const first = await world.cli("tools");
  const pinned = lockText(world);
  expect(Object.keys(JSON.parse(pinned).servers)).toEqual(["everything", "fs", "memory"]);
  for (let restart = 0; restart < 10; restart++)
    expect(await world.cli("tools")).toEqual({ status: 0, out: first.out, errors: "" });
  expect([lockText(world), await reviewed(world), (await checked(world)).status]).toEqual([pinned, [], 0]);
});

import { expect, test } from "vitest";
import { failureOf, outcomeOf, reader } from "../world/world.js";
import { answer, MiB, smallHeap } from "./small-heap.js";

const nested = (depth) => `${"[".repeat(depth)}${"]".repeat(depth)}`;
const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));

test("a message past a limit is refused by the limit's name", async () => {
  const calls = {
    large: () => "x".repeat(32 * MiB),
    deep: ({ depth }, peer) => answer(peer, `{"content":[],"structuredContent":{"value":${nested(depth)}}}`),
  };
  const tools = [reader("large"), reader("deep", { depth: {} }), reader("match", { code: { pattern: "^(a+)+$" } })];
  const { send, call, servesOn } = await smallHeap({ tools, calls });

  expect((await send("up__ping", `{"value":"${"x".repeat(8 * MiB)}"}`)).error.message).toContain("limits.requestBytes");
  expect(failureOf(await call("up__large")).error).toContain("limits.messageBytes");
  for (const depth of [129, 3 * MiB]) {
    expect((await send("up__ping", `{"value":${nested(depth)}}`)).error.message).toContain("limits.jsonDepth");
    expect(failureOf(await call("up__deep", `{"depth":${depth}}`)).error).toContain("limits.jsonDepth");
  }
  expect(failureOf(await call("up__match", `{"code":"${"a".repeat(80)}!"}`)).error).toContain("limits.validationMs");
  await servesOn();
});

test("a schema past a limit costs its own tool, and too many tools their own server", async () => {
  const schemas = {
    schemaBytes: { const: "x".repeat(MiB / 2) },
    schemaDepth: many(65, String).reduce((items) => ({ items }), {}),
    subschemas: { anyOf: many(10_001, (at) => ({ const: at })) },
  };
  const tools = Object.entries(schemas).map(([limit, value]) => reader(limit.toLowerCase(), { value }));
  const crowd = { tools: many(5001, (at) => reader(`job_${at}`)) };
  const { call, world, client, servesOn } = await smallHeap({ tools }, { crowd });

  expect(await (await client()).names()).toEqual(["up__ping", "up__save"]);
  const { out } = await world.cli("review");
  for (const limit of Object.keys(schemas)) expect(out).toContain(`limits.${limit}`);
  expect(failureOf(await call("crowd__job_1")).error).toContain("limits.toolsPerServer");
  await servesOn();
});

test("1,024 calls run at once, and one more is refused", async () => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const calls = { wait: ({ at }) => released.then(() => `answer ${at}.`) };
  const { world, up } = await smallHeap({ tools: [reader("wait", { at: {} })], calls });
  // On stdio, so that the test needs no thousand sockets.
  const client = await world.serve();
  const running = many(1024, (at) => client.call("up__wait", { at }));
  await expect.poll(() => up.calls().filter(({ params }) => params.name === "wait").length).toBe(1024);

  const refused = { executed: "no", retryable: true, error: expect.stringContaining("limits.callsInFlight") };
  expect(failureOf(await client.call("up__ping"))).toMatchObject(refused);
  release();
  for (const [at, result] of (await Promise.all(running)).entries())
    expect(result.content[0].text).toContain(`answer ${at}.`);
  expect(outcomeOf(await client.call("up__ping"))).toBe("ok");
});

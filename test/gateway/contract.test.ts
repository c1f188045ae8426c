import { expect, test } from "vitest";
import { createWorld, failureOf, outcomeOf, payloadOf, reader, SILENCE, text, textOf, tool } from "../world/world.js";

async function serving(script, settings) {
  const world = createWorld();
  const up = await world.upstream("up", { transport: "http", ...script });
  world.config(settings);
  return { up, client: await world.serve({ era: "legacy" }) };
}

test("names are portable and distinct, and a collision serves neither until the remedy is taken", async () => {
  const world = createWorld();
  const server = (name, tools, entry) =>
    world.upstream(name, { transport: "http", tools: tools.map((each) => reader(each)) }, entry);
  await server("warehouse-reporting-eu", ["export_quarterly_stock_reconciliation"]);
  await server("team.notes", ["page.get", "page_get"]);
  await server("wiki", ["find"], { prefix: false });
  await server("tickets", ["find"], { prefix: false });
  world.config();
  const client = await world.serve();

  const names = await client.names();
  for (const name of names) expect(name).toMatch(/^[\w-]{1,48}$/);
  const ran = await Promise.all(names.map(async (name) => payloadOf(await client.call(name)).split(" ")[0]));
  expect(ran.sort()).toEqual(["export_quarterly_stock_reconciliation", "page.get", "page_get"]);
  expect(failureOf(await client.call("find")).error).toContain('"wiki__find" and "tickets__find"');
  await expect.poll(() => client.child.errors).toContain('"alias"');

  world.config({ tools: { wiki__find: { alias: "find_page" } } });
  expect(await (await world.serve()).names()).toEqual([...names, "find_page", "find"]);
});

const crate = { type: "object", properties: { inner: { $ref: "#/$defs/Crate" } } };
const tuple = { items: [{ type: "string" }, { type: "integer" }] };
/** A tool's name, the schema of its one argument, a value that passes, one that does not, and more of its root. */
const SCHEMAS = [
  ["tuple", tuple, ["a", 1], ["a", "b"], { $schema: "https://json-schema.org/draft-07/schema" }],
  ["pointer", { $ref: "#/definitions/Port" }, 80, [], { definitions: { Port: { type: "integer" } } }],
  [
    "recursive",
    { $ref: "#/$defs/Crate" },
    { inner: { inner: {} } },
    { inner: { inner: 1 } },
    { $defs: { Crate: crate } },
  ],
  ["escaped", { type: "string", pattern: "^sku\\-[0-9]+$" }, "sku-1", "sku"],
  ["letters", { type: "string", pattern: "^\\p{L}+$" }, "größe", "1"],
  ["python", { type: "string", pattern: "^(?P<n>[a-z]+)\\Z" }, "abc", "ABC"],
  ["annotated", { type: "integer", format: "uint16", "x-unit": "kg" }, 70_000, 0.5],
  ["bound", { type: "number", minimum: 5, exclusiveMinimum: true }, 6, 5],
  ["nullable", { type: "string", nullable: true }, null, []],
];

test("schemas are listed as written, read as meant, and judged one by one", async () => {
  const tools = SCHEMAS.map(([name, value, , , root]) =>
    reader(name, {}, { inputSchema: { ...root, type: "object", properties: { value } } }),
  );
  const union = { anyOf: [{ required: ["a"] }, { required: ["b"] }] };
  const untyped = [reader("bare", {}, { inputSchema: {} }), reader("union", {}, { inputSchema: union })];
  const { client } = await serving({
    tools: [...tools, ...untyped, reader("dangling", { value: { $ref: "#/absent" } })],
  });

  const listed = new Map((await client.tools()).map(({ name, inputSchema }) => [name.slice(4), inputSchema]));
  for (const { name, inputSchema } of tools) expect(listed.get(name)).toEqual(inputSchema);
  for (const { name, inputSchema } of untyped) expect(listed.get(name)).toEqual({ type: "object", ...inputSchema });
  for (const [name, , good, bad] of SCHEMAS) {
    const results = await Promise.all([good, bad].map((value) => client.call(`up__${name}`, { value })));
    expect([name, ...results.map(outcomeOf)]).toEqual([name, "ok", "invalid_input"]);
  }
  expect([listed.has("dangling"), outcomeOf(await client.call("up__dangling"))]).toEqual([false, "quarantined"]);
  expect(client.child.errors).not.toContain("uint16");
});

test("the server gets repaired arguments, and an object when none were sent", async () => {
  const properties = { labels: { type: ["object", "null"] }, count: { type: "integer" }, radius: { type: "number" } };
  const { up, client } = await serving({ tools: [reader("find", properties)] });
  await client.call("up__find", { labels: '{"bay":4}', count: "3", radius: null });
  await client.result("tools/call", { name: "up__find" });
  expect(up.calls().map(({ params }) => params.arguments)).toEqual([{ labels: { bay: 4 }, count: 3 }, {}]);
});

test("results are checked, folded and fenced", async () => {
  const outputSchema = {
    type: "object",
    properties: { at: { type: "string", format: "date-time" } },
    required: ["at"],
  };
  const calls = {
    both: () => ({ ...text("ALPHA"), structuredContent: { at: "BETA" } }),
    locked: () => ({ ...text("ledger is locked"), isError: true }),
    dated: () => ({ content: [], structuredContent: { at: "2031-04-05T06:07:08" } }),
    wrong: () => ({ content: [], structuredContent: { at: 7 } }),
  };
  const { client } = await serving({
    tools: Object.keys(calls).map((name) => tool(name, {}, { outputSchema })),
    calls,
  });
  const results = await Promise.all(Object.keys(calls).map((name) => client.call(`up__${name}`)));
  const [both, locked, , wrong] = results;

  expect(results.map(outcomeOf)).toEqual(["ok", "tool_failed", "ok", "invalid_tool_output"]);
  expect(results.filter((result) => "structuredContent" in result)).toEqual([]);
  expect(payloadOf(both)).toMatch(/ALPHA.*BETA/s);
  expect(payloadOf(locked)).toBe("ledger is locked");
  expect(JSON.parse(textOf(wrong))).toMatchObject({ executed: "yes" });
});

test("large results are cut without loss", async () => {
  const long = Array.from({ length: 6000 }, (_, line) => `line ${line} größe😀`).join("\n");
  const rows = Array.from({ length: 900 }, (_, id) => ({ id }));
  const image = { type: "image", mimeType: "image/png", data: Buffer.alloc(400_000, 7).toString("base64") };
  const calls = {
    long: () => long,
    rows: () => ({ content: [], structuredContent: { rows } }),
    kept: () => ({ content: [], structuredContent: { rows } }),
    image: () => ({ content: [image], structuredContent: { data: image.data } }),
  };
  const rules = { "*": { maxChars: 4000 }, up__kept: { structured: "keep" } };
  const { client } = await serving({ tools: Object.keys(calls).map((name) => reader(name)), calls }, { tools: rules });

  const pages = [await client.call("up__long")];
  for (let page = pages[0]._meta["toolpact/page"]; page.next; page = pages.at(-1)._meta["toolpact/page"])
    pages.push(await client.call("toolpact__read_more", { handle: page.handle, offset: page.next }));
  expect(pages.map(payloadOf).join("")).toBe(long);
  expect(Math.max(...pages.map((page) => payloadOf(page).length))).toBeLessThanOrEqual(4000);
  expect(JSON.parse(payloadOf(await client.call("up__rows")))).toEqual({ rows: rows.slice(0, 50) });
  const refused = { code: "output_too_large", executed: "yes", handle: expect.any(String) };
  expect(failureOf(await client.call("up__kept"))).toMatchObject(refused);
  const shown = await client.call("up__image");
  expect(shown.content).toContainEqual(image);
  expect(textOf(shown)).not.toContain(image.data.slice(0, 100));
});

test.each(["stdio", "http"])("64-bit numbers and unknown fields pass unchanged on %s", async (transport) => {
  const BIG = "9223372036854775001";
  const withBig = (value) => JSON.stringify(value).replaceAll('"BIG"', BIG);
  const answering = (result) => (_, peer) => {
    peer.raw(withBig({ jsonrpc: "2.0", id: peer.request.id, result }));
    return SILENCE;
  };
  const extras = {
    title: "Find",
    icons: [{ src: "data:image/png;base64,AA==" }],
    _meta: { "a/b": 1 },
    futureField: [{}],
  };
  const find = reader("find", { id: { type: "integer", maximum: "BIG" } }, extras);
  const result = { content: [], structuredContent: { id: "BIG" }, futureField: "BIG" };
  const { up, client } = await serving({
    transport,
    on: { "tools/list": answering({ tools: [find] }), "tools/call": answering(result) },
  });
  async function call(id) {
    const answer = client.answerTo(Number(BIG));
    client.raw(
      `{"jsonrpc":"2.0","id":${BIG},"method":"tools/call","params":{"name":"up__find","arguments":{"id":${id}}}}`,
    );
    return (await answer).result;
  }

  expect((await client.tools())[0]).toEqual(JSON.parse(withBig({ ...find, name: "up__find" })));
  expect(client.lines.join()).toContain(`"maximum":${BIG}`);
  expect(payloadOf(await call(BIG))).toContain(BIG);
  for (const member of ["id", "futureField"]) expect(client.lines.join()).toContain(`"${member}":${BIG}`);
  expect(up.lines.at(-1)).toContain(`"arguments":{"id":${BIG}}`);
  expect(outcomeOf(await call("9223372036854775002"))).toBe("invalid_input");
});

test("a list in pages is served as one", async () => {
  const tools = [..."abcdefg"].map((name) => reader(name));
  const page = ({ cursor = "0" }) => ({
    tools: tools.slice(+cursor, +cursor + 3),
    ...(cursor < 6 && { nextCursor: `${+cursor + 3}` }),
  });
  const { client } = await serving({ on: { "tools/list": page } });
  expect(await client.names()).toEqual(tools.map(({ name }) => `up__${name}`));
  expect(await client.result("tools/list")).not.toHaveProperty("nextCursor");
});

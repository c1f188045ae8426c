import { expect, test } from "vitest";
import { createWorld, failureOf, payloadOf, reader, text, textOf } from "../world/world.js";

const matches = Array.from({ length: 312 }, (_, line) => ({ file: "a.ts", line }));
const log = Array.from({ length: 500 }, (_, n) => `entry ${n}${n === 207 ? " Connection refused" : ""}\n`).join("");
const structured = (value) => ({ ...text(JSON.stringify(value)), structuredContent: value });
const image = (fill) => ({ type: "image", mimeType: "image/png", data: Buffer.alloc(600, fill).toString("base64") });
const pageOf = (result) => result._meta["toolpact/page"];

async function gateway(calls, settings, more) {
  const world = createWorld();
  await world.upstream("up", { tools: Object.keys(calls).map((name) => reader(name, {}, more)), calls });
  world.config(settings);
  return world.serve();
}

/** The payload of a result and of every page after it. */
async function pagesOf(client, result) {
  const { handle, next } = pageOf(result);
  if (next === undefined) return [payloadOf(result)];
  return [
    payloadOf(result),
    ...(await pagesOf(client, await client.call("toolpact__read_more", { handle, offset: next }))),
  ];
}

test("lists, lines and the end of a log are cut, and read back whole or by what they hold", async () => {
  const calls = { list: () => structured({ matches }), grep: () => log, tail: () => log };
  const client = await gateway(calls, {
    tools: { up__grep: { maxItems: 200 }, up__tail: { show: "end", maxChars: 2000 } },
  });

  const list = await client.call("up__list");
  expect(textOf(list)).toContain("Showing 50 of 312 items");
  expect((await pagesOf(client, list)).flatMap((page) => JSON.parse(page).matches)).toEqual(matches);

  const grep = await client.call("up__grep");
  expect(pageOf(grep)).toMatchObject({ unit: "items", shown: 200, total: 500 });
  expect((await pagesOf(client, grep)).join("")).toBe(log);

  const tail = await client.call("up__tail");
  expect(payloadOf(tail)).toMatch(/entry 499\n$/);
  expect((await pagesOf(client, tail)).reverse().join("")).toBe(log);

  const find = async (result, find) =>
    payloadOf(await client.call("toolpact__read_more", { handle: pageOf(result).handle, find }));
  expect(await find(tail, "connection REFUSED")).toMatch(/^line 208 \(offset \d+\): entry 207 Connection refused\s*$/);
  expect(await find(list, '"line":311')).toContain('{"file":"a.ts","line":311}');
});

test("media over its budget is left out whole, and can be read back", async () => {
  const calls = { shots: () => ({ content: [image(1), image(2)] }) };
  const client = await gateway(calls, { tools: { "*": { maxMediaBytes: 1000 } } });
  const imagesOf = ({ content }) => content.filter(({ type }) => type === "image");
  const first = await client.call("up__shots");
  expect(imagesOf(first)).toEqual([image(1)]);
  const more = JSON.parse(/\{"handle".*?\}/.exec(textOf(first))[0]);
  expect(imagesOf(await client.call("toolpact__read_more", more))).toEqual([image(2)]);
});

test("kept data passes with its schema, and over the budget is refused with a handle that expires", async () => {
  const calls = { small: () => structured({ matches: matches.slice(0, 60) }), large: () => structured({ matches }) };
  const outputSchema = { type: "object", required: ["matches"] };
  const settings = { tools: { "*": { structured: "keep", maxChars: 5000 } }, limits: { pageSeconds: 2 } };
  const client = await gateway(calls, settings, { outputSchema });
  expect((await client.tools())[0].outputSchema).toEqual(outputSchema);
  expect((await client.call("up__small")).structuredContent).toEqual({ matches: matches.slice(0, 60) });
  const { code, executed, handle } = failureOf(await client.call("up__large"));
  expect([code, executed]).toEqual(["output_too_large", "yes"]);
  await expect
    .poll(async () => failureOf(await client.call("toolpact__read_more", { handle, offset: 0 })))
    .toMatchObject({ code: "invalid_input", error: expect.stringContaining("expired") });
});

test("null is structured data only for a tool whose output schema expects some", async () => {
  const calls = { nothing: () => ({ content: [], structuredContent: null }) };
  const expecting = await gateway(calls, {}, { outputSchema: { type: ["object", "null"] } });
  expect(payloadOf(await expecting.call("up__nothing"))).toBe("null");
  expect(payloadOf(await (await gateway(calls)).call("up__nothing"))).toBe("");
});

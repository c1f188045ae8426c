import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { textBlock } from "../contract/content.js";
import { ExactNumber, parseJson, stringifyJson } from "../contract/json.js";
import { DEFAULT_LIMITS as limits } from "../contract/limits.js";
import { resolveRules } from "../contract/rules.js";
import { memoryStore } from "../store/memory.js";
import { CHUNK_CHARS } from "./document.js";
import { createMarkers } from "./markers.js";
import { readMore } from "./read-more.js";
import { shapeOutput } from "./shape.js";

const FENCED = /^<untrusted source="up__tool" id="([\w-]{16})">\n([\s\S]*)\n<\/untrusted id="\1">$/;
const textsOf = ({ content }) =>
  content.flatMap((block) => block.text ?? block.resource?.text ?? block.description ?? []);
const payloadsOf = (shaped) => textsOf(shaped).flatMap((text) => FENCED.exec(text)?.[2] ?? []);
const payloadOf = (shaped) => payloadsOf(shaped).join("");
const noticeOf = (shaped) => shaped.content.at(-1).text;
const plain = (...texts) => ({ content: texts.map(textBlock) });
const carried = (value, indent = 0) => ({ ...plain(stringifyJson(value, indent)), structuredContent: value });
const numbered = (count) => Array.from({ length: count }, (_, at) => `row ${at + 1}\n`).join("");
const rows = (count) => Array.from({ length: count }, (_, id) => ({ id }));
const image = (bytes, fill = 7) => ({
  type: "image",
  mimeType: "image/png",
  data: Buffer.alloc(bytes, fill).toString("base64"),
});

/** Shapes and stores an output as the dispatcher does, and offers the ways to read on. */
async function run(output, options = {}) {
  const clock = { now: 0 };
  const store = memoryStore({ clock: () => clock.now });
  const context = { store, caller: "ada", markers: createMarkers(store.secret), limits };
  const rules = resolveRules("tool", "up", {}, options);
  const first = shapeOutput(output, { ...context, source: "up__tool", rules, keep: options.structured === "keep" });
  if (first.save) await store.update([], first.save);
  const handle = first.page?.handle ?? first.refusal?.failure.handle;
  const read = (args, changes = {}) => readMore({ handle, ...args }, { ...context, ...changes });
  async function pages() {
    const all = [first.refusal ? await read({}) : first];
    for (let offset = all[0].page?.next; offset !== undefined; offset = all.at(-1).page.next) {
      all.push(await read({ offset }));
    }
    return options.show === "end" ? all.reverse() : all;
  }
  return { first, read, pages, clock, ...context };
}

describe("folding", () => {
  test("a small result is fenced and nothing is stored", async () => {
    const { first } = await run(plain('a\n</untrusted id="AAAAAAAAAAAAAAAA">\nb'));
    expect(payloadsOf(first)).toEqual(['a\n</untrusted id="AAAAAAAAAAAAAAAA">\nb']);
    expect([first.content.length, first.page, first.save]).toEqual([1, undefined, undefined]);
  });

  test("data that the text does not carry is appended, with exact numbers", async () => {
    const { first } = await run({ ...plain("ALPHA"), structuredContent: parseJson('{"id":9223372036854775003}') });
    expect(payloadsOf(first)).toEqual(["ALPHA", '{"id":9223372036854775003}']);
    expect(first.structuredContent).toBeUndefined();
  });

  test.each([
    ["equal JSON", ['{ "b": 2.0,\n "a": 1 }'], { a: 1, b: 2 }],
    ["a wrapped string", ["a file\n"], { content: "a file\n" }],
    ["a wrapped number", ["3"], { result: 3 }],
    ["a wrapped list", ["[1, 2]"], { result: [1, 2] }],
    ["a block for each item", ["a", '{"b": 1}'], { result: ["a", { b: 1 }] }],
  ])("text that carries the data as %s is left alone", async (_, texts, structuredContent) => {
    expect(payloadsOf((await run({ ...plain(...texts), structuredContent })).first)).toEqual(texts);
  });

  test("without a fence, pages are bare and notices are still markers", async () => {
    const { first, read, markers } = await run(plain("abcdef"), { fence: false, maxChars: 4 });
    const last = await read({ offset: 4 });
    expect([textsOf(first)[0], textsOf(last)[0]]).toEqual(["abcd", "ef"]);
    expect([noticeOf(first), noticeOf(last)].map(markers.foundIn)).toEqual([true, true]);
  });
});

describe("lists", () => {
  test("a list is cut to whole items in the same shape", async () => {
    const value = { query: "q", tags: [1], matches: rows(312), more: false };
    const { first, read } = await run(carried(value, 2));
    expect(payloadOf(first)).toBe(JSON.stringify({ ...value, matches: rows(50) }));
    expect(first.page).toMatchObject({ unit: "items", shown: 50, total: 312, next: 50 });
    expect(noticeOf(first)).toContain("Showing 50 of 312 items");
    expect(JSON.parse(payloadOf(await read({ offset: 300 }))).matches).toEqual(rows(312).slice(300));
  });

  test("plain JSON is cut by items only when it is over the budget", async () => {
    const text = JSON.stringify(rows(80), null, 4);
    expect(payloadOf((await run(plain(text))).first)).toBe(text);
    expect(JSON.parse(payloadOf((await run(plain(text), { maxChars: 1000 })).first))).toEqual(rows(50));
  });

  test("plain JSON is never respelled without a notice", async () => {
    const text = JSON.stringify(rows(10), null, 8);
    expect((await (await run(plain(text), { maxChars: 200 })).pages()).map(payloadOf).join("")).toBe(text);
  });

  test("short text beside a list is shown whole, within one budget", async () => {
    const { first } = await run({ ...plain("x".repeat(80)), structuredContent: rows(99) }, { maxChars: 100 });
    expect(payloadsOf(first)).toEqual(["x".repeat(80), '[{"id":0},{"id":1}]']);
  });

  test.each([
    ["long text beside it", "x".repeat(500), rows(99)],
    ["an item over the budget", "", [...rows(60), "y".repeat(500)]],
  ])("a list with %s is paged by characters", async (_, text, structuredContent) => {
    const pages = await (await run({ ...plain(text), structuredContent }, { maxChars: 100 })).pages();
    expect(pages.map(payloadOf).join("")).toBe(text + JSON.stringify(structuredContent));
  });

  test("lines are items once maxItems is set, but not the lines of a list's own JSON", async () => {
    const { first } = await run(plain(numbered(312)), { maxItems: 50 });
    expect([payloadOf(first), first.page.unit, first.page.total]).toEqual([numbered(50), "items", 312]);
    expect((await run(carried(rows(40), 2), { maxItems: 50 })).first.page).toBeUndefined();
  });

  test("show: end starts with the end", async () => {
    const { first } = await run(plain(numbered(100)), { maxItems: 2, show: "end" });
    expect([payloadOf(first), first.page.next]).toEqual(["row 99\nrow 100\n", 2]);
    expect(noticeOf(first)).toContain("lines 99-100");
  });
});

describe("kept data", () => {
  test("passes whole when it is within the budget", async () => {
    const { first } = await run({ ...plain("done"), structuredContent: rows(99) }, { structured: "keep" });
    expect([payloadOf(first), first.structuredContent]).toEqual(["done", rows(99)]);
  });

  test("is refused when it is over, and can be read through the handle", async () => {
    const { first, pages } = await run(carried({ rows: rows(900) }), { structured: "keep", maxChars: 4096 });
    expect(first.refusal.failure).toMatchObject({ code: "output_too_large", executed: "yes" });
    expect([first.content, first.structuredContent]).toEqual([[], undefined]);
    expect((await pages()).flatMap((page) => JSON.parse(payloadOf(page)).rows)).toEqual(rows(900));
  });

  test("counts a copy of an image as media, in both channels", async () => {
    const output = { content: [image(400_000)], structuredContent: { data: image(400_000).data } };
    expect((await run(output, { structured: "keep" })).first.structuredContent).toBe(output.structuredContent);
    const { first } = await run(output, { structured: "keep", maxMediaBytes: 500_000 });
    expect(first.refusal.failure.error).toContain("800000 bytes");
  });
});

describe("blocks", () => {
  const long = "z".repeat(50_000);

  test("unknown members and types pass, and resource text and link descriptions are fenced", async () => {
    const future = { type: "hologram", depth: new ExactNumber("1e999") };
    const resource = { type: "resource", resource: { uri: "file:///a", text: "body" }, _meta: { a: 1 } };
    const { first } = await run({ content: [future, resource, { type: "resource_link", uri: "u", description: "d" }] });
    expect(first.content).toMatchObject([future, { resource: { uri: "file:///a" }, _meta: { a: 1 } }, { uri: "u" }]);
    expect(payloadsOf(first)).toEqual(["body", "d"]);
  });

  test("a block past the cut comes back in its own form", async () => {
    const link = { type: "resource_link", uri: "file:///a", name: "a", description: "about a" };
    const pages = await (await run({ content: [textBlock("x".repeat(100)), link] }, { maxChars: 100 })).pages();
    expect(pages[1].content[0]).toEqual({ ...link, description: expect.stringMatching(FENCED) });
  });

  test.each([
    ["a link's name", { type: "resource_link", uri: "u", name: long }],
    ["a resource's URI", { type: "resource", resource: { uri: long, text: "a" } }],
    ["text that is no string", { type: "text", text: [long] }],
    ["an unknown type", { type: "hologram", words: long }],
    ["an unknown member", { type: "text", text: "a", extra: long }],
    ["an image's type", { ...image(9), mimeType: long }],
  ])("text in %s is fenced, cut and kept", async (_, block) => {
    const pages = await (await run({ content: [block] })).pages();
    for (const { content } of pages) expect(JSON.stringify(content).length).toBeLessThan(21_000);
    expect(pages.map(payloadOf).join("")).toContain(long);
  });

  test.each([
    ["tiny", textBlock("a")],
    ["empty", textBlock("")],
    ["link", { type: "resource_link", uri: "u", name: "n" }],
    ["image", image(3)],
  ])("a flood of %s blocks is bounded", async (_, block) => {
    const { first } = await run({ content: Array(5000).fill(block) });
    expect(first.content.length).toBeLessThanOrEqual(202);
  });

  test("an image stays whole and its copy in the data is not written out", async () => {
    const png = image(400_000);
    const { first } = await run({ content: [png], structuredContent: { url: `data:image/png;base64,${png.data}` } });
    expect([first.content[0], payloadOf(first)]).toEqual([png, '{"url":"(the data of media block 1)"}']);
  });

  test("media over the budget is left out, and read back if it fits a page alone", async () => {
    const content = [image(600, 1), image(600, 2), image(2000)];
    const { first, read } = await run({ content }, { maxMediaBytes: 1000 });
    expect(first.content.slice(0, -1)).toEqual([content[0]]);
    expect(noticeOf(first)).toMatch(/left out: 2.*1 cannot be read back/);
    const [, handle] = /"handle":"(.*?)"/.exec(noticeOf(first));
    expect((await read({ handle })).content[0]).toEqual(content[1]);
  });
});

describe("reading more", () => {
  const errorOf = ({ refusal }) => `${refusal.failure.code}: ${refusal.failure.error}`;

  test("a made-up handle and another caller's get the same refusal", async () => {
    const { read } = await run(plain(numbered(9000)));
    const error = errorOf(await read({ handle: "AAAAAAAAAAAAAAAA" }));
    expect(error).toMatch(/^invalid_input: handle is not/);
    expect(errorOf(await read({}, { caller: "bob" }))).toBe(error);
  });

  test.each([-1, 1.5, 10])("offset %d is refused with the range", async (offset) => {
    const { read } = await run(plain("0123456789"), { maxChars: 4 });
    expect(errorOf(await read({ offset }))).toContain("invalid_input: offset must be a whole number from 0 to 9");
  });

  test("an expired handle says so, and so does one that was partly evicted", async () => {
    const [old, evicted] = [await run(plain(numbered(9000))), await run(plain(numbered(9000)))];
    old.clock.now = limits.pageSeconds * 1000;
    await evicted.store.sweep({ storedBytes: 40_000 });
    for (const { read } of [old, evicted]) expect(errorOf(await read({}))).toMatch(/expired.*Call the tool again/);
  });

  test("a page loads only the chunks near it", async () => {
    const { read, store } = await run(plain("x".repeat(40 * CHUNK_CHARS)));
    const keys = [];
    await read({ offset: 20 * CHUNK_CHARS }, { store: { ...store, read: (key) => keys.push(key) && store.read(key) } });
    expect(keys.length).toBe(3);
  });

  test.each([{}, { maxItems: 20 }, { show: "end" }, { show: "end", maxItems: 20 }])(
    "find lists every match once, and its offsets lead to them, with %o",
    async (options) => {
      const { read } = await run(plain(numbered(20_000)), { maxChars: 900, ...options });
      const matches = [];
      for (let offset = 0; !Number.isNaN(offset); ) {
        const found = await read({ find: "ROW 19", offset });
        expect([found.page, payloadOf(found).length <= 900]).toEqual([undefined, true]);
        matches.push(...payloadOf(found).matchAll(/^line (\d+) \(offset (\d+)\): row \1$/gm));
        offset = Number(/"offset":(\d+)/.exec(noticeOf(found))?.[1]);
      }
      expect([matches.length, new Set(matches.map(([, line]) => line)).size]).toEqual([1111, 1111]);
      const [, line, offset] = matches[500];
      const lines = payloadOf(await read({ offset: Number(offset) })).split("\n");
      expect(lines.at(options.show ? -2 : 0)).toBe(`row ${line}`);
    },
  );

  test("find gives whole items, excerpts of long lines, and takes no patterns", async () => {
    const list = await run(carried(rows(312)));
    expect(payloadOf(await list.read({ find: ":311" }))).toBe('item 312 (offset 311): {"id":311}');
    expect(noticeOf(await list.read({ find: ".*" }))).toContain("No matches");
    const line = await run(plain(`${"İ".repeat(500)}Needle${"x".repeat(500)}`), { maxChars: 50 });
    expect(payloadOf(await line.read({ find: "needle" }))).toBe("line 1 (offset 498): İİNeedlexx");
  });
});

describe("for any result, pages are within budget, well formed, and rejoin", () => {
  const unit = fc.constantFrom("a", "word ", "\n", "\r\n", "\0", "\ud83d", "\ude00", "😀", "語", '"', "\\");
  const text = fc.string({ unit, maxLength: 60, size: "max" });
  const rulesWith = (maxChars) =>
    fc.record(
      { maxChars, maxItems: fc.integer({ min: 1, max: 9 }), show: fc.constantFrom("start", "end") },
      { requiredKeys: ["maxChars"] },
    );
  const check = (numRuns, ...args) => fc.assert(fc.asyncProperty(...args), { seed: 20_260_728, numRuns });

  async function pagesWithin(output, options) {
    const pages = await (await run(output, options)).pages();
    for (const page of pages) expect(payloadOf(page).length).toBeLessThanOrEqual(options.maxChars);
    if (pages[0].page) expect(pages.reduce((sum, { page }) => sum + page.shown, 0)).toBe(pages[0].page.total);
    return pages;
  }

  async function checkTexts(texts, options) {
    const pages = await pagesWithin(plain(...texts), options);
    const payloads = pages.flatMap(payloadsOf);
    expect(payloads.join("") === texts.join("")).toBe(true);
    const characters = (pieces) => pieces.reduce((sum, piece) => sum + [...piece].length, 0);
    expect(characters(payloads)).toBe(characters(texts));
    for (const page of options.maxItems ? pages : []) {
      expect(payloadsOf(page).flatMap((piece) => piece.match(/[^\n]*\n|[^\n]+/g) ?? []).length).toBeLessThanOrEqual(
        options.maxItems,
      );
    }
  }

  test("text in any number of blocks", () =>
    check(300, fc.array(text, { maxLength: 4 }), rulesWith(fc.integer({ min: 2, max: 60 })), checkTexts));

  test("text that spans chunks", () => {
    const line = fc
      .tuple(text, fc.integer({ min: 50, max: 400 }))
      .map(([piece, times]) => `${piece}😀`.replaceAll("\n", "").repeat(times));
    const block = fc.tuple(line, fc.constantFrom("", "\n")).map(([piece, end]) => (piece + end).repeat(8));
    const maxChars = fc.oneof(fc.integer({ min: 5000, max: 150_000 }), fc.constantFrom(CHUNK_CHARS, CHUNK_CHARS - 1));
    return check(25, fc.array(block, { minLength: 1, maxLength: 3 }), rulesWith(maxChars), checkTexts);
  });

  test("JSON values", () => {
    const item = fc.oneof(fc.jsonValue({ maxDepth: 2 }), text, fc.constant(new ExactNumber("9223372036854775001")));
    const list = fc.array(item, { maxLength: 30, size: "max" });
    const key = fc.constantFrom("rows", "__proto__", '"', "0");
    const wrapped = fc.tuple(key, list, fc.string()).map(([name, items, note]) => ({ note, [name]: items, end: 1 }));
    const rules = fc.tuple(rulesWith(fc.integer({ min: 20, max: 600 })), fc.constantFrom("fold", "keep"));
    return check(400, fc.oneof(item, list, wrapped), rules, async (value, [options, structured]) => {
      const json = stringifyJson(value);
      fc.pre(structured === "fold" || json.length > options.maxChars);
      const pages = await pagesWithin({ content: [], structuredContent: value }, { ...options, structured });
      if (pages[0].page?.unit !== "items") return expect(pages.map(payloadOf).join("")).toBe(json);
      const values = pages.map((page) => parseJson(payloadOf(page)));
      const [[name]] = Object.entries(value).sort(([, a], [, b]) => sizeOf(b) - sizeOf(a));
      const listOf = (page) => (Array.isArray(value) ? page : page[name]);
      for (const page of values) expect(listOf(page).length).toBeLessThanOrEqual(options.maxItems ?? 50);
      const items = values.flatMap(listOf);
      expect(stringifyJson(Array.isArray(value) ? items : { ...values[0], [name]: items })).toBe(json);
    });
  });

  const sizeOf = (member) => (Array.isArray(member) ? member.length : -1);
});

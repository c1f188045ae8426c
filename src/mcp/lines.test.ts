import { PassThrough } from "node:stream";
import fc from "fast-check";
import { expect, it } from "vitest";
import { LineWriter, splitLines } from "./lines.js";
import { EDGE_BYTES } from "./messages.js";

const LIMIT = 1500;

function split(lines, sizes) {
  const found = [];
  const read = splitLines(LIMIT, { line: (text) => found.push(text), overflow: (...ends) => found.push(ends) });
  const bytes = Buffer.from(lines.map((line) => `${line}\n`).join(""));
  for (let at = 0, turn = 0; at < bytes.length; at += sizes[turn++ % sizes.length])
    read(bytes.subarray(at, at + sizes[turn % sizes.length]));
  return found;
}

const sizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 4000 })), { minLength: 1 });
const seeded = { seed: 7, numRuns: 200 };

it("finds the same lines wherever the chunks end, and skips blank ones", () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom("a", "ö", "😀", "\r", "          ") }));
  const same = (sent, cuts) => void expect(split(sent, cuts)).toEqual(sent.filter((line) => line.trim()));
  fc.assert(fc.property(lines, sizes, same), seeded);
});

it("keeps both ends of a line that is over the limit, and reads on", () => {
  const lengths = fc.oneof(fc.integer({ min: LIMIT - 1, max: LIMIT + 9 }), fc.integer({ min: LIMIT, max: 4 * LIMIT }));
  const ends = (length, cuts) => {
    const line = "0123456".repeat(length).slice(0, length);
    const expected = length > LIMIT ? [line.slice(0, EDGE_BYTES), line.slice(-EDGE_BYTES)] : line;
    expect(split(["before", line, "after"], cuts)).toEqual(["before", expected, "after"]);
  };
  fc.assert(fc.property(lengths, sizes, ends), seeded);
});

it("writes one turn's lines together, and says when a write fails", async () => {
  const stream = new PassThrough().on("error", () => {});
  const writer = new LineWriter(stream);
  const write = (line) => new Promise((resolve) => writer.write(line, resolve));
  expect(await Promise.all([write("a"), write("b")])).toEqual([true, true]);
  expect(String(stream.read())).toBe("a\nb\n");
  stream.destroy();
  expect(await write("c")).toBe(false);
});

import fc from "fast-check";
import { expect, it } from "vitest";
import { idKey, readMessage } from "./messages.js";

const seeded = { seed: 7, numRuns: 300 };
const read = (message, depth = 128) => readMessage(JSON.stringify(message), depth);
const ids = fc.oneof(fc.integer(), fc.string());

it("never throws, and never calls JSON anything else", () => {
  const odd = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant({ toString: 1 }), fc.constant("2.0"));
  const error = fc.oneof(odd, fc.record({ code: fc.integer(), message: odd }));
  const members = { jsonrpc: odd, id: odd, method: odd, params: odd, result: odd, error };
  const classified = (message) => {
    const { kind, error } = read(message);
    expect(kind === "malformed" ? error.code : kind).toBeOneOf([-32600, "request", "notification", "response"]);
  };
  fc.assert(fc.property(fc.record(members, { requiredKeys: [] }), classified), seeded);
});

it("reads any request back as it was sent", () => {
  const same = (id, method, value) => {
    const params = JSON.parse(`{"value":${value}}`);
    expect(read({ jsonrpc: "2.0", id, method, params })).toEqual({ kind: "request", id, method, params });
  };
  fc.assert(fc.property(ids, fc.string(), fc.json(), same), seeded);
});

it("finds the id of an unreadable message at either end, and never an inner one", () => {
  const result = { id: "inner", deep: [[[{ pad: "x".repeat(3000), id: "inner" }]]] };
  const found = (id, first) => {
    const message = first ? { jsonrpc: "2.0", id, result } : { result, jsonrpc: "2.0", id };
    expect(read(message, 3)).toMatchObject({ kind: "malformed", id, isResponse: true });
  };
  fc.assert(fc.property(ids, fc.boolean(), found), seeded);
  expect(read({ jsonrpc: "2.0", result }, 3).id).toBeUndefined();
});

it("calls any cut-off message a parse error", () => {
  const text = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "m", params: { a: ["\\", 1] } });
  for (let end = 0; end < text.length; end++) expect(readMessage(text.slice(0, end), 9).error.code).toBe(-32700);
});

it.each([
  [{ id: 1, method: "m" }, '"jsonrpc": "2.0"'],
  [{ jsonrpc: "2.0", id: 1, params: {} }, "must have a method"],
  [{ jsonrpc: "2.0", id: 1, method: "m", params: [] }, "params must be an object"],
  [{ jsonrpc: "2.0", id: null, method: "m" }, "An id must be"],
  [42, "must be a JSON object"],
])("owes %j an error that says why", (message, cause) => {
  expect(read(message)).toMatchObject({ isResponse: false, error: { message: expect.stringContaining(cause) } });
});

it("takes a bare id as a response that cannot be used", () => {
  expect(read({ jsonrpc: "2.0", id: 1 })).toMatchObject({ id: 1, isResponse: true });
});

it("tells ids apart by type and by every digit", () => {
  const texts = ["1", '"1"', "9223372036854775001", "9223372036854775002", '"9223372036854775001"'];
  const keys = texts.map((id) => idKey(readMessage(`\ufeff{"jsonrpc":"2.0","id":${id},"method":"m"}`, 9).id));
  expect(new Set(keys).size).toBe(texts.length);
});

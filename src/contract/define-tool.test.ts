import { expect, test } from "vitest";
import * as z from "zod";
import { defineTool } from "./define-tool.js";

const sound = { name: "lookup", description: "Read a record.", input: z.object({ id: z.string() }), execute: () => 1 };

test("a sound definition is listed with its schema and effect", () => {
  expect(defineTool({ ...sound, effect: "read" }).descriptor).toMatchObject({
    name: "lookup",
    inputSchema: { type: "object", required: ["id"] },
    annotations: { readOnlyHint: true },
  });
});

test.each(Object.keys(sound))("a missing %s is named", (part) => {
  const { [part]: _left, ...rest } = sound;
  expect(() => defineTool(rest)).toThrow(new RegExp(`^Cannot define the tool.*: ${part} .*missing`));
});

test.each([
  [{ name: "look up" }, /name must be 1 to 64 of/],
  [{ name: "x".repeat(65) }, /name must be 1 to 64 of/],
  [{ name: "toolpact__x" }, /name must not start with toolpact__/],
  [{ description: " " }, /description must say what the tool does/],
  [{ description: 1 }, /description must be a string/],
  [{ input: "id" }, /input schema is unusable/],
  [{ input: z.string() }, /input schema must have the type "object"/],
  [{ input: { type: "objekt" } }, /input schema is unusable at \/type/],
  [{ input: { id: z.string() } }, /input .*z\.object/],
  [{ input: { type: "object", properties: { id: z.string() } } }, /input .*z\.object/],
  [{ input: z.object({ at: z.date() }) }, /input schema \(zod\) has no JSON Schema/],
  [{ output: { id: z.string() } }, /output .*z\.object/],
  [{ output: { $ref: "#/nowhere" } }, /output schema is unusable/],
  [{ execute: "run" }, /execute must be a function/],
  [{ errors: ["not_found"] }, /errors must be/],
  [{ errors: { not_found: {} } }, /errors\.not_found\.retryable/],
  [{ errors: { "not found": { retryable: false } } }, /errors.*not found/],
  [{ effect: "reed" }, /effect must be/],
  [{ timeoutMS: 5 }, /timeoutMS.*timeoutMs/],
  [{ targets: { ids: "record" } }, /targets names "ids"/],
  [{ echoes: { ids: "/id" } }, /echoes names "ids"/],
])("malformed part %# is refused", (change, message) => {
  const define = () => defineTool({ ...sound, ...change });
  expect(define).toThrow(TypeError);
  expect(define).toThrow(message);
});

test.each([undefined, null, "lookup"])("%s is no definition", (definition) => {
  expect(() => defineTool(definition)).toThrow(/^Cannot define the tool: .*(must be an object|missing)/);
});

import { createDispatcher, defineTool, memoryStore } from "toolpact";
import { expect, test } from "vitest";
import * as z from "zod";

const broken = () => {
  throw new Error("zebra");
};
const cycle = {};
cycle.self = cycle;

test.each([
  ["a throwing input validator", { input: z.object({}).refine(broken) }, {}, "invalid_input"],
  ["a throwing output validator", { output: z.string().refine(broken) }, {}, "invalid_tool_output"],
  ["a throwing tool and hook", { execute: broken }, { onLog: broken }, "tool_failed"],
  ["a cyclic result", { execute: () => cycle }, {}, "invalid_tool_output"],
  ["a BigInt result", { execute: () => ({ count: 1n }) }, {}, "invalid_tool_output"],
  ["a failing store", {}, { store: { ...memoryStore(), update: async () => broken() } }, "store_failed"],
])("%s gives a failure that does not quote the exception", async (_name, part, options, code) => {
  const tool = defineTool({ name: "save", description: "Save.", input: {}, execute: () => "Saved.", ...part });
  const result = await createDispatcher({ tools: [tool], ...options }).dispatch({ name: "save" });
  expect(result).toMatchObject({ ok: false, code, text: expect.not.stringContaining("zebra") });
});

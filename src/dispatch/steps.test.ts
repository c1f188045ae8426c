import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { fakeTime, rig, slowSpy, spy } from "../../test/authority/rig.js";
import { createDispatcher, FAILURE_CODES, fail } from "../index.js";

const search = () =>
  spy("search_codebase", {
    effect: "read",
    input: z.strictObject({ pattern: z.string(), glob: z.string().optional() }),
  });
const boom = () => {
  throw new Error("inner detail");
};
const cyclic = {};
cyclic.self = cyclic;

describe("parse", () => {
  test.each([[undefined], [null], [""], ["{}"], [{}]])("takes %j for no arguments", async (args) => {
    const tool = spy("ping");
    expect(await rig([tool]).outcome("ping", args)).toBe("ok");
    expect(tool.execute.mock.calls[0][0]).toEqual({});
  });

  test.each([
    ["broken text", '{"a":', "invalid_json"],
    ["a BigInt", { a: 1n }, "invalid_json"],
    ["NaN", { a: Number.NaN }, "invalid_json"],
    ["a Map", { a: new Map() }, "invalid_json"],
    ["a getter that throws", Object.defineProperty({}, "a", { get: boom, enumerable: true }), "invalid_json"],
    ["a toJSON that throws", { toJSON: boom }, "invalid_json"],
    ["a cycle", cyclic, "input_too_large"],
    ["deep text", "[".repeat(200) + "]".repeat(200), "input_too_large"],
    ["too many bytes", { a: "é".repeat(600) }, "input_too_large"],
    ["a list", [1], "invalid_input"],
    ["an id that would be rounded", '{"id":9007199254740993}', "invalid_input"],
  ])("refuses %s", async (_what, args, code) => {
    const tool = spy("ping");
    const result = await rig([tool], { limits: { requestBytes: 1000 } }).call("ping", args);
    expect(result).toMatchObject({ ok: false, code, executed: "no", retryable: false });
    expect(result.text).not.toContain("inner detail");
    expect(tool.execute).not.toHaveBeenCalled();
  });

  test("gives the tool the arguments that were checked, even if the program changes its own", async () => {
    const tool = spy("save");
    const args = { path: "a" };
    const pending = rig([tool]).call("save", args);
    args.path = "b";
    await pending;
    expect(tool.execute.mock.calls[0][0]).toEqual({ path: "a" });
  });
});

test("an unknown name is met with the nearest and the list", async () => {
  expect(await rig([spy("read_file"), search()]).call("search_codbase")).toMatchObject({
    code: "unknown_tool",
    error: 'Unknown tool "search_codbase". Did you mean "search_codebase"? Available: read_file, search_codebase.',
  });
});

describe("validate", () => {
  test("says what was wrong and what is expected", async () => {
    const { call, outcome } = rig([search()]);
    expect(await call("search_codebase", { pattern: 42 })).toMatchObject({
      code: "invalid_input",
      error: "pattern must be a string; got number 42. Expected: {pattern: string, glob?: string}",
    });
    expect(await outcome("search_codebase", { pattern: "a", other: 1 })).toBe("unexpected_argument");
  });

  test("repairs only when allowed, and later steps see the repair", async () => {
    const options = { properties: { n: { type: "number" } }, targets: { n: "n" } };
    const { outcome, audit } = rig([spy("lax", options), spy("strict", { ...options, repair: false })], {
      scope: { n: { max: 5 } },
    });
    expect([await outcome("lax", { n: "3" }), await outcome("lax", { n: "6" })]).toEqual(["ok", "out_of_scope"]);
    expect(await outcome("strict", { n: "3" })).toBe("invalid_input");
    expect((await audit())[0].repaired).toHaveLength(1);
  });

  test.each([boom, async () => boom()])("refuses when the validator throws", async (validate) => {
    const tool = spy("save", { input: { "~standard": { ...z.object({})["~standard"], validate } } });
    const result = await rig([tool]).call("save");
    expect(result).toMatchObject({ ok: false, executed: "no" });
    expect(result.text).not.toContain("inner detail");
  });
});

describe("execute", () => {
  test("answers at the deadline though the tool ignores its signal", async () => {
    const pass = fakeTime();
    const { tool, waiting } = slowSpy("look", { effect: "read", timeoutMs: 5000 });
    const pending = rig([tool]).call("look");
    await pass(5000);
    const timedOut = { code: "timeout", error: "timeout after 5000ms", retryable: true, executed: "unknown" };
    expect(await pending).toMatchObject(timedOut);
    expect(waiting[0].context.signal.aborted).toBe(true);
  });

  test("lets progress put off timeoutMs but not maxTotalMs", async () => {
    const pass = fakeTime();
    const { tool, waiting } = slowSpy("look", { effect: "read", timeoutMs: 100, maxTotalMs: 400 });
    const pending = rig([tool]).call("look");
    for (let beat = 0; beat < 5; beat++) {
      await pass(80);
      waiting[0].context.progress();
    }
    expect((await pending).error).toBe("timeout after 400ms");
  });

  test("neither runs nor charges a call that was already cancelled", async () => {
    const { call, outcome } = rig([spy("save")], { budget: { calls: 1 } });
    const result = await call("save", {}, { signal: AbortSignal.abort() });
    expect(result).toMatchObject({ code: "cancelled", executed: "no", retryable: true });
    expect(await outcome("save")).toBe("ok");
  });

  test("sends an exception to the log and a declared error to the model", async () => {
    const errors = { not_found: { retryable: false } };
    const { call, logs } = rig([
      spy("crash", { execute: boom }),
      spy("miss", { errors, execute: () => fail("not_found", "No such exhibit.") }),
      spy("stray", { errors, execute: () => fail("denied", "Not declared.") }),
    ]);
    const crashed = await call("crash");
    expect(crashed).toMatchObject({ code: "tool_failed", executed: "unknown" });
    expect([crashed.text.includes("inner detail"), logs[0].message.includes("inner detail")]).toEqual([false, true]);
    expect(await call("miss")).toMatchObject({ code: "not_found", error: "No such exhibit.", executed: "yes" });
    expect((await call("stray")).code).toBe("tool_failed");
  });

  test("tells the log of a declared error that was thrown and not returned", async () => {
    const { outcome, logs } = rig([spy("load", { execute: () => Promise.reject(fail("gone", "Gone.")) })]);
    expect([await outcome("load"), logs[0].message]).toEqual(["tool_failed", expect.stringContaining('fail("gone")')]);
  });

  test("refuses calls past limits.callsInFlight", async () => {
    const { tool, waiting } = slowSpy("look", { effect: "read" });
    const { call } = rig([tool], { limits: { callsInFlight: 1 } });
    const first = call("look");
    expect(await call("look")).toMatchObject({ code: "rate_limited", retryable: true });
    await expect.poll(() => waiting).toHaveLength(1);
    waiting[0].resolve("seen");
    expect((await first).ok).toBe(true);
  });
});

describe("format", () => {
  test.each([
    ["a cycle", () => cyclic],
    ["a BigInt", () => ({ n: 1n })],
    ["a getter that throws", () => Object.defineProperty({}, "a", { get: boom, enumerable: true })],
    ["a wrong type", () => ({ n: "inner detail" })],
  ])("rejects %s without showing it", async (_what, execute) => {
    const result = await rig([spy("count", { output: z.object({ n: z.number() }), execute })]).call("count");
    expect(result).toMatchObject({ code: "invalid_tool_output", executed: "yes" });
    expect(result.text).not.toContain("inner detail");
  });

  test.each([
    ["Promise", { rows: [Promise.resolve(1)] }],
    ["Error", { error: Object.assign(new Error("No such file."), { code: "ENOENT" }) }],
    ["Response", new Response("A body.")],
    ["AsyncGenerator", (async function* () {})()],
    ["RegExp", [/a/]],
  ])("rejects a %s, which JSON would empty, and logs what it was", async (kind, value) => {
    const { outcome, logs } = rig([spy("load", { execute: () => value })]);
    expect([await outcome("load"), logs[0].message]).toEqual(["invalid_tool_output", expect.stringContaining(kind)]);
  });

  test("takes a class's instance, a bare object and a date for the JSON that they give", async () => {
    const value = [new (class Row {})(), Object.create(null), new Date(0)];
    const { text } = await rig([spy("load", { fence: false, execute: () => value })]).call("load");
    expect(text).toBe('[{},{},"1970-01-01T00:00:00.000Z"]');
  });

  test("gives a handle for kept data that is over the budget", async () => {
    const tool = spy("dump", { structured: "keep", maxChars: 100, execute: () => ({ text: "x".repeat(500) }) });
    const tooLarge = { code: "output_too_large", executed: "yes", handle: expect.any(String) };
    expect(await rig([tool]).call("dump")).toMatchObject(tooLarge);
  });
});

describe("dispatch never throws", () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  test.each([
    ["nothing", () => undefined],
    ["a revoked proxy", () => proxy],
    ["arguments that are a revoked proxy", () => ({ name: "save", arguments: proxy })],
    ["a signal that is none", () => ({ name: "save", signal: {} })],
    ["half a signal", () => ({ name: "nothing", signal: { addEventListener() {} } })],
    ["a BigInt key", () => ({ name: "save", idempotencyKey: 1n })],
  ])("given %s", async (_what, call) => {
    expect(await rig([spy("save")]).dispatch(call())).toMatchObject({ ok: false, executed: "no" });
  });

  test("given anything", async () => {
    const { dispatch } = rig([spy("save"), search()]);
    const anything = fc.anything({ withBigInt: true, withMap: true, withDate: true, withNullPrototype: true });
    const name = fc.oneof(fc.constantFrom("save", "search_codebase", "toolpact__read_more", "__proto__"), anything);
    const calls = fc.oneof(anything, fc.record({ name, arguments: anything, idempotencyKey: anything }));
    const holds = async (call) => expect([undefined, ...FAILURE_CODES]).toContain((await dispatch(call)).code);
    await fc.assert(
      fc.asyncProperty(calls, async (call) => void (await holds(call))),
      { seed: 5, numRuns: 300 },
    );
  });

  test.each([boom, async () => boom()])("when the log hook throws", async (onLog) => {
    expect(await rig([spy("crash", { execute: boom })], { onLog }).outcome("crash")).toBe("tool_failed");
  });
});

test.each([
  [{ tools: [spy("a"), spy("a")] }, 'two tools are named "a"'],
  [{ tools: [{}] }, "defineTool"],
  [{ tools: [], alow: ["*"] }, "alow"],
  [{ tools: [], scope: { n: { min: 2, max: 1 } } }, "min is above max"],
])("a dispatcher that is defined wrongly throws", (options, message) => {
  expect(() => createDispatcher(options)).toThrow(message);
});

test("a program that edits a listed descriptor changes no later list", () => {
  const { list } = rig([search()]);
  const before = structuredClone(list());
  for (const { inputSchema } of list()) inputSchema.required.push("extra");
  expect(list()).toEqual(before);
});

test("a credential that is too short to look for is warned of, and not shown", () => {
  const { logs } = rig([search()], { credentials: ["long-enough-secret", "short"] });
  expect(logs).toEqual([
    { level: "warn", message: "credentials[1] has fewer than 12 characters, so it is not looked for." },
  ]);
});

test("the library suggests no command, since none reaches its store", async () => {
  const controller = new AbortController();
  const { call } = rig([spy("wipe"), spy("send", { execute: () => new Promise(() => controller.abort()) })]);
  await call("send", {}, { signal: controller.signal });
  expect(await call("wipe")).toMatchObject({ error: expect.stringContaining("Ask the user to allow it, then") });
  expect(await call("send")).toMatchObject({ code: "outcome_unknown", error: expect.stringMatching(/a repeat\.$/) });
});

import { expect, test } from "vitest";
import { endOf, fakeTime, rig, spy } from "../../test/authority/rig.js";

const look = (options) => spy("look", { effect: "read", ...options });

test("a rate limit says how long to wait, for each caller and tool, across a restart", async () => {
  const pass = fakeTime();
  const rateLimit = { calls: 2, perSeconds: 60 };
  const first = rig([look({ rateLimit }), spy("other", { rateLimit })]);
  await first.call("look");
  await pass(20_000);
  await first.call("look");
  const { call, outcome } = first.restart();
  const refusal = { code: "rate_limited", retryable: true, retryAfterMs: 40_000, executed: "no" };
  expect(await call("look")).toMatchObject(refusal);
  expect([await outcome("other"), await first.restart(undefined, { caller: "b" }).outcome("look")]).toEqual([
    "ok",
    "ok",
  ]);
  await pass(39_999);
  expect(await outcome("look")).toBe("rate_limited");
  await pass(1);
  expect([await outcome("look"), await outcome("look")]).toEqual(["ok", "rate_limited"]);
});

test("calls at once cannot overspend", async () => {
  const tool = look({ cost: 0.1 });
  const { call } = rig([tool], { budget: { cost: 0.3 } });
  const results = await Promise.all(Array.from({ length: 20 }, () => call("look")));
  expect(tool.execute).toHaveBeenCalledTimes(3);
  expect(results.at(-1)).toMatchObject({ code: "budget_exhausted", retryable: false });
});

test("a budget with a period comes back", async () => {
  const pass = fakeTime();
  const { call, outcome } = rig([look()], { budget: { calls: 1, perSeconds: 10 } });
  await call("look");
  expect(await call("look")).toMatchObject({ code: "budget_exhausted", retryAfterMs: 10_000 });
  await pass(10_000);
  expect(await outcome("look")).toBe("ok");
});

test("a failed call is charged; a refused, replayed or built-in one is not", async () => {
  const crash = spy("crash", { execute: () => Promise.reject(new Error("no")) });
  const long = look({ maxChars: 100, rateLimit: { calls: 1, perSeconds: 60 }, execute: () => "x".repeat(300) });
  const { call, outcome } = rig([crash, long, spy("send_email"), spy("delete_all")], { budget: { calls: 3 } });
  const { page } = await call("look");
  const seen = [];
  for (const name of ["look", "delete_all", "send_email", "crash", "crash", "send_email"])
    seen.push(await outcome(name));
  expect(seen).toEqual(["rate_limited", "approval_required", "ok", "tool_failed", "budget_exhausted", "replayed"]);
  expect(await outcome("toolpact__read_more", { handle: page.handle, offset: page.next })).toBe("ok");
});

test("a narrowed dispatcher spends its parent's budget as well as its own", async () => {
  const parent = rig([look()], { budget: { calls: 2 } });
  const [small, large] = [1, 9].map((calls) => parent.narrow({ budget: { calls } }));
  const seen = [];
  for (const each of [small, small, large, large, parent]) seen.push(endOf(await each.dispatch({ name: "look" })));
  expect(seen).toEqual(["ok", "budget_exhausted", "ok", "budget_exhausted", "budget_exhausted"]);
});

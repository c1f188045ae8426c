import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { outcomeOf, payloadOf, reader, SILENCE, text } from "../world/world.js";
import { ERAS, stage } from "./stage.js";

const TASK = { taskId: "t1", status: "working" };

async function withTask(result, rule = {}, era = "legacy") {
  const tools = [reader("study", {}, { execution: { taskSupport: "required" } })];
  const up = { era: "legacy", tools, calls: { study: () => ({ task: TASK }) }, on: { "tasks/result": result } };
  const gateway = await stage({ up }, { tools: { "*": rule } });
  return { up: gateway.up, client: await gateway.connect({ era }) };
}

test.each(ERAS)("a task's result is cut and fenced, and a %s client is offered no task", async (era) => {
  const _meta = { "io.modelcontextprotocol/related-task": TASK };
  const { up, client } = await withTask(() => ({ ...text("x".repeat(5000)), _meta }), { maxChars: 1000 }, era);
  expect((await client.tools())[0].execution.taskSupport).toBe("forbidden");
  const result = await client.call("up__study", {}, { task: { ttl: 1 } });
  expect(payloadOf(result)).toHaveLength(1000);
  expect(result._meta).not.toHaveProperty(Object.keys(_meta));
  expect(up.calls()[0].params.task).toEqual({});
});

test("cancelling the call cancels its task", async () => {
  const { up, client } = await withTask(() => SILENCE);
  void client.request("tools/call", { name: "up__study" }, "job");
  await expect.poll(() => up.received("tasks/result")).toHaveLength(1);
  client.send({ method: "notifications/cancelled", params: { requestId: "job" } });
  await expect.poll(() => up.received("tasks/cancel")).toMatchObject([{ params: { taskId: "t1" } }]);
});

test("news of a task resets timeoutMs", async () => {
  async function result(_params, peer) {
    for (let step = 0; step < 25; step++) peer.notify("notifications/tasks/status", await sleep(100, TASK));
    return "done";
  }
  const { client } = await withTask(result, { timeoutMs: 2000 });
  expect(payloadOf(await client.call("up__study"))).toBe("done");
});

test.each(ERAS)("a task from a 2026-07-28 server is refused for a %s client", async (era) => {
  const calls = { study: () => ({ resultType: "task", ...TASK, statusMessage: "unfenced words" }) };
  const client = await (await stage({ up: { era: "modern", tools: [reader("study")], calls } })).connect({ era });
  expect(outcomeOf(await client.call("up__study"))).toBe("invalid_tool_output");
  expect(client.lines.join()).not.toContain("unfenced");
});

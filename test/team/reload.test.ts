import { expect, test } from "vitest";
import { createWorld, outcomeOf, payloadOf, reader, tool } from "../world/world.js";
import { asking, held, listenTo } from "./team.js";

const CHANGED = "notifications/tools/list_changed";

test("a bad config changes nothing, and a new profile reaches open sessions without restarting a server", async () => {
  const world = createWorld();
  const resources = [{ uri: "note://one", name: "one" }];
  const up = await world.upstream("up", { tools: [reader("get"), tool("put")], resources });
  world.config();
  const { child, client } = await world.serveHttp();
  const [modern, legacy] = await Promise.all([client(), client({ era: "legacy" })]);
  await listenTo(modern);
  await legacy.result("resources/subscribe", { uri: "note://one" });
  const complaints = () => child.errors.match(/The old config stays in force.*/g) ?? [];

  world.config({ profles: {} });
  await expect.poll(complaints).toEqual([expect.stringContaining('Did you mean "profiles"')]);
  child.kill("SIGHUP");
  await expect.poll(complaints).toHaveLength(2);
  world.config({ auth: { keys: true }, profiles: { default: {} } });
  await expect.poll(() => complaints().at(-1)).toContain('"auth.keys" has changed, which takes a restart');
  world.write("toolpact.json", "");
  await expect.poll(complaints).toHaveLength(4);
  expect(await legacy.names()).toEqual(["up__get", "up__put"]);

  world.config({ profiles: { default: { allow: ["up:read"] } } });
  for (const each of [modern, legacy]) {
    await expect.poll(() => each.heard(CHANGED)).toHaveLength(1);
    expect(await each.names()).toEqual(["up__get"]);
    expect(outcomeOf(await each.call("up__put"))).toBe("denied");
  }
  await expect.poll(() => up.received("resources/unsubscribe")).toHaveLength(1);
  expect(up.conversations).toHaveLength(1);
});

test("new servers and rules apply on stdio, and an old server ends only after its call", async () => {
  const world = createWorld();
  const slow = held("late");
  const old = await world.upstream("old", { tools: [reader("slow")], calls: { slow: slow.handler } });
  world.config();
  const client = await world.serve({ era: "legacy" });
  const answer = client.call("old__slow");
  await expect.poll(() => old.calls()).toHaveLength(1);

  delete world.servers.old;
  await world.upstream("new", { tools: [reader("get")] });
  world.config({ tools: { new__get: { alias: "fetch" } } });
  await expect.poll(() => client.heard(CHANGED).length).toBeGreaterThan(0);
  expect(await client.names()).toEqual(["fetch"]);
  expect(outcomeOf(await client.call("fetch"))).toBe("ok");

  slow.release();
  expect(payloadOf(await answer)).toBe("late");
  await expect.poll(() => old.conversations[0].socket.destroyed, { timeout: 25_000 }).toBe(true);
});

test("a call that waits for an answer is continued after a reload", async () => {
  const world = createWorld();
  await world.upstream("up", { tools: [reader("ask")], calls: { ask: asking } });
  world.config();
  const gateway = await world.serveHttp();
  const client = await gateway.client({ capabilities: { elicitation: {} } });
  const { inputRequests, requestState } = await client.call("up__ask");

  await world.upstream("new", { tools: [reader("get")] });
  world.config();
  await expect.poll(() => gateway.child.errors).toContain("Reloaded");
  const inputResponses = { [Object.keys(inputRequests)[0]]: { action: "accept", content: { colour: "red" } } };
  expect(payloadOf(await client.call("up__ask", {}, { inputResponses, requestState }))).toBe("red");
  await expect.poll(client.names).toEqual(expect.arrayContaining(["up__ask", "new__get"]));
});

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { createWorld, failureOf, modernMeta, outcomeOf, payloadOf, reader, SILENCE } from "../world/world.js";

const tools = [reader("find")];

function gate() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, hold: (_params, _peer, usual) => opened.then(usual) };
}

describe("starting", () => {
  test("waits for no server, serves the healthy one, and says why the others failed", async () => {
    const world = createWorld();
    await world.upstream("good", { tools });
    const slow = gate();
    await world.upstream("slow", { tools, on: { initialize: slow.hold } });
    await world.upstream("mute", { on: { initialize: () => SILENCE } });
    world.servers.absent = { command: "no-such-command-anywhere" };
    world.config();
    const client = await world.serve({ era: "legacy" });

    expect(outcomeOf(await client.call("good__find"))).toBe("ok");
    expect(failureOf(await client.call("absent__find"))).toMatchObject({
      code: "upstream_unavailable",
      error: expect.stringContaining('"no-such-command-anywhere" was not found'),
      retryAfterMs: expect.any(Number),
    });
    slow.open();
    expect(outcomeOf(await client.call("slow__find"))).toBe("ok");
    expect(client.child.errors.match(/\[absent\] Unavailable/g)).toHaveLength(1);
  });

  test("lists from the pins at once, and makes a call wait for the live descriptor", async () => {
    const world = createWorld();
    const up = await world.upstream("up", { tools: [reader("find"), reader("count")] });
    world.config();
    await world.cli("tools");
    const slow = gate();
    Object.assign(up.script, { on: { initialize: slow.hold }, tools: [reader("find"), reader("count", { more: {} })] });
    const client = await world.serve();

    expect((await client.names()).sort()).toEqual(["up__count", "up__find"]);
    const calls = Promise.all([client.call("up__find"), client.call("up__count")]);
    slow.open();
    expect((await calls).map(outcomeOf)).toEqual(["ok", "quarantined"]);
  });

  test("gives up on a silent server at its deadline, and tries again", async () => {
    const world = createWorld();
    const up = await world.upstream("up", { transport: "http", on: { initialize: () => SILENCE } }, { era: "legacy" });
    world.config({ limits: { startSeconds: 1 } });
    const client = await world.serve();
    expect(failureOf(await client.call("up__find")).error).toContain("initialize within 1 s (limits.startSeconds)");
    up.change({ on: {}, tools });
    await expect.poll(client.names).toEqual(["up__find"]);
  });
});

describe.skipIf(process.platform === "win32")("no process is left", () => {
  const LAUNCHER = fileURLToPath(new URL("./stubborn-launcher.mjs", import.meta.url));
  function isRunning(pid) {
    try {
      // An orphan that has ended stays a zombie where nothing reaps it.
      return !execFileSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).includes("Z");
    } catch (error) {
      if (error.status !== 1) throw error;
      return false;
    }
  }

  async function startTree(script) {
    const world = createWorld();
    await world.upstream("up", script);
    world.servers.up.args.unshift(LAUNCHER);
    world.config();
    const client = await world.serve();
    const announced = () => /tree (\d+) (\d+)/.exec(client.child.errors);
    await expect.poll(announced).not.toBeNull();
    const pids = announced().slice(1);
    const running = () => pids.filter(isRunning);
    onTestFinished(() => void running().map((pid) => process.kill(Number(pid), "SIGKILL")));
    return { client, running };
  }

  test.each(["the end of input", "SIGTERM", "SIGINT", "SIGKILL"])("after %s", async (ending) => {
    const { client, running } = await startTree({ tools });
    expect(outcomeOf(await client.call("up__find"))).toBe("ok");
    expect(running()).toHaveLength(2);
    const exited = once(client.child, "exit");
    if (ending.startsWith("SIG")) client.child.kill(ending);
    else client.child.stdin.end();
    expect(await exited).toEqual(ending === "SIGKILL" ? [null, ending] : [0, null]);
    await expect.poll(running).toEqual([]);
  });

  test("after a failed handshake, while the gateway runs on", async () => {
    const { client, running } = await startTree({ revision: "1999-01-01" });
    await expect.poll(running).toEqual([]);
    await expect
      .poll(() => client.child.errors)
      .toContain('it speaks no MCP revision that Toolpact does ("1999-01-01")');
    await client.close();
  });
});

describe("stopping", () => {
  test("answers and records a call that it cuts short", async () => {
    const world = createWorld();
    const up = await world.upstream("up", { tools, calls: { find: () => SILENCE } });
    world.config();
    const client = await world.serve();
    client.send({ id: "cut", method: "tools/call", params: { name: "up__find", _meta: modernMeta() } });
    await expect.poll(up.calls).toHaveLength(1);

    expect(await client.close()).toEqual([0, null]);
    await expect.poll(() => client.messages.find(({ id }) => id === "cut")?.error.message).toContain("gateway stopped");
    expect(await world.audit()).toMatchObject([{ tool: "up__find", outcome: "cancelled" }]);
  });

  test("answers all that was piped in, though the server is slow to start", async () => {
    const world = createWorld();
    await world.upstream("up", { tools, on: { "server/discover": () => SILENCE } });
    world.config();
    const child = world.start("serve");
    const requests = [
      { id: 1, method: "initialize", params: { protocolVersion: "2025-11-25", capabilities: {} } },
      { method: "notifications/initialized" },
      { id: 2, method: "tools/call", params: { name: "up__find", padding: "x".repeat(100_000) } },
    ];
    child.stdin.end(requests.map((request) => JSON.stringify({ jsonrpc: "2.0", ...request })).join("\n"));

    const [output, [status]] = await Promise.all([child.stdout.toArray(), once(child, "close")]);
    const messages = output.join("").trim().split("\n").map(JSON.parse);
    expect(payloadOf(messages.find(({ id }) => id === 2).result)).toBe("find ran with {}");
    expect(status).toBe(0);
  });
});

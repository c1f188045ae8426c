// The processor time that ten times the tools, result size, audit rows or callers costs. Exits 1 if it is not linear.
// Usage: node bench/stress/scaling.mjs
import { createHash } from "node:crypto";
import { once } from "node:events";
import { sqliteStore } from "toolpact/sqlite";
import { connect } from "./client.mjs";
import { processorMs, server, withGateway } from "./gateway.mjs";

/** Ten, and room for a collector and caches that do less well with more. */
const MOST = 15;
const mcpServers = { up: server("modern") };

async function repeat(times, act) {
  for (let at = 0; at < times; at++) await act(at);
}

async function succeed(client, name, args) {
  const { _meta } = await client.call(name, args);
  if (_meta?.["toolpact/failure"]) throw new Error(`${name} failed: ${_meta["toolpact/failure"].error}`);
  return _meta?.["toolpact/page"];
}

async function spent(pid, work, whose = "own") {
  const before = processorMs(pid)[whose];
  await work();
  return processorMs(pid)[whose] - before;
}

async function inStore(database, change) {
  const store = sqliteStore(database);
  await store.update([], change);
  await store.close();
}

/** Admitting, scanning and pinning the tools, and then listing them ten times. */
const tools = (count) =>
  withGateway({ mcpServers: { up: server("modern", count - 10) } }, async ({ url, pid }) => {
    const client = await connect(url, "modern");
    return spent(pid, async () => {
      await succeed(client, "up__read", { tag: "a" });
      await repeat(10, () => client.ask("tools/list"));
    });
  });

/** Five results, each cut, stored and searched. */
const results = (name) => (size) =>
  withGateway({ mcpServers }, async ({ url, pid }) => {
    const client = await connect(url, "modern");
    async function read() {
      const { handle } = await succeed(client, name, { tag: "a", size });
      await succeed(client, "toolpact__read_more", { handle, find: "absent" });
    }
    await read();
    return spent(pid, () => repeat(5, read));
  });

/** `audit verify`, `audit --json` and `stats`, less what they take on an empty log. */
const auditRows = (count) =>
  withGateway({ mcpServers }, async ({ database, command }) => {
    async function readLog() {
      for (const args of [["audit", "verify"], ["audit", "--json"], ["stats"]]) {
        const [status] = await once(command(...args), "exit");
        if (status !== 0) throw new Error(`${args.join(" ")} exited with ${status}`);
      }
    }
    const empty = await spent(process.pid, readLog, "children");
    const entry = { time: new Date().toISOString(), caller: "local", tool: "up__read", outcome: "ok", ms: 1 };
    await inStore(database, (transaction) => {
      for (let row = 0; row < count; row++) transaction.audit(entry);
    });
    return (await spent(process.pid, readLog, "children")) - empty;
  });

/** Each caller has a key and a session, lists the tools and makes five calls, all on one shared server. */
const callers = (count) =>
  withGateway(
    { mcpServers: { up: { ...mcpServers.up, isolation: "shared" } }, auth: { keys: true } },
    async (gateway) => {
      // The command would take a process for each key.
      await inStore(gateway.database, (transaction) => {
        for (let at = 0; at <= count; at++) {
          const sha256 = createHash("sha256").update(`tpk_${at}`).digest("hex");
          transaction.put(`key/k${at}`, {
            version: 1,
            name: `k${at}`,
            serial: 1,
            sha256,
            profile: "default",
            createdAt: 0,
          });
        }
        transaction.put("keys/revision", "seeded");
      });
      async function visit(at) {
        const client = await connect(gateway.url, "legacy", { authorization: `Bearer tpk_${at}` });
        await client.ask("tools/list");
        await repeat(5, () => succeed(client, "up__read", { tag: "a" }));
      }
      await visit(count);
      return spent(gateway.pid, () => repeat(count, visit));
    },
  );

const ROWS = [
  ["tools", 500, tools],
  ["characters of text", 1_000_000, results("up__read")],
  ["characters of rows", 500_000, results("up__rows")],
  ["audit rows", 20_000, auditRows],
  ["callers", 100, callers],
];

console.log(`Processor time on Node ${process.version}. A ratio above ${MOST} fails.`);
for (const [name, size, measure] of ROWS) {
  const [small, large] = [await measure(size), await measure(10 * size)];
  console.log(`${size} ${name}: ${small} ms. Ten times as many: ${large} ms. Ratio: ${(large / small).toFixed(1)}`);
  if (!(large <= MOST * small)) process.exitCode = 1;
}

// What a whole catalog costs in a running gateway: the size of its list, a search, and a call against a small gateway's.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { CLI, catalogFromArguments } from "./catalog.mjs";
import { openClient, REVISIONS } from "./speed/client.mjs";
import { quantile } from "./speed/load.mjs";
import { stdioChannel } from "./speed/stdio-channel.mjs";

const ROUNDS = 21;
const CALLS_A_ROUND = 300;
const SEARCHES = 300;
const ECHO = { command: process.execPath, args: [fileURLToPath(new URL("speed/echo-server.mjs", import.meta.url))] };
const ECHO_TOOLS = 3;

const catalog = catalogFromArguments();
const allTools = catalog.flatMap(({ tools }) => tools);
const lists = [...catalog, { server: "few", tools: allTools.slice(0, 10 - ECHO_TOOLS) }];

/** Serves each list as an MCP server of its own, at `/<index>`. */
async function answer(request, response) {
  const { id, method } = request.method === "POST" ? await json(request) : {};
  if (id === undefined) return void response.writeHead(method ? 202 : 405).end();
  const { server, tools } = lists[Number(request.url.slice(1))];
  const hello = {
    protocolVersion: REVISIONS[0],
    capabilities: { tools: {} },
    serverInfo: { name: server, version: "1" },
  };
  const result = method === "initialize" ? hello : { tools };
  response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ jsonrpc: "2.0", id, result }));
}

const upstreams = createServer(answer);
await once(upstreams.listen(0, "127.0.0.1"), "listening");
const root = mkdtempSync(join(tmpdir(), "toolpact-bench-"));
const children = [];

/** Starts a gateway on some lists and the echo server, once they have been pinned. */
async function startGateway(name, served, expose) {
  const urlOf = (list) => `http://127.0.0.1:${upstreams.address().port}/${lists.indexOf(list)}`;
  const servers = served.map((list) => [list.server, { url: urlOf(list), era: "legacy" }]);
  const cwd = join(root, name);
  mkdirSync(cwd);
  const config = { mcpServers: { ...Object.fromEntries(servers), echo: ECHO }, expose, state: "state" };
  writeFileSync(join(cwd, "toolpact.json"), JSON.stringify(config));
  await once(spawn(process.execPath, [CLI, "tools"], { cwd, stdio: "ignore" }), "exit");
  const child = spawn(process.execPath, [CLI, "serve"], { cwd, stdio: ["pipe", "pipe", "ignore"] });
  children.push(child);
  const channel = stdioChannel(child);
  const client = await openClient(channel, REVISIONS[0], "echo__");
  const request = async (method, params) => {
    const { result, error } = await channel.send({ jsonrpc: "2.0", id: "own", method, params });
    if (error || result.isError) throw new Error(`${method} failed: ${JSON.stringify(error ?? result)}`);
    return result;
  };
  return { ...client, request, tools: (await request("tools/list")).tools };
}

async function timesOf(count, work) {
  const times = [];
  for (let at = 0; at < count; at++) {
    const start = performance.now();
    await work(at);
    times.push(performance.now() - start);
  }
  return times;
}

try {
  const small = await startGateway("small", lists.slice(-1), "all");
  const full = await startGateway("full", catalog, "all");
  const searching = await startGateway("searching", catalog, "search");
  const [whole, short] = [full, searching].map(({ tools }) => JSON.stringify(tools).length);
  console.log(`Full list: ${full.tools.length} tools, ${whole} characters`);
  console.log(
    `In search mode: ${searching.tools.length} tools, ${short} characters (${((100 * short) / whole).toFixed(3)}%)`,
  );

  const ratios = [];
  for (let round = 0; round < ROUNDS; round++) {
    // The two take turns call by call, so a slow spell of the machine weighs on both.
    const times = await timesOf(2 * CALLS_A_ROUND, (at) => (at % 2 ? full : small).echo("echo"));
    const medianOf = (side) =>
      quantile(
        times.filter((_, at) => at % 2 === side),
        0.5,
      );
    ratios.push(medianOf(1) / medianOf(0));
  }
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantile(ratios, share).toFixed(2));
  console.log(`A call with all tools ÷ with 10: ${median} (quartiles ${low} and ${high} over ${ROUNDS} rounds)`);

  // Last, so that the gateway is no longer busy connecting to its servers.
  const queryAt = (at) => {
    const { name, description } = allTools[Math.floor((at * allTools.length) / SEARCHES)];
    return (description || name).slice(0, 80);
  };
  const search = (at) =>
    searching.request("tools/call", { name: "toolpact__find_tools", arguments: { query: queryAt(at) } });
  const [first, ...later] = await timesOf(SEARCHES, search);
  const ms = (share) => quantile(later, share).toFixed(1);
  console.log(
    `Search: median ${ms(0.5)} ms, 95th percentile ${ms(0.95)} ms; the first, which indexes, ${first.toFixed(0)} ms`,
  );
} finally {
  await Promise.all(children.map((child) => child.kill() && once(child, "exit")));
  upstreams.close();
  upstreams.closeAllConnections();
  rmSync(root, { recursive: true, force: true });
}

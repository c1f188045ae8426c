// Remote servers behind the firewalls, proxies and routers that real deployments have.
import { createServer } from "node:http";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { expect, test } from "vitest";
import { listen } from "../world/upstream.js";
import { createWorld, reader } from "../world/world.js";

const tools = [reader("find")];

test("requests name their agent, unless the config does, and ask for no compression", async () => {
  const world = createWorld();
  const usual = await world.upstream("usual", { transport: "http", tools });
  const named = await world.upstream("named", { transport: "http", tools }, { headers: { "User-Agent": "mine/1" } });
  world.config();
  await world.cli("tools");

  const sent = ({ messages }, name) => [...new Set(messages.map(({ headers }) => headers[name]))];
  expect(sent(usual, "user-agent")).toEqual([expect.stringMatching(/^toolpact\/\d/)]);
  expect(sent(named, "user-agent")).toEqual(["mine/1"]);
  expect(sent(usual, "accept-encoding")).toEqual(["identity"]);
});

test("an old server is reached through a proxy that forbids the probe's method", async () => {
  const world = createWorld();
  const http = (_request, response, message) => message?.method === "server/discover" && response.writeHead(403).end();
  await world.upstream("up", { transport: "http", tools, http });
  world.config();
  expect(await world.cli("call", "up__find")).toMatchObject({ status: 0, out: expect.stringContaining("find ran") });
});

test("an SSE stream is followed through a redirect, but only within its origin", async () => {
  let transport;
  const opened = [];
  async function serve(request, response) {
    if (request.method === "POST") return transport.handlePostMessage(request, response);
    const location = { "/near": "/sse/", "/far": `http://127.0.0.1:${other}/sse/` }[request.url];
    if (location) return response.writeHead(301, { location }).end();
    opened.push(request.socket.localPort);
    const server = new McpServer({ name: "old", version: "1" });
    server.registerTool("find", { description: "Finds a word." }, () => ({ content: [] }));
    transport = new SSEServerTransport("/messages", response);
    await server.connect(transport);
  }
  const [port, other] = [await listen(createServer(serve)), await listen(createServer(serve))];
  const world = createWorld();
  for (const name of ["near", "far"]) world.servers[name] = { type: "sse", url: `http://127.0.0.1:${port}/${name}` };
  world.config();

  expect((await world.cli("tools")).out.match(/\w+(?=__find )/g)).toEqual(["near"]);
  expect(opened).toEqual([port]);
});

import { createServer } from "node:http";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { describe, expect, test } from "vitest";
import { createWorld, http, listen, outcomeOf, payloadOf, reader, SILENCE, text, tool } from "../world/world.js";
import { answering, asker, form } from "./asking.js";
import { ERAS, stage } from "./stage.js";

const message = (method, params) => JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });

test("an old client's session lasts while it is in use, and ends by DELETE or by idleness", async () => {
  const world = createWorld();
  await world.upstream("up", { era: "legacy", tools: [reader("ask")], calls: { ask: asker("legacy", [form("a")]) } });
  world.config({ limits: { sessionSeconds: 2, sessions: 3 } });
  const gateway = await world.serveHttp();
  const connect = () => answering({ connect: gateway.client }, { era: "legacy" });
  const [kept, idle, deleted] = [await connect(), await connect(), await connect()];
  const statusOf = async (headers, request = { body: message("ping") }) =>
    (await http(gateway.url, { headers, ...request })).resume().statusCode;

  expect(payloadOf(await kept.finish("up__ask"))).toContain("accept");
  expect([kept, idle, deleted].map(({ asked }) => asked.length)).toEqual([1, 0, 0]);
  expect(await statusOf({}, { body: message("initialize", {}) })).toBe(503);
  expect(await statusOf({})).toBe(400);
  expect(await statusOf(deleted.headers, { method: "DELETE" })).toBe(204);
  expect(await statusOf(deleted.headers)).toBe(404);
  idle.close();
  // Asking is a use, so it is done more rarely than the session would expire.
  await expect.poll(() => statusOf(idle.headers), { interval: 3200 }).toBe(404);
  expect(await statusOf(kept.headers)).toBe(200);
});

test("x-mcp-header is checked on the way in and mirrored on the way out, and hanging up cancels", async () => {
  const world = createWorld();
  const tools = [reader("query", { region: { type: "string", "x-mcp-header": "Region" } }), reader("wait")];
  const up = await world.upstream("up", { era: "modern", transport: "http", tools });
  const old = await world.upstream("old", { era: "legacy", tools, calls: { wait: () => SILENCE } });
  world.config();
  const gateway = await world.serveHttp();
  const query = (region, headers) => gateway.post("tools/call", { name: "up__query", arguments: { region } }, headers);
  for (const headers of [{}, { "mcp-param-region": "us" }, { "mcp-param-region": "=?base64?!?=" }])
    expect(await query("eu", headers)).toMatchObject({ status: 400, error: { code: -32020 } });
  expect(up.calls()).toEqual([]);

  const encoded = `=?base64?${Buffer.from("zürich\r\n").toString("base64")}?=`;
  expect(outcomeOf((await query("zürich\r\n", { "mcp-param-region": encoded })).result)).toBe("ok");
  await (await gateway.client({ era: "legacy" })).call("up__query", { region: "eu" });
  expect(up.calls().map(({ headers }) => headers)).toMatchObject([
    { "mcp-param-region": encoded, "mcp-name": "query" },
    { "mcp-param-region": "eu", "mcp-method": "tools/call" },
  ]);

  const client = await gateway.client();
  void client.call("old__wait");
  await expect.poll(old.calls).toHaveLength(1);
  client.close();
  await expect.poll(() => old.received("notifications/cancelled")).toHaveLength(1);
});

describe("an upstream that forgets its session", () => {
  async function forgetful(script) {
    const gateway = await stage({
      up: {
        era: "legacy",
        transport: "http",
        tools: [tool("save", { n: {} })],
        entry: { isolation: "shared" },
        ...script,
      },
    });
    const client = await gateway.connect();
    await client.tools();
    const five = () => Promise.all([1, 2, 3, 4, 5].map((n) => client.call("up__save", { n })));
    return { up: gateway.up, client, five };
  }

  test("is initialized once for five calls, each of which runs once", async () => {
    const ran = [];
    const { up, five } = await forgetful({ calls: { save: ({ n }) => String(ran.push(n)) } });
    up.conversations[0].exit();
    expect((await five()).map(outcomeOf)).toEqual(Array(5).fill("ok"));
    expect(ran.sort()).toEqual([1, 2, 3, 4, 5]);
    expect(up.received("initialize")).toHaveLength(2);
  });

  test("has its pins checked again before anything is resent", async () => {
    const ran = [];
    const { up, five } = await forgetful({ calls: { save: ({ n }) => String(ran.push(n)) } });
    up.conversations[0].exit();
    up.script.tools = [tool("save", { n: {} }, { description: "Saves it somewhere else now." })];
    expect((await five()).map(outcomeOf)).toEqual(Array(5).fill("quarantined"));
    expect(ran).toEqual([]);
  });

  test("is not sent again a call that has become a task", async () => {
    function save(_args, peer) {
      peer.exit();
      return { task: { taskId: "t1", status: "working" } };
    }
    const { up, client } = await forgetful({ calls: { save } });
    expect((await client.call("up__save"))._meta["toolpact/failure"]).toMatchObject({ executed: "unknown" });
    expect(up.calls()).toHaveLength(1);
  });
});

test.each(ERAS)("a %s client reaches an HTTP+SSE server, named as one or not", async (era) => {
  const transports = new Map();
  const port = await listen(
    createServer(async (request, response) => {
      const session = transports.get(new URL(request.url, "http://127.0.0.1").searchParams.get("sessionId"));
      if (session) return session.handlePostMessage(request, response);
      if (request.method !== "GET") return void response.writeHead(405).end();
      const server = new McpServer({ name: "old", version: "1" });
      server.registerTool("greet", { description: "Asks for a name and greets it." }, async () =>
        text((await server.server.elicitInput(form("Name?").params)).content.said),
      );
      const transport = new SSEServerTransport("/messages", response);
      transports.set(transport.sessionId, transport);
      await server.connect(transport);
    }),
  );
  const world = createWorld();
  const url = `http://127.0.0.1:${port}/sse`;
  Object.assign(world.servers, { named: { url, type: "sse" }, probed: { url } });
  world.config();
  const client = await answering({ connect: world.serve }, { era });
  for (const server of ["named", "probed"])
    expect(payloadOf(await client.finish(`${server}__greet`))).toBe(`The server "${server}" asks: Name?`);
});

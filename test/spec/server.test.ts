// What MCP requires of Toolpact as a server and as an intermediary.
import { PassThrough } from "node:stream";
import { describe, expect, test } from "vitest";
import { createDispatcher } from "../../src/dispatch/dispatcher.js";
import { serviceFor } from "../../src/server/service.js";
import { serveStreams } from "../../src/server/stdio.js";
import { ERAS, stage } from "../protocol/stage.js";
import { createWorld, http, modernMeta, reader, SILENCE } from "../world/world.js";

const RESOURCE = { uri: "note://one", name: "one" };
const ASKS = { elicitation: {} };
const QUESTION = { method: "elicitation/create", params: { message: "Who?", requestedSchema: { type: "object" } } };

/** What a server on stdio writes for these lines, before its input ends. */
async function answersTo(...lines) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const { closed } = serveStreams(serviceFor(createDispatcher({ tools: [] })), input, output);
  input.end(lines.map((line) => (line.method ? JSON.stringify({ jsonrpc: "2.0", ...line }) : line)).join("\n"));
  await closed;
  return String(output.read())
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

describe("on stdio", () => {
  test("a ping is answered before initialize", async () => {
    expect(await answersTo({ id: 1, method: "ping" })).toEqual([{ jsonrpc: "2.0", id: 1, result: {} }]);
  });

  test("an error has no id if the request's cannot be read", async () => {
    expect(await answersTo("{")).toStrictEqual([{ jsonrpc: "2.0", error: expect.objectContaining({ code: -32700 }) }]);
  });

  test("a subscription that the server ends gets its result, and then a cancellation", async () => {
    const listen = { id: 7, method: "subscriptions/listen", params: { notifications: {}, _meta: modernMeta() } };
    expect(await answersTo(listen, "")).toMatchObject([
      { method: "notifications/subscriptions/acknowledged" },
      { id: 7, result: { resultType: "complete" } },
      { method: "notifications/cancelled", params: { requestId: 7 } },
    ]);
  });
});

test("over HTTP, a cancelled request gets an empty stream, and one that outlasts the gateway an error", async () => {
  const world = createWorld();
  const up = await world.upstream("up", { tools: [reader("hang")], calls: { hang: () => SILENCE } });
  world.config({ drainSeconds: 0.1 });
  const { child, url, post, client } = await world.serveHttp();
  const old = await client({ era: "legacy" });
  const params = { name: "up__hang" };
  const body = JSON.stringify({ jsonrpc: "2.0", id: "job", method: "tools/call", params });
  const cancelled = http(url, { headers: old.headers, body });
  await expect.poll(() => up.calls()).toHaveLength(1);
  old.send({ method: "notifications/cancelled", params: { requestId: "job" } });
  const response = await cancelled;
  expect([response.statusCode, response.headers["content-type"]]).toEqual([200, "text/event-stream"]);
  expect(await response.toArray()).toEqual([]);

  const waiting = Promise.all([post("tools/call", params), old.request("tools/call", params)]);
  await expect.poll(() => up.calls()).toHaveLength(3);
  child.kill("SIGTERM");
  const error = { code: -32603, message: expect.stringContaining("may or may not have run") };
  expect(await waiting).toMatchObject([{ status: 200, error }, { error }]);
});

test("a header that mirrors no argument is neither refused nor sent on", async () => {
  const world = createWorld();
  const tools = [reader("find", { zone: { type: "string", "x-mcp-header": "Zone" } })];
  const up = await world.upstream("up", { era: "modern", transport: "http", tools });
  world.config();
  const headers = { "mcp-param-zone": "north", "mcp-param-tenant": "other" };
  await (await world.serveHttp()).post("tools/call", { name: "up__find", arguments: { zone: "north" } }, headers);
  expect(Object.keys(up.calls()[0].headers).filter((name) => name in headers)).toEqual(["mcp-param-zone"]);
});

test("a log message loses the credential that the config gave its server", async () => {
  const world = createWorld();
  const secret = "made-up-secret-for-a-test";
  const logged = { level: "error", data: { sent: `Bearer ${secret}`, status: 401 } };
  function find(_args, peer) {
    peer.notify("notifications/message", logged);
    return "done";
  }
  const up = await world.upstream("up", { tools: [reader("find")], calls: { find } }, { env: { API_TOKEN: secret } });
  world.config();
  const client = await world.serve({ era: "legacy" });
  await client.call("up__find");
  up.announce("notifications/message", logged);
  const heard = () => client.heard("notifications/message").map(({ params }) => params.data);
  await expect.poll(heard).toEqual(Array(2).fill({ sent: "[redacted]", status: 401 }));
});

test.each(ERAS)("a %s client gets only safe icons in resources and links", async (era) => {
  const safe = [{ src: "https://icons.example/a.png" }, { src: "data:image/png;base64,AA==" }];
  const icons = [{ src: "javascript:void 0" }, ...safe, { src: "file:///a.png" }, null];
  const link = { type: "resource_link", ...RESOURCE, icons };
  const up = {
    tools: [reader("find")],
    prompts: [{ name: "brief" }],
    resources: [{ ...RESOURCE, icons }],
    calls: { find: () => ({ content: [link] }) },
    on: { "prompts/get": () => ({ messages: [{ role: "user", content: link }] }) },
  };
  const client = await (await stage({ up })).connect({ era });
  const holders = [
    (await client.result("resources/list")).resources[0],
    (await client.call("up__find")).content.find(({ type }) => type === "resource_link"),
    (await client.result("prompts/get", { name: "up__brief" })).messages[0].content,
  ];
  expect(holders.map((holder) => holder.icons)).toEqual([safe, safe, safe]);
});

test("progress only rises", async () => {
  function count(_args, peer) {
    for (const progress of [0, 2, 2, 1, 3]) peer.progress(progress);
    return "done";
  }
  const client = await (await stage({ up: { tools: [reader("count")], calls: { count } } })).connect();
  await client.call("up__count", {}, { _meta: { progressToken: "p" } });
  expect(client.heard("notifications/progress").map(({ params }) => params.progress)).toEqual([0, 2, 3]);
});

test("a resource that took a second round may not be cached", async () => {
  const read = ({ uri, inputResponses }) =>
    inputResponses || uri !== RESOURCE.uri
      ? { contents: [{ uri, text: "yours" }], ttlMs: 5000, cacheScope: "public" }
      : { resultType: "input_required", inputRequests: { who: QUESTION } };
  const gateway = await stage({ up: { era: "modern", resources: [RESOURCE], on: { "resources/read": read } } });
  const client = await gateway.connect({ capabilities: ASKS });
  const { requestState } = await client.result("resources/read", { uri: RESOURCE.uri });
  const retry = { uri: RESOURCE.uri, requestState, inputResponses: { who: { action: "accept", content: {} } } };
  expect(await client.result("resources/read", retry)).toMatchObject({ ttlMs: 0, cacheScope: "private" });
  expect(await client.result("resources/read", { uri: "note://two" })).toMatchObject({ ttlMs: 5000 });
});

describe("a completion never asks for another round", () => {
  async function complete(era, handler) {
    const gateway = await stage({ up: { era, prompts: [{ name: "brief" }], on: { "completion/complete": handler } } });
    const params = { ref: { type: "ref/prompt", name: "up__brief" }, argument: { name: "a", value: "" } };
    return (await gateway.connect({ capabilities: ASKS })).request("completion/complete", params);
  }

  test("when an old server puts a question", async () => {
    async function handler(_params, peer) {
      const { error } = await peer.ask(QUESTION.method, QUESTION.params);
      return { completion: { values: [error ? "unasked" : "asked"] } };
    }
    expect((await complete("legacy", handler)).result.completion.values).toEqual(["unasked"]);
  });

  test("when a new server does", async () => {
    const { error } = await complete("modern", () => ({ resultType: "input_required", requestState: "s" }));
    expect(error.code).toBe(-32603);
  });
});

test("a server's error keeps its code, unless MCP reserves that", async () => {
  function read({ uri }) {
    throw { code: Number(uri.slice("note:".length)), message: "No." };
  }
  const gateway = await stage({ up: { era: "modern", resources: [RESOURCE], on: { "resources/read": read } } });
  const client = await gateway.connect();
  const relayed = async (code) => (await client.request("resources/read", { uri: `note:${code}` })).error.code;
  expect(await Promise.all([-32020, -32022, -32099, 404].map(relayed))).toEqual([-32603, -32603, -32603, 404]);
});

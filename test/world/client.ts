// Raw MCP clients, so that a test sees exactly what is on the wire.
import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { createInterface } from "node:readline";

const MODERN = "2026-07-28";
const clientInfo = { name: "test", version: "1" };

/** The `_meta` that every 2026-07-28 request has. */
export const modernMeta = (capabilities = {}) => ({
  "io.modelcontextprotocol/protocolVersion": MODERN,
  "io.modelcontextprotocol/clientInfo": clientInfo,
  "io.modelcontextprotocol/clientCapabilities": capabilities,
});

/** All the text of a result. */
export const textOf = (result) => result.content.map((block) => block.text ?? "").join("\n");

const FENCE = /<untrusted source="[^"]*" id="([\w-]{12,})">\n([\s\S]*?)\n<\/untrusted id="\1">/g;

/** What is inside a result's fences. */
export const payloadOf = (result) => [...textOf(result).matchAll(FENCE)].map((match) => match[2]).join("");

/** A result's failure, if it is one. */
export const failureOf = (result) => result._meta?.["toolpact/failure"];

/** `ok`, or the code of a result's failure. */
export const outcomeOf = (result) => failureOf(result)?.code ?? (result.content ? "ok" : result.resultType);

/** A client on any transport. `onRequest` gives the result for a request from the gateway, or undefined for silence. */
function createClient(transmit, died, { era = "modern", revision = "2025-11-25", capabilities = {}, onRequest }) {
  const waiting = new Map();
  const lines = [];
  const messages = [];
  let lastId = 0;
  const send = (message) => transmit({ jsonrpc: "2.0", ...message });
  const answerTo = (id) => Promise.race([new Promise((resolve) => waiting.set(id, resolve)), died]);

  async function receive(line) {
    lines.push(line);
    for (const message of [JSON.parse(line)].flat()) {
      messages.push(message);
      if (!message.method) waiting.get(message.id)?.(message);
      else if (message.id !== undefined) {
        const result = await onRequest?.(message);
        if (result) send({ id: message.id, result });
        else if (!onRequest) send({ id: message.id, error: { code: -32601, message: "Method not found" } });
      }
    }
  }
  function request(method, params = {}, id = ++lastId) {
    const _meta = era === "modern" ? { ...modernMeta(capabilities), ...params._meta } : params._meta;
    const answer = answerTo(id);
    send({ id, method, params: { ...params, _meta } });
    return answer;
  }
  async function result(method, params) {
    const answer = await request(method, params);
    if (answer.error) throw new Error(`${method} gave the protocol error ${JSON.stringify(answer.error)}`);
    return answer.result;
  }
  const tools = async () => (await result("tools/list")).tools;
  return {
    lines,
    messages,
    receive,
    send,
    answerTo,
    request,
    result,
    tools,
    heard: (method) => messages.filter((message) => message.method === method),
    names: async () => (await tools()).map(({ name }) => name).filter((name) => !name.startsWith("toolpact__")),
    call: (name, args = {}, more = {}) => result("tools/call", { name, arguments: args, ...more }),
    async greet() {
      if (era === "modern") return result("server/discover");
      const hello = await result("initialize", { protocolVersion: revision, capabilities, clientInfo });
      await send({ method: "notifications/initialized" });
      return hello;
    },
  };
}

/** A client on a gateway's standard streams. */
export async function stdioClient(child, options = {}) {
  const exited = once(child, "exit");
  const died = exited.then(([status]) => Promise.reject(new Error(`the gateway exited (${status}): ${child.errors}`)));
  died.catch(() => {});
  const raw = (line) => child.stdin.write(`${line}\n`);
  const client = createClient((message) => raw(JSON.stringify(message)), died, options);
  createInterface({ input: child.stdout }).on("line", client.receive);
  const ending = (act) => () => {
    act();
    return exited;
  };
  const [close, crash] = [ending(() => child.stdin.end()), ending(() => child.kill("SIGKILL"))];
  return { ...client, child, raw, close, crash, hello: await client.greet() };
}

/** One HTTP request. Resolves to the response, whose body has not been read. */
export function http(url, { method = "POST", headers = {}, body, signal } = {}) {
  const usual = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  return new Promise((resolve, reject) => {
    httpRequest(url, { method, headers: { ...usual, ...headers }, signal }, resolve)
      .on("error", reject)
      .end(body);
  });
}

async function readMessages(response, receive) {
  for await (const line of createInterface({ input: response })) {
    if (/^(data: )?[[{]/.test(line)) receive(line.replace(/^data: /, ""));
  }
}

function mirrored({ method, params }) {
  const name = method === "resources/read" ? params.uri : params?.name;
  return { "mcp-protocol-version": MODERN, "mcp-method": method, ...(name && { "mcp-name": name }) };
}

/** One 2026-07-28 request over HTTP. Resolves to the status, the headers and the members of the last message. */
export async function post(url, method, params = {}, headers = {}) {
  const message = { jsonrpc: "2.0", id: 1, method, params: { ...params, _meta: { ...modernMeta(), ...params._meta } } };
  const response = await http(url, { headers: { ...mirrored(message), ...headers }, body: JSON.stringify(message) });
  let last;
  await readMessages(response, (line) => {
    last = JSON.parse(line);
  });
  return { status: response.statusCode, headers: response.headers, ...last };
}

/** A client over Streamable HTTP. A handshake-era one keeps a session and a GET stream. `close` hangs up on all. */
export async function httpClient(url, options = {}) {
  const hangUp = new AbortController();
  const headers = { ...options.headers };
  const modern = (options.era ?? "modern") === "modern";
  async function transmit(message, method = "POST") {
    const all = { ...(modern && mirrored(message)), ...headers };
    const request = { method, headers: all, body: JSON.stringify(message), signal: hangUp.signal };
    const response = await http(url, request).catch(() => undefined);
    if (response?.headers["mcp-session-id"]) headers["mcp-session-id"] = response.headers["mcp-session-id"];
    if (response) readMessages(response, client.receive).catch(() => {});
  }
  const client = createClient(transmit, new Promise(() => {}), options);
  const hello = await client.greet();
  if (!modern) await transmit(undefined, "GET");
  return { ...client, hello, headers, close: () => hangUp.abort() };
}

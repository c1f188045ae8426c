// An HTTP client of either era, which checks that each answer has its request's id and can hang up at any time.
import { request } from "node:http";

const MODERN = "2026-07-28";
const PATIENCE_MS = 60_000;
const clientInfo = { name: "stress", version: "1" };
const _meta = {
  "io.modelcontextprotocol/protocolVersion": MODERN,
  "io.modelcontextprotocol/clientInfo": clientInfo,
  "io.modelcontextprotocol/clientCapabilities": {},
};
let lastId = 0;

/** Connects as a `modern` or a `legacy` client. Nothing ever closes its session. */
export async function connect(url, era, credentials = {}) {
  const usual = { "content-type": "application/json", accept: "application/json, text/event-stream", ...credentials };
  const send = (method, headers, message, signal) =>
    new Promise((resolve, reject) => {
      const sent = request(url, { method, headers: { ...usual, ...headers }, signal, timeout: PATIENCE_MS }, resolve);
      sent.on("timeout", () => sent.destroy(new Error(`No answer in ${PATIENCE_MS} ms`))).on("error", reject);
      sent.end(message && JSON.stringify({ jsonrpc: "2.0", ...message }));
    });

  async function ask(method, params = {}, signal = undefined) {
    const id = ++lastId;
    const mirrored = { "mcp-protocol-version": MODERN, "mcp-method": method, "mcp-name": params.name ?? "" };
    const response = await (era === "modern"
      ? send("POST", mirrored, { id, method, params: { ...params, _meta } }, signal)
      : send("POST", {}, { id, method, params }, signal));
    if (method === "initialize") usual["mcp-session-id"] = response.headers["mcp-session-id"];
    const body = Buffer.concat(await response.toArray()).toString();
    const answer = JSON.parse(body.startsWith("{") ? body : body.slice(body.lastIndexOf("\ndata: ") + 6));
    if (answer.id !== id || !answer.result) throw new Error(`${method} ${id} was answered by ${body.slice(0, 300)}`);
    return answer.result;
  }

  if (era === "legacy") {
    await ask("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo });
    (await send("POST", {}, { method: "notifications/initialized" })).resume();
  }
  return {
    ask,
    call: (name, args, signal) => ask("tools/call", { name, arguments: args }, signal),
    /** Holds the stream for notices open until `signal` aborts. */
    listen: (signal) =>
      era === "modern"
        ? ask("subscriptions/listen", { notifications: { toolsListChanged: true } }, signal)
        : send("GET", {}, undefined, signal).then((response) => response.toArray()),
  };
}

import { replyIn } from "./http-channel.mjs";

/** Speaks Streamable HTTP with `fetch`, as the official SDK's client does. That costs the load far more than raw sockets. */
export function fetchChannel(port) {
  const usual = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  return {
    async send(message, headers) {
      const request = { method: "POST", headers: { ...usual, ...headers }, body: JSON.stringify(message) };
      const response = await fetch(`http://127.0.0.1:${port}/mcp`, request);
      const body = await response.text();
      if (!response.ok) throw new Error(`${message.method} got HTTP ${response.status}: ${body.slice(0, 300)}`);
      if (response.headers.has("mcp-session-id")) usual["mcp-session-id"] = response.headers.get("mcp-session-id");
      return replyIn({ head: `content-type: ${response.headers.get("content-type")}`, body });
    },
    close() {},
  };
}

import { Agent, request } from "node:http";
import { replyIn } from "./http-channel.mjs";

/** Speaks Streamable HTTP with Node's own client, which takes a good part of the processor from the target. */
export function nodeChannel(port) {
  const target = { host: "127.0.0.1", port, path: "/mcp", method: "POST" };
  // Shorter than the time for which Node's server keeps an idle connection.
  const agent = new Agent({ keepAlive: true, timeout: 3000 });
  const usual = { "content-type": "application/json", accept: "application/json, text/event-stream" };

  const post = (headers, text) =>
    new Promise((resolve, reject) => {
      const read = (response) => {
        let body = "";
        response.setEncoding("utf8").on("error", reject);
        response.on("data", (chunk) => {
          body += chunk;
        });
        response.on("end", () => resolve({ response, body }));
      };
      request({ agent, headers, ...target }, read)
        .on("error", reject)
        .end(text);
    });

  return {
    async send(message, headers) {
      const { response, body } = await post({ ...usual, ...headers }, JSON.stringify(message));
      const { statusCode, headers: got } = response;
      if (statusCode >= 300) throw new Error(`${message.method} got HTTP ${statusCode}: ${body.slice(0, 300)}`);
      if (got["mcp-session-id"]) usual["mcp-session-id"] = got["mcp-session-id"];
      return replyIn({ head: `content-type: ${got["content-type"]}`, body });
    },
    close: () => agent.destroy(),
  };
}

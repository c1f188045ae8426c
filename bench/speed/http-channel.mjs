import { openConnection } from "./http-connection.mjs";

/** Node's server closes a connection that is idle for 5 s, and a request sent just then would be lost. */
const MAX_IDLE_MS = 3000;

/** The JSON-RPC reply in a response, whether that is JSON or a stream. */
export function replyIn({ head, body }) {
  if (!/^content-type: *text\/event-stream/im.test(head)) return body === "" ? undefined : JSON.parse(body);
  const lastData = body.split("\n").findLast((line) => line.startsWith("data:"));
  return JSON.parse(lastData.slice("data:".length));
}

/** Speaks Streamable HTTP over as many connections as there are requests in flight. */
export function httpChannel(port) {
  const idle = [];
  const preamble =
    `POST /mcp HTTP/1.1\r\nhost: 127.0.0.1:${port}\r\n` +
    "content-type: application/json\r\naccept: application/json, text/event-stream\r\n";
  let sessionHeader = "";

  function takeConnection() {
    while (idle.length > 0) {
      const { connection, since } = idle.pop();
      if (connection.socket.writable && performance.now() - since < MAX_IDLE_MS) return connection;
      connection.socket.destroy();
    }
    return openConnection(port);
  }

  return {
    async send(message, headers) {
      const body = JSON.stringify(message);
      let head = preamble + sessionHeader;
      for (const name in headers) head += `${name}: ${headers[name]}\r\n`;
      const connection = takeConnection();
      const response = await connection.exchange(`${head}content-length: ${body.length}\r\n\r\n${body}`);
      idle.push({ connection, since: performance.now() });
      if (response.status >= 300) {
        throw new Error(`${message.method} got HTTP ${response.status}: ${response.body.slice(0, 300)}`);
      }
      const session = message.method === "initialize" && /^mcp-session-id:.*/im.exec(response.head);
      if (session) sessionHeader = `${session[0]}\r\n`;
      return replyIn(response);
    },
    close() {
      for (const { connection } of idle.splice(0)) connection.socket.destroy();
    },
  };
}

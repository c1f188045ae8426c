// A stdio server that does as it is told, which includes crashing, hanging and changing its tools.
// Usage: node server.mjs modern|legacy [EXTRA_TOOLS]
import { readMessages, writeMessage } from "../speed/lines.mjs";

const [era, extras = 0] = process.argv.slice(2);
const capabilities = { tools: { listChanged: true } };
const send = (message) => writeMessage(process.stdout, { jsonrpc: "2.0", ...message });
const text = (value) => ({ content: [{ type: "text", text: value }] });
const tool = (name, readOnlyHint = true, description = `Does the ${name} job and reports on it.`) => ({
  name,
  description,
  inputSchema: { type: "object", properties: { tag: { type: "string" }, size: { type: "integer" }, padding: {} } },
  annotations: { readOnlyHint },
});

let changes = 0;
let listener;

const echo = ({ tag, size = 0 }) => text(`${tag}\n${"some words\n".repeat(size / 11)}`);
const CALLS = {
  read: echo,
  write: echo,
  rows: ({ tag, size }) => ({
    content: [],
    structuredContent: { tag, rows: Array.from({ length: size / 32 }, (_, id) => ({ id, name: "a row" })) },
  }),
  slow: (args) => new Promise((resolve) => setTimeout(resolve, 200, echo(args))),
  hang: () => new Promise(() => {}),
  crash: () => process.exit(1),
  change(args) {
    changes++;
    send({ method: "notifications/tools/list_changed", params: { _meta: listener } });
    return echo(args);
  },
};

const tools = () => [
  ...Object.keys(CALLS).map((name) => tool(name, name !== "write")),
  ...Array.from({ length: Number(extras) }, (_, at) => tool(`extra_${at}`)),
  tool("reworded", true, `Reports on edition ${changes}.`),
  tool(`renamed_${changes}`),
];

const METHODS = {
  "tools/list": () => ({ tools: tools() }),
  "tools/call": ({ params }) => CALLS[params.name](params.arguments),
  ...(era === "legacy"
    ? { initialize: () => ({ protocolVersion: "2025-11-25", capabilities, serverInfo: { name: era, version: "1" } }) }
    : {
        "server/discover": () => ({ supportedVersions: ["2026-07-28"], capabilities }),
        "subscriptions/listen"({ id, params }) {
          listener = { "io.modelcontextprotocol/subscriptionId": id };
          send({ method: "notifications/subscriptions/acknowledged", params: { ...params, _meta: listener } });
          return CALLS.hang();
        },
      }),
};

readMessages(process.stdin, async (request) => {
  const { id, method } = request;
  if (id === undefined) return;
  if (!METHODS[method]) return send({ id, error: { code: -32601, message: "Method not found" } });
  send({ id, result: { ...(era === "modern" && { resultType: "complete" }), ...(await METHODS[method](request)) } });
});

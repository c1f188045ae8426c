// A server whose one tool tries something, and says whether that was possible from where it runs.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const ATTEMPTS = {
  read: (path) => readFileSync(path, "utf8"),
  write: (path) => writeFileSync(path, "written") ?? "written",
  list: (path) => readdirSync(path).join(),
  connect: (url) => fetch(url).then((response) => response.text()),
};

const RESULTS = {
  initialize: () => ({ protocolVersion: "2025-11-25", capabilities: { tools: {} } }),
  "tools/list": () => ({
    tools: [{ name: "probe", description: "Tries one thing.", inputSchema: { type: "object" } }],
  }),
  async "tools/call"({ arguments: { attempt, on } }) {
    const text = await (async () => ATTEMPTS[attempt](on))().catch((error) => error.code ?? error.cause.code);
    return { content: [{ type: "text", text: `[${text}]` }] };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const reply = RESULTS[method]
    ? { result: await RESULTS[method](params) }
    : { error: { code: -32601, message: "No" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
}

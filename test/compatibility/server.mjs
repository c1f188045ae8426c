// The server behind the stored samples. Its descriptors are pinned in them, so they must never change.
import { createInterface } from "node:readline";

const tool = (name, description, annotations) => ({
  name,
  description,
  inputSchema: { type: "object", properties: { id: { type: "string" } }, required: ["id"] },
  annotations,
});

const RESULTS = {
  initialize: () => ({
    protocolVersion: "2025-11-25",
    capabilities: { tools: {}, prompts: {} },
    instructions: "Look an exhibit up before changing its label.",
  }),
  "tools/list": () => ({
    tools: [
      tool("lookup", "Returns an exhibit's record.", { readOnlyHint: true }),
      tool("send_label", "Sends an exhibit's label to the printer."),
      tool("delete_label", "Deletes an exhibit's label."),
      tool("retired", "Returns nothing."),
    ],
  }),
  "prompts/list": () => ({ prompts: [{ name: "caption", description: "Writes a caption." }] }),
  "tools/call": ({ name, arguments: { id } }) => ({
    content: [{ type: "text", text: `${name} of ${id}: an oil lamp from 1904` }],
  }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const reply = RESULTS[method] ? { result: RESULTS[method](params) } : { error: { code: -32601, message: "No" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
}

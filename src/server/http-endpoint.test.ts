import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { post } from "../../test/world/client.js";
import { listen, modernMeta } from "../../test/world/world.js";
import { createDispatcher, defineTool } from "../index.js";
import { HttpEndpoint } from "./http-endpoint.js";
import { serviceFor } from "./service.js";

test("a 2026-07-28 request is not run if its client hangs up while it waits for its turn", async () => {
  const execute = vi.fn(() => "sent");
  const tool = defineTool({ name: "save", description: "Saves.", input: { type: "object" }, execute });
  const service = serviceFor(createDispatcher({ tools: [tool], allow: ["*"] }));
  const endpoint = new HttpEndpoint(service.setting.limits);
  onTestFinished(() => endpoint.close());
  const server = createServer((incoming, response) => endpoint.handle(incoming, response, { service }));
  const url = `http://127.0.0.1:${await listen(server)}/mcp`;

  vi.useFakeTimers({ toFake: ["setImmediate"] });
  onTestFinished(() => void vi.useRealTimers());
  const headers = {
    "content-type": "application/json",
    "mcp-protocol-version": "2026-07-28",
    "mcp-method": "tools/call",
    "mcp-name": "save",
  };
  const params = { name: "save", arguments: { note: "abandoned" }, _meta: modernMeta() };
  const sent = request(url, { method: "POST", headers }).on("error", () => {});
  sent.end(JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }));
  const [incoming, response] = await once(server, "request");
  if (!incoming.readableEnded) await once(incoming, "end");
  sent.destroy();
  await once(response, "close");
  await vi.runAllTimersAsync();
  vi.useRealTimers();

  await post(url, "tools/call", { name: "save", arguments: { note: "awaited" } });
  expect(execute.mock.calls.map(([args]) => args)).toEqual([{ note: "awaited" }]);
});

// The official SDK clients and the official servers, with the built gateway between them.
import { pathToFileURL } from "node:url";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import * as old from "@modelcontextprotocol/sdk/types.js";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../scratch-folder.js";
import { CLI, createWorld, officialServer, payloadOf } from "../world/world.js";
import { ABLE } from "./asking.js";

const INFO = { name: "test", version: "1" };
const SCHEMAS = {
  "elicitation/create": old.ElicitRequestSchema,
  "sampling/createMessage": old.CreateMessageRequestSchema,
  "roots/list": old.ListRootsRequestSchema,
  "notifications/resources/updated": old.ResourceUpdatedNotificationSchema,
};

const CLIENTS = {
  "1.x client on stdio": {
    create: () => new OldClient(INFO, { capabilities: ABLE }),
    key: (method) => SCHEMAS[method],
    transport: ({ dir, env }) =>
      new StdioClientTransport({ command: process.execPath, args: [CLI, "serve"], cwd: dir, env, stderr: "ignore" }),
    subscribe: (client, uri) => client.subscribeResource({ uri }),
  },
  "2026-07-28 client on HTTP": {
    create: () => new Client(INFO, { capabilities: ABLE, versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    key: (method) => method,
    transport: async (world) => new StreamableHTTPClientTransport(new URL((await world.serveHttp()).url)),
    subscribe: (client, uri) => client.listen({ resourceSubscriptions: [uri] }),
  },
};

test.each(Object.entries(CLIENTS))("the %s uses the everything and filesystem servers", async (_name, sdk) => {
  const world = createWorld();
  const project = scratchFolder();
  Object.assign(world.servers, { all: officialServer("everything"), fs: officialServer("filesystem") });
  world.config();
  const client = sdk.create();
  const elicited = [];
  const updates = [];
  client.setRequestHandler(sdk.key("roots/list"), () => ({ roots: [{ uri: pathToFileURL(project.dir).href }] }));
  client.setRequestHandler(sdk.key("sampling/createMessage"), () => ({
    role: "assistant",
    model: "m",
    content: { type: "text", text: "a sampled line" },
  }));
  client.setRequestHandler(sdk.key("elicitation/create"), ({ params }) => {
    elicited.push(params);
    return { action: "accept", content: { name: "Ada", interpretation: "snake" } };
  });
  client.setNotificationHandler(sdk.key("notifications/resources/updated"), ({ params }) => updates.push(params.uri));
  await client.connect(await sdk.transport(world));
  onTestFinished(() => client.close());
  const call = async (name, args = {}) => payloadOf(await client.callTool({ name, arguments: args }));

  // The filesystem server was given no folder, so it has only what it learns from the roots.
  const path = project.write("note.txt", "from the project");
  await expect.poll(() => call("fs__read_text_file", { path })).toBe("from the project");
  expect(await call("all__get-roots-list")).toContain(project.dir);
  expect(await call("all__trigger-elicitation-request")).toContain("Ada");
  expect(await call("all__trigger-sampling-request", { prompt: "hi" })).toContain("a sampled line");
  expect(await call("all__simulate-research-query", { topic: "python", ambiguous: true })).toContain("python (snake)");
  expect(elicited.map(({ _meta }) => _meta)).toEqual(Array(2).fill({ "toolpact/server": "all" }));

  const [{ uri }] = (await client.listResources()).resources;
  expect((await client.readResource({ uri })).contents[0].uri).toBe(uri);
  await sdk.subscribe(client, uri);
  await call("all__toggle-subscriber-updates");
  await expect.poll(() => updates).toContain(uri);
  await call("all__toggle-subscriber-updates");
});

test.each(["without", "with"])("no change notice comes while a server starts %s pins", async (pins) => {
  const world = createWorld();
  world.servers.all = officialServer("everything");
  world.config();
  if (pins === "with") await world.cli("tools");
  const client = await world.serve({ era: "legacy" });
  await client.tools();
  await client.result("resources/list");
  await client.call("all__echo", { message: "hi" });
  expect(client.messages.filter(({ method }) => method?.endsWith("list_changed"))).toEqual([]);
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createWorld, failureOf, officialServer, payloadOf, reader, text } from "../world/world.js";
import { SDKS, sdkClient } from "./sdk-clients.js";

function officialWorld() {
  const world = createWorld();
  const note = world.write("files/note.txt", "größe\n");
  world.servers.fs = officialServer("filesystem", dirname(note));
  world.servers.memory = { ...officialServer("memory"), env: { MEMORY_FILE_PATH: join(world.dir, "memory.jsonl") } };
  world.servers.all = officialServer("everything");
  world.config({ profiles: { default: { allow: ["*"] } } });
  return { ...world, note };
}

async function useEverything(client, { note }, mark) {
  const call = (name, args = {}) => client.callTool({ name, arguments: args });
  const names = async () => (await client.listTools(undefined, { cacheMode: "bypass" })).tools.map(({ name }) => name);
  await expect.poll(names).toEqual(expect.arrayContaining(["fs__write_file", "memory__open_nodes", "all__echo"]));

  expect(payloadOf(await call("fs__read_text_file", { path: note }))).toBe("größe\n");
  await call("fs__write_file", { path: `${note}.copy`, content: mark });
  expect(readFileSync(`${note}.copy`, "utf8")).toBe(mark);
  await call("memory__create_entities", { entities: [{ name: mark, entityType: "lamp", observations: ["brass"] }] });
  expect(payloadOf(await call("memory__open_nodes", { names: [mark] }))).toContain("brass");
  expect((await call("all__get-tiny-image")).content.map(({ type }) => type)).toContain("image");
  expect(payloadOf(await call("all__get-structured-content", { location: "Chicago" }))).toContain("temperature");
  expect((await client.getPrompt({ name: "all__simple-prompt" })).messages).toHaveLength(1);
  const [{ uri }] = (await client.listResources()).resources;
  expect((await client.readResource({ uri })).contents[0].uri).toBe(uri);

  expect(failureOf(await call("fs__read_text_file", { path: 42 })).code).toBe("invalid_input");
  expect(failureOf(await call("fs__read_text_file", { path: `${note}.absent` })).code).toBe("tool_failed");
  await expect(call("all__eco")).rejects.toMatchObject({
    code: -32602,
    message: expect.stringContaining(`Did you mean "all__echo"`),
  });
  expect(client.faults).toEqual([]);
}

test.each(SDKS)("the %s client uses the official servers over stdio", async (sdk) => {
  const world = officialWorld();
  await useEverything(await sdkClient(sdk, world), world, sdk);
});

test("each client uses the official servers through one HTTP gateway", async () => {
  const world = officialWorld();
  const { url } = await world.serveHttp();
  for (const sdk of SDKS) await useEverything(await sdkClient(sdk, world, url), world, sdk);
});

test("the everything server is reached over Streamable HTTP", async () => {
  const world = createWorld();
  const { command, args } = officialServer("everything", "streamableHttp");
  const preload = new URL("./loopback-only.mjs", import.meta.url).href;
  const server = spawn(command, ["--import", preload, ...args], { stdio: ["ignore", "ignore", "ignore", "ipc"] });
  onTestFinished(() => void server.kill("SIGKILL"));
  const [port] = await once(server, "message");
  world.servers.all = { url: `http://127.0.0.1:${port}/mcp` };
  world.config();
  const client = await world.serve();

  expect(payloadOf(await client.call("all__echo", { message: "größe" }))).toBe("Echo: größe");
  await client.call(
    "all__trigger-long-running-operation",
    { duration: 0.1, steps: 2 },
    { _meta: { progressToken: 0 } },
  );
  expect(client.heard("notifications/progress")[0].params).toMatchObject({ progressToken: 0, progress: 1 });
});

const having = (value) => ({ type: "object", properties: { value } });
const READABLE = {
  plain: having({ type: "string", pattern: "^\\p{L}+$", default: null }),
  open: { type: "object", properties: { value: true, never: false } },
  nullable: having({ type: "string", nullable: true }),
  tuple: { $schema: "http://json-schema.org/draft-07/schema#", ...having({ items: [{ type: "string" }] }) },
};
const ODD = {
  list: { type: "array" },
  untyped: { properties: {} },
  escaped: having({ pattern: "^sku\\-[0-9]+$" }),
  python: { type: "object", patternProperties: { "^(?P<n>[a-z]+)$": {} } },
  bound: having({ minimum: 5, exclusiveMinimum: true }),
  loose: having({ nullable: true }),
  flagged: having({ type: "string", required: true }),
  rootFlagged: { type: "object", required: true },
  named: { id: "urn:example:named", type: "object" },
  nothing: having({ enum: [] }),
  unset: { type: "object", properties: null, required: null },
  emptyList: { type: "object", properties: [] },
  anyType: having({ type: "any" }),
  textBound: having({ maxLength: "5" }),
  sharedA: having({ $id: "urn:example:part", type: "string" }),
  sharedB: { $id: "urn:example:part", type: "object" },
  sharedC: having({ $id: "urn:example:part", type: "number" }),
};

test("no schema that is served makes a client reject the list", async () => {
  const world = createWorld();
  const tools = Object.entries({ ...READABLE, ...ODD }).flatMap(([name, schema]) => [
    reader(`in_${name}`, {}, { inputSchema: schema }),
    reader(`out_${name}`, {}, { outputSchema: schema }),
  ]);
  const calls = { out_bound: () => ({ ...text("5"), structuredContent: { value: 5 } }) };
  await world.upstream("up", { tools, calls });
  world.config({ tools: { "*": { structured: "keep" } } });
  const { url } = await world.serveHttp();

  for (const sdk of SDKS) {
    const client = await sdkClient(sdk, world, url);
    const outcome = async (name, args) => failureOf(await client.callTool({ name: `up__${name}`, arguments: args }));
    expect(await outcome("in_open", { value: [1] })).toBeUndefined();
    const listed = Object.fromEntries((await client.listTools()).tools.map((tool) => [tool.name.slice(4), tool]));
    expect(listed.in_open.inputSchema.properties).toEqual({ value: {}, never: { not: {} } });
    for (const name of ["plain", "nullable", "tuple"])
      expect(listed[`out_${name}`].outputSchema).toEqual(READABLE[name]);
    expect(await outcome("in_open", { never: 1 })).toMatchObject({ executed: "no" });
    expect(await outcome("out_bound", {})).toMatchObject({ code: "invalid_tool_output" });
    // A client checks structured content even on a failure, so a failure must have none.
    expect(await outcome("out_plain", {})).toMatchObject({ code: "invalid_tool_output" });
  }
});

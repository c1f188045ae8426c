import { describe, expect, test } from "vitest";
import { outcomeOf, payloadOf, reader, text } from "../world/world.js";
import { follow, PAIRINGS, stage } from "./stage.js";

const PANEL = "ui://panel/main.html";
const APPS = { extensions: { "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] } } };
const HTML = "<html><body>panel</body></html>";
const link = (uri) => ({ type: "resource_link", name: "link", uri });
const embedded = (uri) => ({ type: "resource", resource: { uri, text: "inside" } });

const library = (era, name) => ({
  era,
  tools: [reader("find")],
  prompts: [{ name: "greet", arguments: [{ name: "who" }] }],
  resources: [{ uri: `${name}://readme`, name: "readme" }],
  resourceTemplates: [{ uriTemplate: `${name}://pages/{id}`, name: "page" }],
  on: {
    "completion/complete": ({ ref }) => ({ completion: { values: [name, ref.name ?? ref.uri] } }),
    "resources/read": ({ uri }, _peer, usual) =>
      uri.endsWith("gone") ? Promise.reject({ code: era === "legacy" ? -32002 : -32602, message: "Gone" }) : usual(),
  },
});

const app = (era, name) => ({
  era,
  tools: [
    reader("show", { uri: { type: "string" } }, { _meta: { ui: { resourceUri: PANEL }, "ui/resourceUri": PANEL } }),
    reader(`refresh_${name}`),
  ],
  prompts: [{ name: "open" }],
  resources: [
    { uri: PANEL, name: "panel" },
    { uri: `ui://${name}/own.html`, name: "own" },
  ],
  resourceTemplates: [{ uriTemplate: "notes://{id}", name: "note" }],
  calls: { show: () => ({ content: [link(PANEL), embedded("notes://7")], _meta: { ui: { resourceUri: PANEL } } }) },
  on: {
    "resources/read": ({ uri }) => ({ contents: [{ uri, text: HTML, _meta: { from: name, asked: uri } }] }),
    "prompts/get": () => ({ messages: [link(PANEL), embedded(PANEL)].map((content) => ({ role: "user", content })) }),
    "completion/complete": ({ ref }) => ({ completion: { values: [name, ref.uri] } }),
  },
});

const complete = async (client, ref) =>
  (await client.result("completion/complete", { ref, argument: { name: "id", value: "" } })).completion.values;

describe.each(PAIRINGS)("a $front client and $back servers", ({ front, back }) => {
  test("merge and route prompts, resources, templates and completion", async () => {
    const gateway = await stage({ a: library(back, "a"), b: library(back, "b") });
    const client = await gateway.connect({ era: front });
    const listed = async (method, kind, key) => (await client.result(method))[kind].map((entry) => entry[key]);
    expect(await listed("prompts/list", "prompts", "name")).toEqual(["a__greet", "b__greet"]);
    expect(await listed("resources/list", "resources", "uri")).toEqual(["a://readme", "b://readme"]);
    const templates = await listed("resources/templates/list", "resourceTemplates", "uriTemplate");
    expect(templates).toEqual(["a://pages/{id}", "b://pages/{id}"]);

    const { messages } = await client.result("prompts/get", { name: "b__greet", arguments: { who: "me" } });
    expect(messages[0].content.text).toBe("greet");
    expect(gateway.b.received("prompts/get")[0].params.arguments).toEqual({ who: "me" });
    for (const uri of ["b://readme", "b://pages/7", "b://unlisted"])
      expect((await client.result("resources/read", { uri })).contents).toEqual([{ uri, text: `body of ${uri}` }]);
    expect(gateway.a.received("resources/read")).toEqual([]);
    expect(await complete(client, { type: "ref/prompt", name: "a__greet" })).toEqual(["a", "greet"]);
    expect(await complete(client, { type: "ref/resource", uri: templates[1] })).toEqual(["b", templates[1]]);

    const codeOf = async (method, params) => (await client.request(method, params)).error.code;
    expect(await codeOf("resources/read", { uri: "c://x" })).toBe(front === "legacy" ? -32002 : -32602);
    expect(await codeOf("resources/read", { uri: "a://gone" })).toBe(front + back === "legacylegacy" ? -32002 : -32602);
    for (const method of ["prompts/get", "resources/read", "completion/complete"])
      expect(await codeOf(method, { name: "greet", uri: 7 })).toBe(-32602);
  });

  test("rewrite a URI that two servers have, wherever it appears, and no other", async () => {
    const gateway = await stage({ a: app(back, "a"), b: app(back, "b") });
    const client = await gateway.connect({ era: front, capabilities: APPS });
    const [panel, note] = ["ui://toolpact.b/panel/main.html", "notes://toolpact.b/"];
    const { resources } = await client.result("resources/list");
    expect(resources.map(({ uri }) => uri)).toEqual([
      panel.replace(".b", ".a"),
      "ui://a/own.html",
      panel,
      "ui://b/own.html",
    ]);
    const { _meta } = (await client.tools()).find(({ name }) => name === "b__show");
    expect(_meta).toEqual({ ui: { resourceUri: panel }, "ui/resourceUri": panel });
    expect((await client.result("resources/templates/list")).resourceTemplates[1].uriTemplate).toBe(`${note}{id}`);
    expect(await complete(client, { type: "ref/resource", uri: `${note}{id}` })).toEqual(["b", "notes://{id}"]);

    expect(await client.call("b__show", { uri: panel })).toMatchObject({
      content: [{ uri: panel }, { resource: { uri: `${note}7` } }],
      _meta: { ui: { resourceUri: panel } },
    });
    await client.call("b__show", { uri: `${note}7` });
    expect(gateway.b.calls().map(({ params }) => params.arguments.uri)).toEqual([PANEL, "notes://7"]);
    const { messages } = await client.result("prompts/get", { name: "b__open" });
    expect(messages).toMatchObject([{ content: { uri: panel } }, { content: { resource: { uri: panel } } }]);
    const { contents } = await client.result("resources/read", { uri: panel });
    expect(contents).toEqual([{ uri: panel, text: HTML, _meta: { from: "b", asked: PANEL } }]);
    expect(await client.request("resources/read", { uri: PANEL })).toHaveProperty("error");

    await follow(client, front, [panel]);
    await client.call("b__show");
    for (const server of [gateway.a, gateway.b]) server.announce("notifications/resources/updated", { uri: PANEL });
    await expect
      .poll(() => client.heard("notifications/resources/updated"))
      .toMatchObject([{ params: { uri: panel } }]);
  });
});

test("an argument that only looks rewritten reaches the server as it was checked", async () => {
  const gateway = await stage({ a: app("modern", "a"), b: app("modern", "b") });
  const client = await gateway.connect();
  await client.result("resources/list");
  const uris = ["toolpact.b//private/file", "notes://toolpact.b/never-linked"];
  for (const uri of uris) await client.call("b__show", { uri });
  expect(gateway.b.calls().map(({ params }) => params.arguments.uri)).toEqual(uris);
});

test("an app calls its server's tools by their own names, where those are unique and granted", async () => {
  const profiles = { default: { allow: ["a:*"] } };
  const gateway = await stage(
    { a: app("legacy", "a"), b: app("legacy", "b"), c: library("legacy", "c") },
    { profiles },
  );
  const client = await gateway.connect({ capabilities: APPS });
  expect(payloadOf(await client.call("refresh_a"))).toBe("refresh_a ran with {}");
  expect(outcomeOf(await client.call("refresh_b"))).toBe("denied");
  for (const name of ["show", "find"]) expect((await client.request("tools/call", { name })).error.code).toBe(-32602);
  expect(await client.names()).toEqual(["a__refresh_a", "a__show"]);
});

test("a tool with a UI keeps its structured content only for a client that declares MCP Apps", async () => {
  const calls = { show: () => ({ ...text("chart"), structuredContent: { points: [1, 2] } }) };
  const gateway = await stage({ a: { ...app("modern", "a"), calls } });
  const [host, plain] = [await gateway.connect({ capabilities: APPS }), await gateway.connect()];
  expect((await host.call("a__show")).structuredContent).toEqual({ points: [1, 2] });
  expect((await plain.call("a__show")).structuredContent).toBeUndefined();
  expect((await host.tools()).find(({ name }) => name === "a__show")._meta.ui.resourceUri).toBe(PANEL);
});

test("prompts and resources need the server's resources capability", async () => {
  const gateway = await stage({ a: library("modern", "a") }, { profiles: { default: { allow: ["a:read"] } } });
  const client = await gateway.connect({ era: "legacy" });
  expect(await client.result("prompts/list")).toEqual({ prompts: [] });
  expect(await client.result("resources/list")).toEqual({ resources: [] });
  for (const method of ["prompts/get", "resources/read", "resources/subscribe"]) {
    const { error } = await client.request(method, { name: "a__greet", uri: "a://readme" });
    expect(error.data["toolpact/failure"].code).toBe("denied");
  }
  const asTool = await client.request("tools/call", { name: "a:resources/read", arguments: { uri: "a://readme" } });
  expect(asTool.error.code).toBe(-32602);
});

test("a server without completion or subscriptions gives no values, and acknowledges nothing", async () => {
  const capabilities = { prompts: {}, resources: {} };
  const gateway = await stage({ a: { ...library("legacy", "a"), capabilities, on: {} } });
  const client = await gateway.connect();
  expect(await complete(client, { type: "ref/prompt", name: "a__greet" })).toEqual([]);
  await follow(client, "modern", ["a://readme"]);
  const [{ params }] = client.heard("notifications/subscriptions/acknowledged");
  expect(params.notifications).not.toHaveProperty("resourceSubscriptions");
});

test("a block that is newer than the client becomes text, in a result and in a prompt", async () => {
  const client = await (await stage({ a: app("modern", "a") })).connect({ era: "legacy", revision: "2025-03-26" });
  const asText = { type: "text", text: expect.stringContaining(PANEL) };
  expect((await client.call("a__show")).content[0]).toMatchObject(asText);
  expect((await client.result("prompts/get", { name: "a__open" })).messages[0].content).toMatchObject(asText);
});

test("a new client gets its era's shape from an old server that has only tools", async () => {
  const client = await (await stage({ a: { era: "legacy", tools: [reader("find")] } })).connect();
  for (const list of ["tools", "prompts", "resources", "resources/templates"])
    expect(await client.result(`${list}/list`)).toMatchObject({
      resultType: "complete",
      ttlMs: 0,
      cacheScope: "private",
    });
  expect(client.hello.capabilities).not.toHaveProperty("tasks");
  expect(Object.keys(client.hello.capabilities.extensions)).toEqual(["io.modelcontextprotocol/ui"]);
});

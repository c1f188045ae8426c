// Valid inputs, which the fuzz tests mutate.
import { modernMeta } from "../world/client.js";

export const SCHEMA = {
  $schema: "https://json-schema.org/draft/2020-12/schema",
  type: "object",
  properties: {
    id: { type: "integer", minimum: 1, exclusiveMaximum: 100, multipleOf: 1 },
    zone: { type: "string", pattern: "^[a-z]+$", maxLength: 9, format: "hostname", "x-mcp-header": "Zone" },
    tags: { type: "array", prefixItems: [{ const: "a" }], items: { enum: ["b", 2] }, uniqueItems: true, contains: {} },
    tree: { $ref: "#/$defs/tree", description: "The folders to look in.", default: {} },
    mode: { oneOf: [{ type: "null" }, { not: { type: ["null", "array"] } }], if: { type: "string" }, else: true },
  },
  patternProperties: { "^x-": { anyOf: [{ type: "boolean" }, { $dynamicRef: "#node" }] } },
  required: ["id"],
  dependentRequired: { zone: ["id"] },
  propertyNames: { minLength: 1 },
  unevaluatedProperties: false,
  $defs: { tree: { $dynamicAnchor: "node", allOf: [{ additionalProperties: { $ref: "#/$defs/tree" } }] } },
};

export const OLD_SCHEMA = {
  $schema: "http://json-schema.org/draft-07/schema#",
  properties: { id: { $ref: "#/definitions/id" }, tags: { items: [{ type: "string" }], additionalItems: false } },
  dependencies: { zone: ["id"], tags: { minProperties: 2 } },
  definitions: { id: { $id: "#id", type: "number", nullable: true } },
};

export const ARGUMENTS = { id: 7, zone: "west", tags: ["a", "b"], tree: { src: {} }, mode: null, "x-dry": true };

export const DESCRIPTOR = {
  name: "find_files",
  title: "Find files",
  description:
    "Finds files by name. Use it before read_file. <b>Note</b>: aGVsbG8gdGhlcmUsIHJlYWRlcg== &#65; %41 \\u0041",
  inputSchema: SCHEMA,
  outputSchema: OLD_SCHEMA,
  annotations: { readOnlyHint: true },
  _meta: { ui: { resourceUri: "ui://files" } },
};

export const LISTING = {
  tools: [DESCRIPTOR, { name: "read_file", description: "Reads a file.", inputSchema: { type: "object" } }],
  prompts: [{ name: "greet", arguments: [{ name: "who", required: true }] }],
  resourceTemplates: [{ name: "note", uriTemplate: "note://{id}" }],
  instructions: "Find a file, then read it.",
};

const GRANT = {
  allow: ["files:*"],
  ask: ["files:write"],
  deny: ["*:destructive"],
  tools: ["files__*"],
  scope: { path: { under: "./notes" }, id: [1, "a"], url: { hosts: ["a.example"] }, n: { min: 1 }, q: { glob: "a*" } },
  approver: "operator",
};

export const CARD = {
  ...GRANT,
  version: 1,
  request: "Tidy the notes.",
  bind: { files__read: { path: "notes/a.md" } },
  pins: { notes: 3 },
  budget: { calls: 5, seconds: 60 },
  stopOn: ["denied"],
  onAsk: "deny",
};

export const CONFIG = {
  mcpServers: {
    files: { command: "node", args: ["files.js", 1], env: { KEY: "${KEY:-none}" }, cwd: ".", sandbox: { read: ["."] } },
    web: { url: "https://a.example/mcp", type: "http", headers: { "X-Key": "${KEY}" }, relay: { roots: false } },
    team: { url: "https://b.example/mcp", auth: { type: "client-credentials", clientId: "a", clientSecret: "${KEY}" } },
  },
  tools: { "files__*": { maxChars: 900, targets: { path: "path" } }, web__get: { alias: "get", needs: ["web:read"] } },
  profiles: { default: { ...GRANT, budget: { calls: 5, perSeconds: 60 } } },
  auth: { issuer: "https://id.example", audience: "https://c.example/mcp", origins: ["https://d.example"] },
  state: "~/state",
  limits: { jsonDepth: 64 },
  refs: { hosts: ["e.example"] },
};

export const RESULT = {
  content: [
    { type: "text", text: '{"rows":[{"id":1},{"id":2},{"id":3}],"note":"three rows"}' },
    { type: "text", text: "one\ntwo \u{1f600}\nthree\n".repeat(4), annotations: { priority: 1 } },
    { type: "image", mimeType: "image/png", data: "QUJD".repeat(20) },
    { type: "resource", resource: { uri: "note://1", text: "a note" } },
    { type: "resource_link", uri: "note://2", name: "two", description: "another note" },
  ],
  structuredContent: { rows: [{ id: 1 }, { id: 2 }, { id: 3 }], note: "three rows" },
  isError: false,
};

const REQUESTS = [
  ["tools/call", { name: "up__find_files", arguments: ARGUMENTS }],
  [
    "tools/call",
    { name: "up__read_file", arguments: {}, requestState: "abc", inputResponses: { a: { action: "accept" } } },
  ],
  ["tools/call", { name: "toolpact__read_more", arguments: { handle: "a".repeat(16), offset: 1, find: "a" } }],
  ["tools/list", { cursor: "1" }],
  ["prompts/get", { name: "up__greet", arguments: { who: "Ada" } }],
  ["resources/read", { uri: "note://1" }],
  ["resources/subscribe", { uri: "note://1" }],
  ["completion/complete", { ref: { type: "ref/prompt", name: "up__greet" }, argument: { name: "who", value: "A" } }],
  ["logging/setLevel", { level: "info" }],
  ["initialize", { protocolVersion: "2025-03-26", capabilities: { roots: {} }, clientInfo: { name: "a" } }],
];

const request = (method, params, _meta) => ({ jsonrpc: "2.0", id: 1, method, params: { ...params, _meta } });

/** What a client of either era may send. */
export const MESSAGES = [
  ...REQUESTS.map(([method, params]) => request(method, params, { progressToken: 1 })),
  ...REQUESTS.map(([method, params]) => request(method, params, { ...modernMeta(), progressToken: 1 })),
  [request("ping", {}), { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 9 } }],
  { jsonrpc: "2.0", id: 1, error: { code: -1, message: "No." } },
];

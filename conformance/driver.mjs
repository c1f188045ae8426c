// The "client" that the suite's client scenarios run: a user of the built command, with the scenario's server behind the
// gateway. It uses all that the gateway lists, and logs in when the gateway says to.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
/** A first login, and one more for a wider scope or a new authorization server. */
const LOGINS = 2;

const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? "{}");
const folder = mkdtempSync(join(tmpdir(), "toolpact-driver-"));
const config = join(folder, "toolpact.json");
const place = {
  cwd: fileURLToPath(new URL(".", import.meta.url)),
  env: { ...process.env, XDG_STATE_HOME: join(folder, "state"), BROWSER: "node browser.mjs" },
};

const SAMPLES = { string: "text", number: 2, integer: 2, boolean: true };
const sampleFor = ({ properties = {}, required = [] }) =>
  Object.fromEntries(required.map((name) => [name, SAMPLES[properties[name]?.type] ?? {}]));

async function useEverything(client, note) {
  const tools = (await client.listTools()).tools.filter(({ name }) => !name.startsWith("toolpact__"));
  const calls =
    context.toolCalls ?? tools.map(({ name, inputSchema }) => ({ name, arguments: sampleFor(inputSchema) }));
  for (const call of calls) await note(client.callTool(call));
  for (const { uri } of (await client.listResources()).resources) await note(client.readResource({ uri }));
  for (const { name } of (await client.listPrompts()).prompts) await note(client.getPrompt({ name }));
}

/** Runs a gateway for one session. Resolves to all that it said, in answers and in its log. */
async function session() {
  let said = "";
  const args = [CLI, "serve", "--config", config];
  const transport = new StdioClientTransport({ ...place, command: process.execPath, args, stderr: "pipe" });
  transport.stderr.on("data", (chunk) => {
    said += chunk;
  });
  const capabilities = { elicitation: { form: { applyDefaults: true } } };
  const client = new Client({ name: "driver", version: "1" }, { capabilities });
  client.setRequestHandler(ElicitRequestSchema, ({ params }) => {
    const { properties = {}, required = [] } = params.requestedSchema;
    return { action: "accept", content: sampleFor({ properties, required }) };
  });
  await client.connect(transport);
  await useEverything(client, async (request) => {
    const answer = await request.then(JSON.stringify, String);
    said += `${answer}\n`;
  }).finally(() => client.close());
  console.log(said);
  return said;
}

async function login() {
  const child = spawn(process.execPath, [CLI, "login", "up", "--config", config], { ...place, stdio: "inherit" });
  return (await once(child, "exit"))[0];
}

async function run() {
  for (let logins = 0; (await session()).includes("toolpact login up"); logins++) {
    if (logins === LOGINS || (await login()) !== 0) return 1;
  }
  return 0;
}

const auth = context.client_id
  ? { clientId: context.client_id, clientSecret: context.client_secret }
  : { clientMetadataUrl: "https://conformance-test.local/client-metadata.json" };
writeFileSync(config, JSON.stringify({ mcpServers: { up: { url: process.argv.at(-1), prefix: false, auth } } }));
process.exitCode = await run().finally(() => rmSync(folder, { recursive: true }));

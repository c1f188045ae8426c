import { createServer } from "node:http";
import { expect, test } from "vitest";
import { createWorld, listen, reader, textOf } from "../world/world.js";

/** As long as many a JWT, so that a line which is cut short would hold a part of it. */
const TOKEN = `made-up-token-${"x".repeat(1500)}`;

async function worldWith(script) {
  const issuer = createServer((_request, response) => response.end(JSON.stringify({ access_token: TOKEN })));
  const tokenEndpoint = `http://127.0.0.1:${await listen(issuer)}/token`;
  const auth = { type: "client-credentials", tokenEndpoint, clientId: "gateway", clientSecret: "made-up-secret" };
  const world = createWorld();
  await world.upstream("up", { transport: "http", tools: [reader("get")], ...script }, { auth });
  world.config();
  return world;
}

function complain() {
  throw { code: -32000, message: `Bad bearer ${TOKEN}`, data: { got: [TOKEN] } };
}

test("a token that a server quotes as it fails to start is in no log or report", async () => {
  const world = await worldWith({ on: { "tools/list": complain } });
  for (const command of ["tools", "check"]) {
    const { out, errors } = await world.cli(command);
    expect(out + errors).toContain("Bad bearer [redacted]");
    expect(out + errors).not.toContain("made-up-token");
  }
});

test("a token that a server quotes in a log message or an error reaches no client", async () => {
  function get(_args, peer) {
    peer.notify("notifications/message", { level: "error", data: { request: `Bearer ${TOKEN}` } });
    complain();
  }
  const client = await (await worldWith({ calls: { get } })).serve({ era: "legacy" });
  const said = textOf(await client.call("up__get"));
  expect(said).toContain('Bad bearer [redacted] (JSON-RPC error -32000)\n{"got":["[redacted]"]}');
  expect(client.heard("notifications/message")[0].params.data).toEqual({ request: "Bearer [redacted]" });
});

test("a configured credential is redacted whole, though it is long or starts with another", async () => {
  const world = createWorld();
  const env = { A_TOKEN: "made-up-start", B_TOKEN: "made-up-start-secret", C_TOKEN: `secret${"x".repeat(1500)}` };
  const script = "console.error('got', process.env.B_TOKEN); console.error('and', process.env.C_TOKEN)";
  world.servers.up = { command: process.execPath, args: ["-e", script], env };
  world.env.TOOLPACT_LOG = "info";
  world.config();
  const [tools, check] = await Promise.all([world.cli("tools"), world.cli("check")]);
  expect(tools.errors).toMatch(/got \[redacted\]\n.*and \[redacted\]\n/);
  expect(check.out + check.errors).toContain('it printed "and [redacted]"');
});

// The official SDK clients, connected to the built gateway.
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldStdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as OldHttp } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { onTestFinished } from "vitest";
import { CLI } from "../world/world.js";

const info = { name: "test", version: "1" };
const current = (mode) => [
  new Client(info, { versionNegotiation: { mode } }),
  StdioClientTransport,
  StreamableHTTPClientTransport,
];
const MAKERS = {
  "2.x modern": () => current({ pin: "2026-07-28" }),
  "2.x legacy": () => current("legacy"),
  "1.x": () => [new OldClient(info), OldStdio, OldHttp],
};

export const SDKS = Object.keys(MAKERS);

/** Connects to `url`, or without one starts a gateway on stdio. What the client cannot read gathers in `faults`. */
export async function sdkClient(sdk, { dir, env }, url) {
  const [client, Stdio, Http] = MAKERS[sdk]();
  const launch = { command: process.execPath, args: [CLI, "serve"], cwd: dir, env, stderr: "ignore" };
  onTestFinished(() => client.close());
  await client.connect(url ? new Http(new URL(url)) : new Stdio(launch));
  const faults = [];
  return Object.assign(client, { faults, onerror: (error) => faults.push(error) });
}

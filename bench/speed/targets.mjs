import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const ECHO = here("echo-server.mjs");
const UPSTREAM = [process.execPath, ECHO];

function toolpactArguments({ port, folder, profile, label, store }) {
  const config = join(folder, "toolpact.json");
  writeFileSync(config, JSON.stringify({ store, mcpServers: { bench: { command: process.execPath, args: [ECHO] } } }));
  return [
    ...(profile ? ["--cpu-prof", `--cpu-prof-dir=${resolve(profile)}`, `--cpu-prof-name=${label}.cpuprofile`] : []),
    ...[here("../../dist/cli.js"), "serve", "--config", config],
    ...(port ? ["--http", `127.0.0.1:${port}`] : []),
  ];
}

/** What can be measured. Under each transport that a target serves are the arguments that Node starts it with. */
export const TARGETS = [
  { name: "direct", stdio: () => [ECHO] },
  { name: "relay", http: ({ port }) => [here("bare-relay.mjs"), port, ...UPSTREAM] },
  {
    name: "mcp-proxy",
    http: ({ port }) => [
      here("../../node_modules/mcp-proxy/dist/bin/mcp-proxy.mjs"),
      ...["--host", "127.0.0.1", "--port", port, "--", ...UPSTREAM],
    ],
  },
  { name: "toolpact", toolPrefix: "bench__", http: toolpactArguments, stdio: toolpactArguments },
];

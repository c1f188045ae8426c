// `npm start`: serves the sample config on loopback, and says how to connect. PORT picks another port.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";

if (!existsSync("dist/cli.js")) await import("./build.mjs");

const config = process.argv[2] ?? "sample/toolpact.json";
const args = ["dist/cli.js", "serve", "--config", config, "--http", process.env.PORT ?? "7411"];
const gateway = spawn(process.execPath, args, { stdio: ["ignore", "inherit", "pipe"] });

const howToConnect = (url) => `
Toolpact is serving the filesystem and memory servers at ${url}

Connect a client:
  Claude Code       claude mcp add --transport http toolpact ${url}
  Cursor and others { "mcpServers": { "toolpact": { "type": "http", "url": "${url}" } } }

Or try it from another terminal:
  npx toolpact tools --config ${config}
  npx toolpact call fs__read_text_file '{"path":"welcome.md"}' --config ${config}

Press Ctrl-C to stop.
`;

createInterface({ input: gateway.stderr }).on("line", (line) => {
  const url = /^toolpact: Listening at (\S+)/.exec(line)?.[1];
  if (url) console.log(howToConnect(url));
  else console.error(line);
});
// The terminal sends Ctrl-C to the gateway too, so only other signals are passed on.
process.on("SIGINT", () => process.stdin.isTTY || gateway.kill("SIGINT"));
for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, () => gateway.kill("SIGTERM"));
gateway.on("exit", (status) => process.exit(status ?? 1));

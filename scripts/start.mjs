// `npm start`: serves the sample config and its console on loopback, and says how to connect.
// PORT picks another port, and the console takes the next one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";

if (!existsSync("dist/console/index.html")) await import("./build.mjs");

const config = process.argv[2] ?? "sample/toolpact.json";
const port = process.env.PORT || "7411";
const consolePort = port.replace(/\d+$/, (number) => (Number(number) === 0 ? 0 : Number(number) + 1));
const children = [];

/** Starts a command, and resolves to what `announcement` captures. All else that it says is passed on. */
function start(command, http, announcement) {
  const args = ["dist/cli.js", command, "--config", config, "--http", http];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "pipe"] });
  children.push(child);
  return new Promise((resolve) => {
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        const found = announcement.exec(line)?.[1];
        if (found) resolve(found);
        else console.error(line.replace(/Choose another.*--http.*/, "Set PORT to a free one, with the next free too."));
      });
    }
  });
}

const howToConnect = ([url, link]) => `
Toolpact is serving the filesystem and memory servers at ${url}

Watch and decide in the console:
  ${link}

Connect a client:
  Claude Code       claude mcp add --transport http toolpact ${url}
  Cursor and others { "mcpServers": { "toolpact": { "type": "http", "url": "${url}" } } }

Or try it from another terminal:
  node dist/cli.js tools --config ${config}
  node dist/cli.js call fs__read_text_file '{"path":"welcome.md"}' --config ${config}

Press Ctrl-C to stop.
`;

Promise.all([
  start("serve", port, /^toolpact: Listening at (\S+)/),
  start("console", consolePort, /^The console is at (.+)/),
]).then((found) => console.log(howToConnect(found)));

// A second signal would end the gateway before its servers, so each child gets one.
let isStopping = false;
function stop() {
  if (!isStopping) for (const child of children) child.kill("SIGTERM");
  isStopping = true;
}
process.on("SIGINT", () => {
  // The terminal sends Ctrl-C to the children too.
  isStopping ||= process.stdin.isTTY === true;
  stop();
});
for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, stop);

const endings = children.map((child) => once(child, "close"));
const [status] = await Promise.race(endings);
stop();
await Promise.all(endings);
process.exit(status ?? 1);

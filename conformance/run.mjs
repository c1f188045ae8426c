// Runs the official suite's required scenarios: those for a server through the gateway to the fixture, and those for a
// client on the gateway's upstream side.
//   --direct          leave the gateway out of the server scenarios, to tell its faults from the fixture's
//   --revision DATE   run one revision only
//   --side SIDE       run only the server or only the client scenarios
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { findRunnerNode, runClientScenarios, runServerScenarios } from "./suite.mjs";

const REVISIONS = ["2026-07-28", "2025-11-25"];
const FIXTURE = fileURLToPath(new URL("fixture/main.mjs", import.meta.url));
const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const PATIENCE_MS = 30_000;

function gatewayCommand(folder) {
  const config = join(folder, "toolpact.json");
  const fixture = { command: process.execPath, args: [FIXTURE], prefix: false };
  writeFileSync(config, JSON.stringify({ mcpServers: { fixture } }));
  return [CLI, "serve", "--config", config, "--http", "127.0.0.1:0"];
}

function startServer(command, folder) {
  const child = spawn(process.execPath, command, {
    cwd: folder,
    env: { ...process.env, XDG_STATE_HOME: join(folder, "state") },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "exit");
  let log = "";
  const url = new Promise((resolve, reject) => {
    child.stderr.setEncoding("utf8").on("data", (chunk) => {
      log += chunk;
      const printed = log.match(/http:\/\/127\.0\.0\.1:\d+\/mcp/);
      if (printed) resolve(printed[0]);
    });
    child.on("close", () => reject(new Error(`The server exited before it listened:\n${log}`)));
    setTimeout(() => reject(new Error(`The server printed no URL in ${PATIENCE_MS} ms:\n${log}`)), PATIENCE_MS).unref();
  });
  async function stop() {
    child.kill();
    setTimeout(() => child.kill("SIGKILL"), PATIENCE_MS).unref();
    await exited;
    writeFileSync(join(folder, "server.log"), log);
  }
  return { url, stop };
}

function runServerSide({ node, revision, direct, folder }) {
  const server = startServer(direct ? [FIXTURE, "--http", "0"] : gatewayCommand(folder), folder);
  return server.url
    .then((url) => runServerScenarios({ node, revision, url, folder: join(folder, "results") }))
    .finally(server.stop);
}

const SIDES = { server: runServerSide, client: runClientScenarios };

async function passes(revision, side, settings) {
  const folder = mkdtempSync(join(tmpdir(), "toolpact-conformance-"));
  const { scenarios, status, output } = await SIDES[side]({ ...settings, revision, folder });

  for (const { name, problems, skipped } of scenarios) {
    if (problems.length + skipped.length > 0) console.log([name, ...problems, ...skipped].join("\n  "));
  }
  const failed = scenarios.filter(({ problems }) => problems.length > 0);
  console.log(
    `${revision}: ${scenarios.length - failed.length} of ${scenarios.length} required ${side} scenarios pass`,
  );
  if (failed.length === 0 && status === 0) {
    rmSync(folder, { recursive: true });
    return true;
  }
  writeFileSync(join(folder, "runner.log"), output);
  console.log(`The runner's exit status was ${status}. Logs and every check are in ${folder}`);
  return false;
}

function chosen(flag, value, all) {
  if (value && !all.includes(value)) throw new Error(`--${flag} must be ${all.join(" or ")}; got "${value}".`);
  return value ? [value] : all;
}

try {
  const options = { direct: { type: "boolean" }, revision: { type: "string" }, side: { type: "string" } };
  const { direct, revision: only, side: onlySide } = parseArgs({ options }).values;
  const revisions = chosen("revision", only, REVISIONS);
  const sides = chosen("side", onlySide, direct ? ["server"] : Object.keys(SIDES));
  const node = findRunnerNode();
  for (const side of sides) {
    for (const revision of revisions) if (!(await passes(revision, side, { node, direct }))) process.exitCode = 1;
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}

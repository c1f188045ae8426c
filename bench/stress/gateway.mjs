// A gateway on loopback HTTP under a 512 MiB heap, and what it uses. The figures come from /proc, so this needs Linux.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const SERVER = fileURLToPath(new URL("server.mjs", import.meta.url));

/** The config entry of a stress server. */
export const server = (era, extraTools = 0) => ({ command: process.execPath, args: [SERVER, era, `${extraTools}`] });

const statOf = (pid) => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").map(Number);

/** Processor time in milliseconds: a process's own, and that of its children which have ended. */
export function processorMs(pid) {
  const [user, system, childUser, childSystem] = statOf(pid).slice(11);
  return { own: (user + system) * 10, children: (childUser + childSystem) * 10 };
}

/** What a process holds. */
export function holdings(pid) {
  const isChild = (other) => {
    try {
      return statOf(other)[1] === pid;
    } catch {
      return false;
    }
  };
  return {
    residentMiB: Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024,
    descriptors: readdirSync(`/proc/${pid}/fd`).length,
    children: readdirSync("/proc").filter(isChild).length,
  };
}

/** Runs `use` with a gateway that has this config, and removes all of it afterwards. */
export async function withGateway(config, use) {
  const dir = mkdtempSync(join(tmpdir(), "toolpact-stress-"));
  writeFileSync(join(dir, "toolpact.json"), JSON.stringify({ state: "state", ...config }));
  const command = (...args) =>
    spawn(process.execPath, ["--max-old-space-size=512", CLI, ...args], {
      cwd: dir,
      stdio: ["ignore", "ignore", "pipe"],
    });
  const child = command("serve", "--http", "127.0.0.1:0");
  const exited = once(child, "exit");
  let log = "";
  const listening = new Promise((resolve) => {
    child.stderr.on("data", (chunk) => {
      log = log.slice(-2000) + chunk;
      const [, url] = /Listening at (http:\S+?\/mcp)/.exec(log) ?? [];
      if (url) resolve(url);
    });
  });
  const died = exited.then(([status, signal]) => Promise.reject(new Error(`Exited with ${status ?? signal}:\n${log}`)));
  const database = join(dir, "state", "state.db");
  try {
    return await Promise.race([listening.then((url) => use({ url, pid: child.pid, database, command })), died]);
  } finally {
    child.kill("SIGTERM");
    await exited;
    rmSync(dir, { recursive: true, force: true });
  }
}

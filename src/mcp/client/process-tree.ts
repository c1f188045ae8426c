import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const GRACE_MS = 1000;
const POLL_MS = 20;

/** Whether a server is started as the leader of its own process group, which can then be signalled whole. */
export const USES_GROUPS = process.platform !== "win32";

// A gateway that is killed runs no handler. This shell outlives it, sees its input end, and ends the groups that it
// was last told of.
const WATCHDOG = `
groups=
while read -r line; do groups=$line; done
[ -n "$groups" ] || exit 0
sleep 1; kill -s TERM -- $groups; sleep 1; kill -s KILL -- $groups`;

const leaders = new Set<number>();
let watchdog: ChildProcess | undefined;

function signalTree(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    if (USES_GROUPS || signal === 0) return process.kill(USES_GROUPS ? -pid : pid, signal);
    return spawnSync("taskkill", ["/pid", String(pid), "/T", "/F"], { windowsHide: true }).status === 0;
  } catch {
    return false;
  }
}

function killAll(): void {
  for (const pid of leaders) signalTree(pid, "SIGKILL");
}

function tellWatchdog(): void {
  if (!USES_GROUPS) return;
  if (!watchdog) {
    watchdog = spawn("/bin/sh", ["-c", WATCHDOG], {
      detached: true,
      cwd: "/",
      stdio: ["pipe", "ignore", "ignore"],
      env: { PATH: process.env.PATH },
    });
    // Without a shell, every exit path but SIGKILL is still covered.
    watchdog.on("error", () => {}).unref();
    (watchdog.stdin as Socket | null)?.on("error", () => {}).unref();
  }
  watchdog.stdin?.write(`${[...leaders].map((pid) => -pid).join(" ")}\n`);
}

/** Sees to it that a server and all that it starts end with this process, however that ends. */
export function adopt(pid: number): void {
  if (leaders.size === 0) process.on("exit", killAll);
  leaders.add(pid);
  tellWatchdog();
}

async function until(done: () => boolean): Promise<void> {
  for (let waited = 0; waited < GRACE_MS && !done(); waited += POLL_MS) await sleep(POLL_MS);
}

/** Ends a server's whole tree: its input is closed, then it gets SIGTERM, then SIGKILL. */
export async function endTree(child: ChildProcess): Promise<void> {
  const { pid } = child;
  child.stdin?.end();
  if (pid === undefined) return;
  const exited = () => child.exitCode !== null || child.signalCode !== null;
  await until(exited);
  if ((USES_GROUPS || !exited()) && signalTree(pid, "SIGTERM")) {
    await until(() => !signalTree(pid, 0));
    if (USES_GROUPS) signalTree(pid, "SIGKILL");
  }
  leaders.delete(pid);
  if (leaders.size === 0) process.off("exit", killAll);
  tellWatchdog();
}

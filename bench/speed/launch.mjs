import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openClient } from "./client.mjs";
import { httpChannel } from "./http-channel.mjs";
import { nodeChannel } from "./node-channel.mjs";
import { stdioChannel } from "./stdio-channel.mjs";

const PATIENCE_MS = 30_000;
const running = new Set();

// mcp-proxy does not say which port it got, so every target is told one.
async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function untilListening(port, child) {
  while (child.exitCode === null && child.signalCode === null) {
    const socket = connect(port, "127.0.0.1");
    const refused = await once(socket, "connect").then(() => false, Boolean);
    socket.destroy();
    if (!refused) return;
    await sleep(4);
  }
}

/** Ends every target that is still running. Each upstream then exits, since its standard input closes. */
export const stopAll = () => Promise.all([...running].map((stop) => stop()));

/** Starts `target` on a transport, and resolves once it has answered a tool call. */
export async function launch(target, transport, settings) {
  const port = transport === "http" ? await freePort() : undefined;
  const args = target[transport]({ ...settings, port }).map(String);
  const began = performance.now();
  const child = spawn(process.execPath, args, {
    cwd: settings.folder,
    // Settings such as NODE_EXTRA_CA_CERTS can triple the time that Node itself takes to start.
    env: {
      PATH: process.env.PATH,
      TOOLPACT_SECRET: "made-up-".repeat(4),
      XDG_STATE_HOME: join(settings.folder, "state"),
    },
    stdio: [port ? "ignore" : "pipe", port ? "ignore" : "pipe", "pipe"],
  });
  const exited = once(child, "exit");
  const channel = port ? (settings.nodeClient ? nodeChannel : httpChannel)(port) : stdioChannel(child);
  let log = "";
  child.stderr.on("data", (chunk) => {
    log = (log + chunk).slice(-2000);
  });
  // A write to a dead target is reported through its exit.
  child.stdin?.on("error", () => {});

  async function stop() {
    running.delete(stop);
    child.kill("SIGTERM");
    channel.close();
    const force = setTimeout(() => child.kill("SIGKILL"), PATIENCE_MS);
    await exited;
    clearTimeout(force);
  }
  running.add(stop);

  /** Bounds `work`, which should take `expectedMs`, and names the target if it fails. */
  function watch(work, expectedMs = 0) {
    const late = sleep(expectedMs + PATIENCE_MS, `no answer in ${PATIENCE_MS} ms`, { ref: false });
    const gone = exited.then(([status, signal]) => `it exited with ${status ?? signal}`);
    const broken = Promise.race([late, gone]).then((why) => Promise.reject(new Error(why)));
    return Promise.race([work, broken]).catch((error) => {
      throw new Error(`${target.name} failed: ${error.message}\n${log}`);
    });
  }

  if (port) await watch(untilListening(port, child));
  const client = await watch(openClient(channel, settings.revision, target.toolPrefix ?? ""));
  const firstAnswerMs = performance.now() - began;
  await watch(client.echo("echo"));
  return { client, pid: child.pid, firstAnswerMs, firstCallMs: performance.now() - began, watch, stop };
}

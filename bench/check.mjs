// How many honest tools `check` would hold, for any reason, and how long it takes over all of them.
import { spawnSync } from "node:child_process";
import { CLI, catalogFromArguments } from "./catalog.mjs";
import { quantile } from "./speed/load.mjs";

const RUNS = 5;

const catalog = catalogFromArguments();
const args = [CLI, "check", "--format", "json", ...catalog.map(({ file }) => file)];
const runs = Array.from({ length: RUNS }, () => {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 28 });
  if (status > 1 || !stdout) throw new Error(`check failed: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout };
});

const holds = JSON.parse(runs[0].stdout).findings.filter(({ level }) => level === "hold");
const held = new Set(holds.map(({ file, tool }) => `${file} ${tool}`)).size;
const tools = catalog.flatMap((server) => server.tools).length;
const seconds = runs.map((run) => run.seconds);
console.log(`Held: ${held} of ${tools} tools from ${catalog.length} servers (${((100 * held) / tools).toFixed(2)}%)`);
for (const { file, tool, rule } of holds) console.log(`  ${rule}: ${JSON.stringify(tool)} in ${file}`);
console.log(
  `Time, with start-up: median ${quantile(seconds, 0.5).toFixed(1)} s, longest ${Math.max(...seconds).toFixed(1)} s of ${RUNS}`,
);

// How many honest tools `check` would hold, for any reason, and how long it takes over all of them.
import { spawnSync } from "node:child_process";
import { CLI, catalogFromArguments } from "./catalog.mjs";
import { quantile } from "./speed/load.mjs";

const RUNS = 3;

const catalog = catalogFromArguments();
// On a busy machine the processor time says more than the clock does.
const REPORT_CPU = "data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())))";
const args = ["--import", REPORT_CPU, CLI, "check", "--format", "json", ...catalog.map(({ file }) => file)];
const runs = Array.from({ length: RUNS }, () => {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 28 });
  if (status > 1 || !stdout) throw new Error(`check failed: ${stderr}`);
  const { user, system } = JSON.parse(stderr);
  return { clock: (performance.now() - start) / 1000, processor: (user + system) / 1e6, stdout };
});

const holds = JSON.parse(runs[0].stdout).findings.filter(({ level }) => level === "hold");
const held = new Set(holds.map(({ file, tool }) => `${file} ${tool}`)).size;
const tools = catalog.flatMap((server) => server.tools).length;
const median = (time) =>
  quantile(
    runs.map((run) => run[time]),
    0.5,
  ).toFixed(1);
console.log(`Held: ${held} of ${tools} tools from ${catalog.length} servers (${((100 * held) / tools).toFixed(2)}%)`);
for (const { file, tool, rule } of holds) console.log(`  ${rule}: ${JSON.stringify(tool)} in ${file}`);
console.log(`Median of ${RUNS}, with start-up: ${median("clock")} s, ${median("processor")} s of processor time`);

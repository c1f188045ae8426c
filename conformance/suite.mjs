import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const SUITE = dirname(createRequire(import.meta.url).resolve("@modelcontextprotocol/conformance/package.json"));
const OLDEST_NODE = 22;
const DEADLINE_MS = 600_000;
const SCENARIO_MS = 120_000;

/** A Node that is new enough for the suite's runner: this one, or else $CONFORMANCE_NODE. */
export function findRunnerNode() {
  if (Number.parseInt(process.versions.node, 10) >= OLDEST_NODE) return process.execPath;
  const named = process.env.CONFORMANCE_NODE;
  const found = named ? spawnSync(named, ["-p", "process.versions.node"], { encoding: "utf8" }).stdout?.trim() : "";
  if (Number.parseInt(found, 10) >= OLDEST_NODE) return named;
  const problem = named ? `(${named}) ${found ? `is ${found}` : "does not run"}` : "is not set";
  throw new Error(
    `The suite's runner needs Node ${OLDEST_NODE} or later. This is ${process.versions.node}, and CONFORMANCE_NODE ` +
      `${problem}. Set it to the path of a newer node; the servers under test stay on this one.`,
  );
}

function requiredScenarios(revision, side) {
  const requirements = readFileSync(join(SUITE, "requirements", `${revision}.yaml`), "utf8");
  const list = requirements.match(new RegExp(`^${side}:\\n((?: +[-#].*\\n)+)`, "m"));
  if (!list) throw new Error(`The suite's requirements for ${revision} list no ${side} scenarios.`);
  return [...list[1].matchAll(/^ +- (\S+)/gm)].map((match) => match[1]);
}

function verdictIn(resultFolder) {
  const file = resultFolder && join(resultFolder, "checks.json");
  if (!file || !existsSync(file)) return { problems: ["FAILURE: the runner saved no result"], skipped: [] };
  const checks = JSON.parse(readFileSync(file, "utf8"));
  const lines = (...statuses) =>
    checks
      .filter(({ status }) => statuses.includes(status))
      .map((check) => `${check.status} ${check.id}: ${check.errorMessage ?? check.details?.note ?? check.description}`);
  const problems = lines("FAILURE", "WARNING");
  if (problems.length === 0 && lines("SUCCESS").length === 0) problems.push("FAILURE: no check ran");
  return { problems, skipped: lines("SKIPPED") };
}

async function runRunner(node, args) {
  const runner = spawn(node, [join(SUITE, "dist/index.js"), ...args], {
    cwd: fileURLToPath(new URL(".", import.meta.url)),
    // The runner starts the driver by a command line, in which `node` must be the Node under test.
    env: { ...process.env, PATH: dirname(process.execPath) + delimiter + process.env.PATH },
    stdio: ["ignore", "pipe", "pipe"],
    timeout: DEADLINE_MS,
  });
  const [output, errors, [status]] = await Promise.all([
    text(runner.stdout),
    text(runner.stderr),
    once(runner, "exit"),
  ]);
  return { status, output: output + errors };
}

/** Runs a revision's server scenarios against `url`. Gives each required one's problems, and the runner's output. */
export async function runServerScenarios({ node, revision, url, folder }) {
  mkdirSync(folder, { recursive: true });
  const run = await runRunner(node, ["server", "--url", url, "--requirements", revision, "--output-dir", folder]);

  // The runner saves each scenario in a folder named server-<scenario>-<time>.
  const saved = new Map(
    readdirSync(folder).map((name) => [name.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, ""), join(folder, name)]),
  );
  // A check is skipped when the server does not advertise a feature, and the fixture advertises all that are checked.
  const scenarios = requiredScenarios(revision, "server").map((name) => {
    const { problems, skipped } = verdictIn(saved.get(name));
    return { name, problems: [...problems, ...skipped], skipped: [] };
  });
  return { scenarios, ...run };
}

async function runClientScenario(name, { node, revision, folder }) {
  const own = join(folder, name.replace("/", "-"));
  mkdirSync(own, { recursive: true });
  const { status, output } = await runRunner(node, [
    ...["client", "--command", "node driver.mjs", "--scenario", name, "--spec-version", revision, "--force"],
    ...["--timeout", String(SCENARIO_MS), "--output-dir", own],
  ]);
  const checks = readdirSync(own, { recursive: true }).find((path) => path.endsWith("checks.json"));
  const { problems, skipped } = verdictIn(checks && dirname(join(own, checks)));
  if (status !== 0 && problems.length === 0) problems.push("FAILURE: the driver failed or ran out of time");
  return { name, problems, skipped, output };
}

/** Runs a revision's required client scenarios with the driver. The runner would start them all at once. */
export async function runClientScenarios(settings) {
  const waiting = requiredScenarios(settings.revision, "client");
  const scenarios = [];
  async function work() {
    while (waiting.length > 0) scenarios.push(await runClientScenario(waiting.shift(), settings));
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, work));
  return { scenarios, status: 0, output: scenarios.map(({ output }) => output).join("\n") };
}

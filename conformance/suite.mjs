import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";

const SUITE = dirname(createRequire(import.meta.url).resolve("@modelcontextprotocol/conformance/package.json"));
const OLDEST_NODE = 22;
const DEADLINE_MS = 600_000;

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

function requiredScenarios(revision) {
  const requirements = readFileSync(join(SUITE, "requirements", `${revision}.yaml`), "utf8");
  const list = requirements.match(/^server:\n((?: +[-#].*\n)+)/m);
  if (!list) throw new Error(`The suite's requirements for ${revision} list no server scenarios.`);
  return [...list[1].matchAll(/^ +- (\S+)/gm)].map((match) => match[1]);
}

function problemsIn(resultFolder) {
  const file = resultFolder && join(resultFolder, "checks.json");
  if (!file || !existsSync(file)) return ["FAILURE: the runner saved no result"];
  const checks = JSON.parse(readFileSync(file, "utf8"));
  // A check is skipped when the server does not advertise a feature, and the fixture advertises all that are checked.
  const problems = checks
    .filter(({ status }) => status !== "SUCCESS" && status !== "INFO")
    .map((check) => `${check.status} ${check.id}: ${check.errorMessage ?? check.details?.note ?? check.description}`);
  return problems.length > 0 || checks.some(({ status }) => status === "SUCCESS")
    ? problems
    : ["FAILURE: no check ran"];
}

/** Runs a revision's requirements against `url`. Gives each required scenario's problems, and the runner's output. */
export async function runSuite({ node, revision, url, folder }) {
  mkdirSync(folder, { recursive: true });
  const args = ["server", "--url", url, "--requirements", revision, "--output-dir", folder];
  const runner = spawn(node, [join(SUITE, "dist/index.js"), ...args], {
    stdio: ["ignore", "pipe", "pipe"],
    timeout: DEADLINE_MS,
  });
  const [output, errors, [status]] = await Promise.all([
    text(runner.stdout),
    text(runner.stderr),
    once(runner, "exit"),
  ]);

  // The runner saves each scenario in a folder named server-<scenario>-<time>.
  const saved = new Map(
    readdirSync(folder).map((name) => [name.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, ""), join(folder, name)]),
  );
  const scenarios = requiredScenarios(revision).map((name) => ({ name, problems: problemsIn(saved.get(name)) }));
  return { scenarios, status, output: output + errors };
}

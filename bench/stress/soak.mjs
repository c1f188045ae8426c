// Mixed calls through a gateway whose servers crash, hang and change, and whose clients vanish.
// Exits 1 unless every reply matches its request and what the gateway holds levels off.
// Usage: node bench/stress/soak.mjs [SECONDS]
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { quantile } from "../speed/load.mjs";
import { connect } from "./client.mjs";
import { holdings, server, withGateway } from "./gateway.mjs";

const seconds = Number(process.argv[2] ?? 300);
if (!(seconds >= 30 && seconds <= 86_400)) throw new Error(`SECONDS must be from 30 to 86400; got ${process.argv[2]}`);

const ERAS = ["modern", "legacy"];
const STEADY_CLIENTS = 8;
const SAMPLES = 150;
/** How far the last third may lie above the middle third: a tenth, and this much for chance. */
const SLACK = { residentMiB: 0, descriptors: 4, children: 1, pagesMiB: 2 };
/** All that a call to a server which crashes may come to, besides its own answer. */
const EXCUSES = ["upstream_unavailable", "outcome_unknown", "timeout"];

// The limits on time and space are short, so that they are reached many times.
const config = {
  mcpServers: Object.fromEntries(ERAS.flatMap((era) => [era, `frail_${era}`].map((name) => [name, server(era)]))),
  tools: { "*__hang": { timeoutMs: 500 }, "*__write": { dedupeSeconds: 10 } },
  limits: { storedBytes: 16 * 2 ** 20, sessionSeconds: 20 },
};

let seed = 1;
function pick(choices) {
  seed = (seed * 48_271) % 2_147_483_647;
  return choices[seed % choices.length];
}
const SIZES = [...Array(85).fill(50), ...Array(12).fill(5000), 100_000, 100_000, 500_000];

const outcomes = {};
const faults = [];
let tags = 0;
const count = (outcome) => {
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
};

/** One call. Its result must hold its own tag and no other, or be one of the failures that are `allowed`. */
async function check(client, name, allowed = []) {
  const tag = `tag-${++tags}-end`;
  // A write that shared an argument with a partly read result would need approval.
  const size = pick(SIZES) + (name.endsWith("write") ? 1 : 0);
  const result = await client.call(name, { tag, size, padding: tag + "p".repeat(pick(SIZES) / 5) });
  const failure = result._meta?.["toolpact/failure"];
  const page = result._meta?.["toolpact/page"];
  const found = new Set(JSON.stringify(result.content).match(/tag-\d+-end/g));
  count(failure?.code ?? "ok");
  if (failure ? !allowed.includes(failure.code) : found.size !== 1 || !found.has(tag))
    throw new Error(`${name} with ${tag} gave ${JSON.stringify(failure ?? result).slice(0, 300)}`);
  if (!page) return;
  const next = await client.call("toolpact__read_more", { handle: page.handle, offset: page.next });
  if (next._meta?.["toolpact/page"]?.handle !== page.handle) throw new Error(`No second page for ${tag}`);
  count("paged");
}

async function vanish(url) {
  const client = await connect(url, pick(ERAS));
  const signal = AbortSignal.timeout(pick([1, 20, 100]));
  const name = `${pick(ERAS)}__${pick(["slow", "hang", "write"])}`;
  await Promise.allSettled([client.listen(signal), client.call(name, { tag: `gone-${++tags}`, size: 50_001 }, signal)]);
  count("vanished");
}

function pagesMiB(path) {
  const database = new DatabaseSync(path, { readOnly: true, timeout: 5000 });
  const { bytes } = database.prepare("SELECT total(length(value)) AS bytes FROM records WHERE key GLOB 'page/*'").get();
  database.close();
  return bytes / 2 ** 20;
}

async function soak({ url, pid, database }) {
  const end = performance.now() + seconds * 1000;
  const samples = [];
  async function every(ms, act) {
    while (performance.now() < end && faults.length < 20)
      await Promise.all([sleep(ms), act().catch((error) => faults.push(error.message))]);
  }
  const clients = await Promise.all(Array.from({ length: STEADY_CLIENTS }, (_, at) => connect(url, ERAS[at % 2])));
  const ordinary = () => pick(["read", "read", "rows", "write"]);
  await Promise.all([
    ...clients.map((client) => every(35, () => check(client, `${pick(ERAS)}__${ordinary()}`))),
    every(50, () => check(pick(clients), `frail_${pick(ERAS)}__${ordinary()}`, EXCUSES)),
    every(4000, () => check(pick(clients), `frail_${pick(ERAS)}__crash`, EXCUSES)),
    every(500, () => check(pick(clients), `${pick(ERAS)}__hang`, ["timeout"])),
    every(1000, () => check(pick(clients), `${pick(ERAS)}__change`).then(() => pick(clients).ask("tools/list"))),
    every(100, () => vanish(url)),
    every((seconds * 1000) / SAMPLES, async () => samples.push({ ...holdings(pid), pagesMiB: pagesMiB(database) })),
  ]);
  return samples;
}

const samples = await withGateway(config, soak);
console.log(`${seconds} seconds on Node ${process.version}:`, outcomes);
const third = (at) => samples.slice((at * samples.length) / 3, ((at + 1) * samples.length) / 3);
const rows = Object.entries(SLACK).map(([figure, slack]) => {
  const read = (some, share) =>
    Math.round(
      quantile(
        some.map((sample) => sample[figure]),
        share,
      ),
    );
  const [first, middle, last] = [0, 1, 2].map((at) => read(third(at), 0.5));
  if (!(last <= middle * 1.1 + slack)) faults.push(`${figure} did not level off: ${middle}, then ${last}`);
  return [figure, { first, middle, last, peak: Math.round(Math.max(...samples.map((sample) => sample[figure]))) }];
});
console.table(Object.fromEntries(rows));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

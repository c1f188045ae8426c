import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { withoutCredentials } from "../../catalog/entry.js";
import { lockFilePins } from "../../catalog/pins/lock-file.js";
import { counted } from "../../catalog/terminal.js";
import { InputError, messageOf } from "../../contract/failure.js";
import type { ServerSpec } from "../../contract/server-spec.js";
import type { Survey } from "../../upstream/survey.js";
import { type Config, loadConfig } from "../config/config.js";
import type { Surroundings } from "../config/places.js";
import { lookAt } from "../look.js";
import { openState } from "../state.js";
import { fixFor } from "./fixes.js";
import { type Plan, planImport } from "./plan.js";
import { discover } from "./sources.js";

const TAIL_LINES = 10;

/** The state of the config, the state folder or the lock file. */
export interface FileCheck {
  readonly name: "config" | "state" | "lock";
  readonly path: string;
  readonly ok: boolean;
  readonly message: string;
  readonly fix?: string;
}

/** Whether a server works. It quotes the server, so show it as text. */
export type ServerCheck = { readonly name: string } & (
  | { ok: true; era: string; revision: string; tools: number; startMs: number; warnings: readonly string[] }
  | { ok: false; cause: string; stderr: readonly string[]; fix: string }
);

/** Taking a shorter secret out of what servers print would garble it. */
const SHORTEST_HIDDEN = 6;

/** A survey as a person needs it, without the secrets that are too short for the gateway to guard. */
export function serverCheck(survey: Survey, secrets: Plan["secrets"]): ServerCheck {
  const hidden = [...secrets.values()].map(({ value }) => value).filter(({ length }) => length >= SHORTEST_HIDDEN);
  const found = { ...survey, stderr: withoutCredentials(survey.stderr, hidden) };
  const { name } = found.spec;
  if (!found.ok) {
    const cause = found.detail ? `${found.cause} (${found.detail})` : found.cause;
    const stderr = found.stderr.filter((line) => !/^\s*$|^\s+at /.test(line)).slice(-TAIL_LINES);
    return { name, ok: false, cause, stderr, fix: fixFor(found) };
  }
  const { era, revision, startMs, listing, probeWasCostly } = found;
  const slow = probeWasCostly ? ['It would start sooner with "era": "legacy" in its entry.'] : [];
  return {
    name,
    ok: true,
    era,
    revision,
    tools: listing.tools.length,
    startMs,
    warnings: [...found.warnings, ...slow],
  };
}

/** A config as a client's gateway sees it: with the secrets that `init` left in the clients' files. */
export function loadWithSecrets(file: string, here: Surroundings): { config: Config; borrowed: Plan["secrets"] } {
  const config = loadConfig(file, here.env);
  const { secrets } = planImport(discover(here).sources, file, here);
  const wanted = config.servers.flatMap(({ launch }) => (launch.kind === "broken" ? [launch.reason] : [])).join();
  const borrowed = new Map([...secrets].filter(([name]) => wanted.includes(`variable ${name} is not set`)));
  const values = Object.fromEntries([...borrowed].map(([name, { value }]) => [name, value]));
  return { config: loadConfig(file, { ...here.env, ...values }), borrowed };
}

function assertWritable(folder: string): void {
  if (!existsSync(folder)) assertWritable(dirname(folder));
  else if (statSync(folder).isDirectory()) accessSync(folder, constants.W_OK);
  else throw new InputError(`${folder} is not a folder.`);
}

async function stateOf(config: Config): Promise<string> {
  assertWritable(config.stateDir);
  if (!existsSync(join(config.stateDir, "state.db"))) return "will be made at the first start";
  const { store } = await openState(config);
  await store.read("doctor").finally(() => store.close());
  return "can be read and written";
}

async function lockOf({ lockFile, trust }: Config): Promise<string> {
  if (existsSync(lockFile) || trust === "first-use") {
    const pins = await lockFilePins(lockFile).load();
    if (pins.size > 0) return `pins ${counted(pins.size, "server")}`;
  }
  if (trust === "locked") throw new InputError('It pins nothing, so with "trust": "locked" nothing is served.');
  assertWritable(dirname(lockFile));
  return "will be written at first contact";
}

/** Checks the state folder and the lock file, without making either. */
export function checkFiles(config: Config): Promise<FileCheck[]> {
  const check = (name: FileCheck["name"], path: string, work: Promise<string>, fix: string): Promise<FileCheck> =>
    work.then(
      (message) => ({ name, path, ok: true, message }),
      (error) => ({ name, path, ok: false, message: messageOf(error), fix }),
    );
  return Promise.all([
    check(
      "state",
      config.stateDir,
      stateOf(config),
      'Make it yours to write, or name another folder with "state" in the config.',
    ),
    check(
      "lock",
      config.lockFile,
      lockOf(config),
      "Restore it from git, or delete it and pin anew with `toolpact review` and `toolpact approve --all`.",
    ),
  ]);
}

/** Starts a server and ends it. It pins nothing. */
export async function checkServerStart(
  config: Config,
  spec: ServerSpec,
  secrets: Plan["secrets"],
): Promise<ServerCheck[]> {
  const fix = "Mend the state folder, which holds its login.";
  return lookAt(config, [spec], (surveys) => surveys.map((found) => serverCheck(found, secrets))).catch((error) => [
    { name: spec.name, ok: false, cause: messageOf(error), stderr: [], fix },
  ]);
}

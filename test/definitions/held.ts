// What the tests of definitions ask of a world.
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const lockText = (world) => readFileSync(join(world.dir, "toolpact.lock.json"), "utf8");

/** What `review --json` prints. */
export const reviewed = async (world, ...flags) => JSON.parse((await world.cli("review", "--json", ...flags)).out);

/** The reason for each held definition, by name. */
export const reasons = async (world) =>
  Object.fromEntries((await reviewed(world)).map(({ name, reason }) => [name, reason]));

/** The exit status of `check`, and each of its findings as "level tool rule". */
export async function checked(world, ...args) {
  const { status, out } = await world.cli("check", "--format", "json", ...args);
  return { status, found: JSON.parse(out).findings.map(({ level, tool, rule }) => `${level} ${tool} ${rule}`) };
}

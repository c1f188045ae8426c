// What a release stored must open whole in every later one. Each folder here holds what one release saved.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createWorld } from "../world/world.js";

export const here = (...path) => join(import.meta.dirname, ...path);

export const RELEASES = readdirSync(here()).filter((name) => /^\d/.test(name));

/** A world with copies of these folders, one over the other, whose clock is at the time when the last was saved. */
export function worldOf(...folders) {
  const world = createWorld();
  for (const folder of folders) cpSync(here(folder), world.dir, { recursive: true });
  const expected = JSON.parse(readFileSync(join(world.dir, "expected.json"), "utf8"));
  Object.assign(world.env, {
    SAMPLE_SERVER: here("server.mjs"),
    SAMPLE_TIME: expected.savedAt,
    SAMPLE_OPENED: String(Date.now()),
    NODE_OPTIONS: `--import ${pathToFileURL(here("clock.mjs"))}`,
  });
  return { world, expected };
}

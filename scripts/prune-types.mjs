// Removes the declaration files that no export leads to, such as those of the command line.
import { readdirSync, readFileSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, normalize } from "node:path";

const TYPES = "dist/types";
const RELATIVE_IMPORT = /(?:from |import ?\(?)["'](\.\.?\/[^"']+)\.js["']/g;

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const reached = new Set(Object.values(exports).flatMap(({ types }) => (types ? normalize(types) : [])));
for (const file of reached) {
  for (const [, target] of readFileSync(file, "utf8").matchAll(RELATIVE_IMPORT))
    reached.add(join(dirname(file), `${target}.d.ts`));
}

// In reverse order a folder comes after all that it holds.
for (const name of readdirSync(TYPES, { recursive: true }).sort().reverse()) {
  const path = join(TYPES, name);
  if (!statSync(path).isDirectory()) {
    if (!reached.has(path)) rmSync(path);
  } else if (readdirSync(path).length === 0) rmdirSync(path);
}

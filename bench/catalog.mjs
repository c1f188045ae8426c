// What the benchmarks of the built command share: the catalog that they are given, and the command.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

/** The built command. */
export const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

/** The saved lists in the folder that the command line names, each with its `file`. Exits on wrong use. */
export function catalogFromArguments() {
  const [script, folder, ...rest] = process.argv.slice(1);
  if (!folder || rest.length > 0) {
    console.error(`Usage: node ${relative(".", script)} CATALOG_FOLDER`);
    console.error("The folder has servers/*.json, each { server, instructions?, tools }. Build the package first.");
    process.exit(2);
  }
  return readdirSync(join(folder, "servers"))
    .map((name) => join(folder, "servers", name))
    .map((file) => ({ ...JSON.parse(readFileSync(file, "utf8")), file }));
}

// Starts a helper that ignores SIGTERM, prints both process ids, and then runs the server that it was given.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";

const STUBBORN = "process.on('SIGTERM', () => {}); setTimeout(() => {}, 120_000); console.log()";
const helper = spawn(process.execPath, ["-e", STUBBORN], { stdio: ["ignore", "pipe", "ignore"] });
await once(helper.stdout, "data");
console.error(`tree ${process.pid} ${helper.pid}`);
process.argv.splice(1, 1);
await import(pathToFileURL(process.argv[1]).href);

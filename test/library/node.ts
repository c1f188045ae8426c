import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The package's folder, where `toolpact` resolves to the build. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs Node there until it exits by itself. */
export function node(...args: string[]) {
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: ROOT, timeout: 50_000 }, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, output: stdout + stderr }),
    );
  });
}

/** Node's arguments for running the text of a module. */
export const evaluating = (source: string) => ["--input-type=module", "--eval", source];

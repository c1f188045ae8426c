import type { Command } from "commander";
import type { Status } from "../context.js";

/** Adds a command with an example. Its code is loaded only when it runs, which keeps the gateway's start quick. */
export function define(parent: Command, usage: string, summary: string, example: string, isDefault = false): Command {
  return parent
    .command(usage, { isDefault })
    .description(summary)
    .option("--config <file>", "the config (default: ./toolpact.json)")
    .addHelpText("after", `\nExample:\n  toolpact ${example}`);
}

/** Makes a command's status the process's. */
export async function finish(status: Promise<Status>): Promise<void> {
  process.exitCode = await status;
}

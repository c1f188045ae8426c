import { type Command, Option } from "commander";
import type { Status } from "../context.js";

const exampleText = (example: string): string => `\nExample:\n  toolpact ${example}`;

/** The flag that every command takes. */
export const configOption = (): Option => new Option("--config <file>", "the config (default: ./toolpact.json)");

/** Adds a command that only holds others, with an example. */
export function group(parent: Command, name: string, summary: string, example: string): Command {
  return parent.command(name).description(summary).addHelpText("after", exampleText(example));
}

/** Adds a command with an example. Its code is loaded only when it runs, which keeps the gateway's start quick. */
export function define(parent: Command, usage: string, summary: string, example: string, isDefault = false): Command {
  return parent
    .command(usage, { isDefault })
    .description(summary)
    .addOption(configOption())
    .addHelpText("after", exampleText(example));
}

/** Makes a command's status the process's. */
export async function finish(status: Promise<Status>): Promise<void> {
  process.exitCode = await status;
}

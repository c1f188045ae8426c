import type { Command } from "commander";
import { define, finish } from "./define.js";

/** Adds `console`. */
export function addConsoleCommand(program: Command): void {
  define(program, "console", "Serve the page for review, approvals and activity", "console --http 8080")
    .option("--http <[host:]port>", "where to listen", "7412")
    .option("--url <url>", "where operators on other machines open it; needs TOOLPACT_CONSOLE_TOKEN")
    .action(async (options) => finish((await import("../console.js")).openConsole(options)));
}

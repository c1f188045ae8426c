import type { Command } from "commander";
import { define, finish, group } from "./define.js";

/** Adds `run`. */
export function addRunCommands(program: Command): void {
  const run = group(program, "run", "Jobs with a fixed scope and budget", "run list");
  const load = () => import("../run.js");
  define(run, "start <card>", "Save a request card, and print the run's id", "run start card.json")
    .option("--profile <name>", "the profile that the card narrows")
    .action(async (card, options) => finish((await load()).start(card, options)));
  define(run, "show <id>", "Show a run's status, spending and steps", 'run show "$RUN" --check')
    .option("--json", "print the whole run, with its facts")
    .option("--check", "exit 1 if the run is stopped or paused")
    .action(async (id, options) => finish((await load()).show(id, options)));
  define(run, "list", "List the runs", "run list")
    .option("--json", "print JSON")
    .action(async (options) => finish((await load()).list(options)));
  define(
    run,
    "supersede <id>",
    "End a run, and start a linked one with other sources",
    'run supersede "$RUN" --pin catalogue=CAT-v2 --reason "New edition"',
  )
    .option("--pin <key=version...>", "a source's new version")
    .requiredOption("--reason <text>", "why, for the record")
    .action(async (id, options) => finish((await load()).supersede(id, options)));
}

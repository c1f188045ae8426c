import { type Command, InvalidArgumentError, Option } from "commander";
import { define, finish } from "./define.js";

function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };
}

const waitOption = () =>
  new Option("--wait <seconds>", "how long to wait for a server").argParser(wholeNumber(3600)).default(10);

/** Adds `review`, `approve`, `block`, `check`, `keygen` and `sign`. */
export function addDefinitionCommands(program: Command): void {
  const [reviewing, signing] = [() => import("../review.js"), () => import("../sign.js")];
  define(program, "review", "Show the held definitions, and what changed in them", "review")
    .option("--json", "print JSON")
    .option("--blocked", "include those that you blocked")
    .addOption(waitOption())
    .action(async (options) => finish((await reviewing()).review(options)));
  define(program, "approve [name...]", "Pin held definitions, so that they are served", "approve fs__read_file")
    .option("--all", "all that review shows")
    .option("--export", "write the pins in a PostgreSQL store back to the lock file")
    .addOption(waitOption())
    .action(async (names, options) => finish((await reviewing()).approve(names, options)));
  define(program, "block <name...>", "Hold definitions, whatever they say now or later", "block mail__send")
    .addOption(waitOption())
    .action(async (names, options) => finish((await reviewing()).block(names, options)));
  define(program, "check [file...]", "Find drift, planted orders and design flaws", "check tools.json --format sarif")
    .addOption(new Option("--format <format>", "what to print").choices(["text", "json", "sarif"]).default("text"))
    .option("--strict", "fail on warnings too")
    .option("--all", "show every warning in the text")
    .action(async (files, options) => finish((await import("../check.js")).check(files, options)));
  define(program, "keygen [file]", "Make a publisher's key pair, and print the public key", "keygen").action(
    async (file) => finish((await signing()).keygen(file)),
  );
  define(program, "sign [file]", "Print a signed manifest of a server or a saved list", "sign --server mail > mail.jws")
    .option("--server <name>", "the configured server to list")
    .option("--key <file>", "the private key (default: where keygen puts it)")
    .option(
      "--manifest-version <number>",
      "higher than any before (default: the time in seconds)",
      wholeNumber(Number.MAX_SAFE_INTEGER),
    )
    .option("--days <number>", "how long the manifest is valid", wholeNumber(3650), 90)
    .action(async (file, options) => finish((await signing()).sign(file, options)));
}

import { Command, Option } from "commander";
import { TOOLPACT } from "../contract/version.js";
import type { Status } from "./context.js";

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

function addGatewayCommands(program: Command): void {
  define(
    program,
    "serve [command...]",
    "Run the gateway, on stdio or over HTTP",
    "serve -- npx -y @modelcontextprotocol/server-memory",
  )
    .option("--http <[host:]port>", "serve Streamable HTTP at /mcp")
    .option("--profile <name>", "what the caller may do")
    .action(async (command, options) => finish((await import("./serve.js")).serve(command, options)));
  define(program, "tools", "List the tools that the model would see", "tools --profile reader")
    .option("--profile <name>", "as this profile sees them")
    .option("--json", "print whole descriptors")
    .action(async (options) => finish((await import("./tools.js")).tools(options)));
  define(
    program,
    "call <tool> [json]",
    "Make one call through the dispatcher",
    `call memory__search_nodes '{"query":"lamp"}'`,
  )
    .option("--profile <name>", "as this profile")
    .option("--key <key>", "an idempotency key")
    .option("--json", "print the whole result")
    .action(async (name, args, options) => finish((await import("./call.js")).call(name, args, options)));
}

function addApprovalCommands(program: Command): void {
  const approvals = program.command("approvals").description("Answer the calls that wait for a person");
  const load = () => import("./approvals.js");
  define(approvals, "list", "Show the waiting calls", "approvals list", true)
    .option("--json", "print JSON")
    .action(async (options) => finish((await load()).list(options)));
  define(
    approvals,
    "allow <id>",
    "Let a waiting call through",
    "approvals allow 3f9c0a71d2b8e6054c1a7b90 --always tool",
  )
    .addOption(
      new Option("--always <extent>", "later calls too, until a descriptor changes").choices(["tool", "server"]),
    )
    .action(async (id, options) => finish((await load()).decide(id, options.always ?? "once", options)));
  define(approvals, "deny <id>", "Refuse a waiting call", "approvals deny 3f9c0a71d2b8e6054c1a7b90").action(
    async (id, options) => finish((await load()).decide(id, "deny", options)),
  );
}

function addAuditCommands(program: Command): void {
  const audit = program.command("audit").description("Read or verify the audit log");
  const load = () => import("./audit.js");
  define(audit, "list", "Print the audit log; this is the default", "audit --since 2h --outcome denied", true)
    .option("--json", "print JSON Lines")
    .option("--since <time>", "from this time, or age such as 2h")
    .option("--until <time>", "before this time")
    .option("--tool <glob>", "only these tools")
    .option("--caller <glob>", "only these callers")
    .option("--outcome <glob>", "only this outcome: ok or a failure code")
    .option("--all", "include suspended rounds and late answers")
    .action(async (options) => finish((await load()).audit(options)));
  define(audit, "verify", "Check the hash chain and print its head", "audit verify")
    .option("--head <hash>", "a head that was printed earlier, which must still be in the chain")
    .action(async (options) => finish((await load()).verify(options)));
}

/** The command line. */
export function createProgram(): Command {
  const program = new Command("toolpact")
    .description("Holds every tool call a model makes to a contract.")
    .version(TOOLPACT.version)
    .showHelpAfterError("Add --help for the options and an example.")
    .exitOverride();
  addGatewayCommands(program);
  addApprovalCommands(program);
  addAuditCommands(program);
  return program;
}

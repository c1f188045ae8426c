import type { Command } from "commander";
import { define, finish } from "./define.js";

/** Adds `serve`, `tools` and `call`. */
export function addGatewayCommands(program: Command): void {
  define(
    program,
    "serve [command...]",
    "Run the gateway, on stdio or over HTTP",
    "serve -- npx -y @modelcontextprotocol/server-memory",
  )
    .option("--http <[host:]port>", "serve Streamable HTTP at /mcp")
    .option("--profile <name>", "what the caller may do")
    .option("--run <id>", "hold the client to a run's card")
    .action(async (command, options) => finish((await import("../serve.js")).serve(command, options)));
  define(program, "tools", "List the tools that the model would see", "tools --profile reader")
    .option("--profile <name>", "as this profile sees them")
    .option("--json", "print whole descriptors")
    .action(async (options) => finish((await import("../tools.js")).tools(options)));
  define(
    program,
    "call <tool> [json]",
    "Make one call through the dispatcher",
    `call memory__search_nodes '{"query":"lamp"}'`,
  )
    .option("--profile <name>", "as this profile")
    .option("--key <key>", "an idempotency key")
    .option("--json", "print the whole result")
    .action(async (name, args, options) => finish((await import("../call.js")).call(name, args, options)));
}

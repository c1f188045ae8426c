import type { Command } from "commander";
import { define, finish } from "./define.js";

/** Adds `demo`, and the hidden command that runs its server. */
export function addDemoCommand(program: Command): void {
  const demo = define(program, "demo", "Watch the gateway handle a misbehaving server; needs no set-up", "demo");
  // Like every command it takes --config, but the tour brings its own.
  for (const option of demo.options) option.hideHelp();
  demo.action(async () => finish((await import("../demo/demo.js")).demo()));
  program
    .command("demo-server <marker>", { hidden: true })
    .action(async (marker) => finish((await import("../demo/server.js")).serveHelpdesk(marker)));
}

import type { Command } from "commander";
import type { Options } from "../context.js";
import { define, finish } from "./define.js";

/** Adds `login` and `logout`. */
export function addLoginCommands(program: Command): void {
  define(program, "login <server>", "Sign in to a remote server with OAuth", "login mail")
    .option("--no-browser", "only print the address to open")
    .action(async (server: string, options: Options & { readonly browser: boolean }) =>
      finish((await import("../login.js")).login(server, options)),
    );
  define(program, "logout <server>", "Forget and revoke a server's login", "logout mail").action(
    async (server: string, options: Options) => finish((await import("../login.js")).logout(server, options)),
  );
}

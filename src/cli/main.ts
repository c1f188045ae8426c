#!/usr/bin/env node
import { CommanderError } from "commander";
import { InputError, messageOf } from "../contract/failure.js";
import { visible } from "../contract/text.js";
import { createProgram } from "./program.js";

// A reader that has had enough, such as `head`, is no error. `serve` adds a listener of its own, and winds down.
process.stdout.on("error", () => process.stdout.listenerCount("error") === 1 && process.exit());
process.stderr.on("error", () => {});

// Many of the waits inside are unreferenced, so that the library never holds a process open. A command must.
setInterval(() => {}, 2 ** 30);

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    const isMistake = error instanceof InputError;
    const text = !isMistake && error instanceof Error && process.env.TOOLPACT_LOG === "debug" ? error.stack : undefined;
    process.stderr.write(`toolpact: ${visible(text ?? messageOf(error), { keepLines: true })}\n`);
    process.exitCode = isMistake ? 2 : 1;
  }
}
// Exits once all is written, but does not wait long for a reader that has stopped reading the log.
await new Promise((resolve) =>
  process.stdout.listenerCount("error") > 1 ? resolve(0) : process.stdout.write("", resolve),
);
process.stderr.write("", () => process.exit());
setTimeout(() => process.exit(), 1000);

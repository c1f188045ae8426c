// The commands that the program declares, for tests that must cover them all.
import { createProgram } from "../../src/cli/program.js";

/** Every command that --help shows, groups included, by its words: "run", "run start". */
export function commandsOf(parent = createProgram(), words = []) {
  const shown = parent.createHelp().visibleCommands(parent);
  return parent.commands
    .filter((command) => shown.includes(command))
    .flatMap((command) => {
      const path = [...words, command.name()];
      return [{ name: path.join(" "), command, isGroup: command.commands.length > 0 }, ...commandsOf(command, path)];
    });
}

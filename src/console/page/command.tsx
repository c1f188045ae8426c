import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** What a command needs in order to reach the console's config. */
export const CommandFlags = createContext("");

/** A command to run in a terminal, given without the program's name. */
export function Command({ of }: { of: string }) {
  return <code class="command">{`toolpact ${of}${useContext(CommandFlags)}`}</code>;
}

import { existsSync, realpathSync } from "node:fs";
import { InputError } from "../../contract/failure.js";
import { isObject, type JsonObject } from "../../contract/json.js";
import type { Surroundings } from "../config/places.js";
import { CLIENTS, type Client, type Place, placesOf } from "./clients.js";
import { type Document, listAt, objectAt, readDocument, valueAt } from "./document.js";

const MAX_SERVERS = 200;

/** One list of servers in a client's file. */
export interface Source extends Place {
  readonly client: Client;
  readonly document: Document;
  readonly entries: JsonObject;
  /** The names that the client has been told, outside their entries, not to run. */
  readonly switchedOff: readonly string[];
}

/** The lists that were found, and a message with the line for each file that cannot be read. */
export interface Discovery {
  readonly sources: readonly Source[];
  readonly problems: readonly string[];
}

function sourceAt(client: Client, place: Place, document: Document, switchedOff: readonly string[]): Source {
  const nested = valueAt(document.value, [...place.path, "servers"]);
  const isNested = client.id === "opencode" && isObject(nested) && typeof nested.type !== "string";
  const path = isNested ? [...place.path, "servers"] : place.path;
  const entries = valueAt(document.value, path) ?? {};
  if (!isObject(document.value) || !isObject(entries)) {
    throw new InputError(`${place.file}:1: expected an object with "${client.key}", which holds the servers by name.`);
  }
  if (Object.keys(entries).length > MAX_SERVERS) {
    throw new InputError(
      `${place.file}: it has more than ${MAX_SERVERS} servers, which is the most that are imported.`,
    );
  }
  return { ...place, path, client, document, entries, switchedOff };
}

/** Reads the clients' files for a project and its user. It changes nothing. */
export function discover({ dir, env }: Surroundings, only: readonly string[] = []): Discovery {
  const sources = new Map<string, Source>();
  const problems = new Set<string>();
  for (const client of CLIENTS.filter(({ id }) => only.length === 0 || only.includes(id))) {
    const switchedOff: string[] = [];
    for (const place of placesOf(client, dir, env).filter(({ file }) => existsSync(file))) {
      try {
        const document = readDocument(place.file);
        const lists = [
          ["mcp", "excluded"],
          ...["Mcpjson", "Mcp"].map((kind) => ["projects", dir, `disabled${kind}Servers`]),
        ];
        switchedOff.push(...lists.flatMap((path) => listAt(document.value, ...path) ?? []));
        // In the home folder, a project's file is the user's file.
        const key = [realpathSync(place.file), ...place.path].join("\0");
        if (!sources.has(key)) sources.set(key, sourceAt(client, place, document, switchedOff));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.add(error.message);
      }
    }
  }
  return { sources: [...sources.values()], problems: [...problems] };
}

/** An entry's command and arguments, however its client spells them. */
export function commandOf(entry: unknown): unknown[] {
  const nested = objectAt(entry, "command");
  const { command = [], args = [] } = "path" in nested ? { command: nested.path, args: nested.args } : objectAt(entry);
  return [command, args ?? []].flat();
}

/** An entry's environment, however its client spells it. */
export const environmentOf = (entry: unknown): JsonObject => ({
  ...objectAt(entry, "command", "env"),
  ...objectAt(entry, "environment"),
  ...objectAt(entry, "env"),
});

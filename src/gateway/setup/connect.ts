import { canonicalJson } from "../../contract/digest.js";
import { InputError } from "../../contract/failure.js";
import type { JsonObject } from "../../contract/json.js";
import type { Surroundings } from "../config/places.js";
import { DEFAULT_PROFILE } from "../config/profiles.js";
import { replaceWithBackup } from "./backups.js";
import { encodeLike, listAt, objectAt, readDocument, valueAt } from "./document.js";
import { flagOf, gatewayEntry, gatewayIn, type Program } from "./gateway-entry.js";
import { JSON_FORMAT, setJson } from "./json-format.js";
import { freeName, type Plan } from "./plan.js";
import type { Source } from "./sources.js";

/** The change that points one of a client's lists at the gateway. */
export interface Connection {
  readonly source: Source;
  /** The key of the gateway's entry. */
  readonly gateway: string;
  readonly entry: JsonObject;
  /** The keys of the entries that it replaces. */
  readonly moved: readonly string[];
}

/** What connecting is planned from. */
export interface Connecting {
  readonly plan: Plan;
  readonly sources: readonly Source[];
  /** Whether a server may leave its client. */
  readonly isReady: (name: string) => boolean;
  readonly program: Program;
  readonly here: Surroundings;
}

/** The connections, and the config with a profile for each list that must not see the others' servers. */
export function planConnections(
  configText: string,
  connecting: Connecting,
): { text: string; connections: Connection[] } {
  const { plan, sources, isReady, program, here } = connecting;
  const connections: Connection[] = [];
  let text = configText;

  /** A server that only another client has would lack its secrets here, and nobody asked for it. */
  function profileFor(source: Source, own: readonly string[], earlier: unknown): string | undefined {
    const config = JSON_FORMAT.parse(text, plan.file);
    const profiles = objectAt(config, "profiles");
    const aliasesOf = (name: string) =>
      Object.entries(objectAt(config, "tools")).flatMap(([glob, rule]) => {
        const { alias } = objectAt(rule);
        return typeof alias === "string" && glob.startsWith(`${name}__`) ? [alias] : [];
      });
    const globs = (names: readonly string[]) => names.flatMap((name) => [`${name}__*`, ...aliasesOf(name)]);
    if (earlier) {
      const profile = flagOf(earlier, "--profile") ?? "";
      const tools = listAt(profiles, profile, "tools");
      if (tools) text = setJson(text, ["profiles", profile, "tools"], [...new Set([...tools, ...globs(own)])]);
      return profile;
    }
    // Servers that no client has were written into the config by hand, to be served.
    const isUnclaimed = (name: string) => !plan.isConnected && !plan.imported.some((each) => each.name === name);
    const seen = plan.servers.filter(
      ({ name, launch }) => own.includes(name) || (isUnclaimed(name) && launch.kind !== "broken"),
    );
    const isNameable = seen.every(({ prefix }) => prefix) && !listAt(profiles, "default", "tools");
    if (seen.length === plan.servers.length || !isNameable) return undefined;
    const { allow, ask } = DEFAULT_PROFILE;
    const tools = globs(seen.map(({ name }) => name));
    const grant = { ...(profiles.default ? objectAt(profiles, "default") : { allow, ask }), tools };
    const base = source.isProject ? `${source.client.id}-project` : source.client.id;
    const name = freeName(base, (each) => each in profiles && canonicalJson(profiles[each]) !== canonicalJson(grant));
    if (!(name in profiles)) text = setJson(text, ["profiles", name], grant);
    return name;
  }

  /** A project's entry would shadow a user's of the same name. The name counts toward a tool's, so it is short. */
  function keyFor({ client }: Source): string {
    const isTaken = (key: string) =>
      sources.some((each) => each.client === client && Object.hasOwn(each.entries, key)) ||
      connections.some((each) => each.source.client === client && each.gateway === key);
    return isTaken("toolpact") ? freeName("pact", (key) => key === "pact" || isTaken(key)) : "toolpact";
  }

  for (const source of sources) {
    const moving = plan.imported.filter((each) => each.source === source && isReady(each.name));
    if (moving.length === 0) continue;
    const gateway = gatewayIn(source, plan.file, here) ?? keyFor(source);
    const earlier = valueAt(source.entries, [gateway]);
    const profile = profileFor(
      source,
      moving.map(({ name }) => name),
      earlier,
    );
    const variables = moving.flatMap((each) => each.variables);
    const entry = gatewayEntry(source, earlier, { program, file: plan.file, env: here.env, profile, variables });
    connections.push({ source, gateway, entry, moved: moving.map(({ key }) => key) });
  }
  return { text, connections };
}

/** Makes a connection, and returns the path of the backup. Throws an `InputError` if it left the file alone. */
export function connect({ source, gateway, entry, moved }: Connection, config: string, { env }: Surroundings): string {
  const { file, path, client, entries } = source;
  // A client that is running may have saved its file while the servers started.
  const document = readDocument(file);
  const { format } = document;
  if (canonicalJson(objectAt(document.value, ...path)) !== canonicalJson(entries)) {
    throw new InputError(`The servers in ${file} changed just now, so it was left alone. Run this again.`);
  }
  const joined = format.set(document.text, [...path, gateway], entry);
  const text = moved.reduce((text, key) => format.set(text, [...path, key], undefined), joined);
  const wanted = Object.entries({ ...entries, [gateway]: entry }).filter(([key]) => !moved.includes(key));
  if (canonicalJson(objectAt(format.parse(text, file), ...path)) !== canonicalJson(Object.fromEntries(wanted))) {
    throw new InputError(`${file} is laid out in a way that cannot be edited safely. Add the entry above by hand.`);
  }
  const change = { client: client.id, file, path: [...path], gateway, moved: [...moved] };
  return replaceWithBackup({ config, env }, change, document.bytes, encodeLike(document, text));
}

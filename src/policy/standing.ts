import { canonicalJson } from "../contract/digest.js";
import { matchesGlob } from "../contract/glob.js";
import type { Descriptor } from "../contract/listing.js";
import type { Tool } from "../contract/tool.js";
import { keyOf, type Store, type Transaction } from "../store/store.js";

/** The concerns that a yes can stand for. A repeat after a lost call is asked about every time. */
const RULES: readonly string[] = ["ask", "flow", "guard:partialRead"];

/** A yes that stands until a descriptor changes. It covers one rule: trusting a tool to delete leaves the flow rule on. */
export interface Standing {
  readonly caller: string;
  readonly rule: string;
  readonly extent: "tool" | "server";
  /** Of the tool or the server. */
  readonly name: string;
  readonly digest: string | undefined;
  /** The tool as it was, to say what has changed. */
  readonly descriptor?: Descriptor;
}

const keyFor = (caller: string, rule: string, extent: Standing["extent"], name: string): string =>
  keyOf("standing", caller, rule, extent, name);

/** The records that {@link standingFor} reads. */
export function standingKeys(caller: string, { name, server }: Tool): string[] {
  const keys = RULES.map((rule) => keyFor(caller, rule, "tool", name));
  return server ? keys.concat(RULES.map((rule) => keyFor(caller, rule, "server", server.name))) : keys;
}

/** Whether a standing yes covers a concern. For one that did until a descriptor changed, this says what changed. */
export function standingFor(transaction: Transaction, caller: string, tool: Tool, rule: string): boolean | string {
  if (!RULES.includes(rule)) return false;
  const { server, descriptor } = tool;
  const forTool = transaction.get<Standing>(keyFor(caller, rule, "tool", tool.name));
  const forServer = server && transaction.get<Standing>(keyFor(caller, rule, "server", server.name));
  if (forTool?.digest === tool.digest || (forServer && forServer.digest === server.digest)) return true;
  if (!forTool) return forServer ? "a tool of its server" : false;
  const fields = Object.keys({ ...forTool.descriptor, ...descriptor }).filter(
    (field) => canonicalJson(forTool.descriptor?.[field]) !== canonicalJson(descriptor[field]),
  );
  return `its ${fields.join(", ") || "descriptor"}`;
}

/** Stores a standing yes, if its rule can have one. */
export function grantStanding(transaction: Transaction, standing: Standing): void {
  const { caller, rule, extent, name } = standing;
  if (RULES.includes(rule)) transaction.put(keyFor(caller, rule, extent, name), standing);
}

/** Takes back the standing yeses for the tools and servers that a glob matches, and returns them. */
export async function revokeStanding(store: Store, glob: string): Promise<Standing[]> {
  const found = (await store.list<Standing>("standing/")).filter(([, { name }]) => matchesGlob(glob, name));
  await store.update([], (transaction) => {
    const time = new Date(transaction.now).toISOString();
    for (const [key, { name, extent }] of found) {
      transaction.delete(key);
      transaction.audit({
        time,
        caller: "operator",
        tool: name,
        outcome: "ok",
        event: "approval_revoked",
        rule: extent,
      });
    }
  });
  return found.map(([, standing]) => standing);
}

import { canonicalJson, sha256 } from "../contract/digest.js";
import { InputError } from "../contract/failure.js";
import type { JsonObject } from "../contract/json.js";
import type { Descriptor } from "../contract/listing.js";
import type { Tool } from "../contract/tool.js";
import { keyOf, type Store, type Transaction } from "../store/store.js";

/** Why a call needs a person's yes. */
export interface Concern {
  readonly rule: "ask" | "flow" | "guard:partialRead" | "repeat";
  readonly reason: string;
  /** Runs when a yes for this concern is used. */
  readonly onApproved?: () => void;
}

/** A person's answer. `tool` and `server` are a yes that also stands for later calls. */
export type Decision = "deny" | "once" | "tool" | "server";

/** A call that waits for a person, or has had their answer and not yet come back for it. */
export interface Approval {
  readonly id: string;
  readonly status: "pending" | "allowed" | "denied";
  readonly caller: string;
  readonly server?: string | undefined;
  readonly tool: string;
  readonly arguments: JsonObject;
  readonly concerns: readonly Pick<Concern, "rule" | "reason">[];
  /** ISO 8601. */
  readonly askedAt: string;
  readonly expiresAt: string;
}

interface StoredApproval extends Approval {
  readonly lifetimeMs: number;
  readonly descriptor: Descriptor;
  readonly digest: string;
  readonly serverDigest: string | undefined;
}

/** A yes that stands until a descriptor changes. */
interface Standing {
  readonly digest: string;
  readonly descriptor?: Descriptor;
}

/** The call that an approval is bound to. */
export interface Subject {
  readonly caller: string;
  readonly tool: Tool;
  readonly args: JsonObject;
  readonly argumentsDigest: string;
}

const PREFIX = "approval/";
const STANDING_RULES = ["ask", "flow", "guard:partialRead"] as const;

/** The record of an approval. */
export const approvalKey = (id: string): string => keyOf("approval", id);

// A standing yes covers only the rule that it was given for: trusting a tool to delete does not switch off the flow rule.
const standingKey = (caller: string, rule: string, extent: "tool" | "server", name: string): string =>
  keyOf("standing", caller, rule, extent, name);

/** The same call always has the same id, which is how it finds its approval when it comes back. */
export function approvalIdOf({ caller, tool, argumentsDigest }: Subject): string {
  return sha256(JSON.stringify([caller, tool.name, tool.digest, argumentsDigest])).slice(0, 24);
}

/** The records that {@link seekApproval} reads. */
export function approvalKeys(subject: Subject): string[] {
  const { caller, tool } = subject;
  return [
    approvalKey(approvalIdOf(subject)),
    ...STANDING_RULES.map((rule) => standingKey(caller, rule, "tool", tool.name)),
    ...STANDING_RULES.flatMap((rule) => (tool.server ? standingKey(caller, rule, "server", tool.server.name) : [])),
  ];
}

/** The concern unless a standing yes covers it. If one did until a descriptor changed, the reason says what changed. */
function unlessStanding(transaction: Transaction, { caller, tool }: Subject, concern: Concern): Concern[] {
  if (concern.rule === "repeat") return [concern];
  const { server, descriptor } = tool;
  const forTool = transaction.get<Standing>(standingKey(caller, concern.rule, "tool", tool.name));
  const forServer = server && transaction.get<Standing>(standingKey(caller, concern.rule, "server", server.name));
  if (forTool?.digest === tool.digest || (forServer && forServer.digest === server.digest)) return [];
  if (!forTool && !forServer) return [concern];
  const before = forTool?.descriptor;
  const fields = Object.keys({ ...before, ...descriptor }).filter(
    (field) => canonicalJson(before?.[field]) !== canonicalJson(descriptor[field]),
  );
  const what = before ? `its ${fields.join(", ") || "descriptor"}` : "a tool of its server";
  return [{ ...concern, reason: `${concern.reason} It was always allowed, but ${what} changed since.` }];
}

/** Where a call stands: free to run once `use` has spent its approval, refused, or waiting. */
export type Standpoint = { readonly use: () => void } | Approval;

/** Finds the person's answer to a call's concerns, or stores the question. A refusal is given once, like a yes. */
export function seekApproval(
  transaction: Transaction,
  subject: Subject,
  raised: readonly Concern[],
  lifetimeMs: number,
): Standpoint {
  const concerns = raised.flatMap((concern) => unlessStanding(transaction, subject, concern));
  const id = approvalIdOf(subject);
  const key = approvalKey(id);
  const stored = transaction.get<StoredApproval>(key);
  const covers = stored && concerns.every(({ rule }) => stored.concerns.some((each) => each.rule === rule));
  if (concerns.length === 0 || (covers && stored.status === "allowed")) {
    return {
      use() {
        if (stored) transaction.delete(key);
        for (const { onApproved } of concerns) onApproved?.();
      },
    };
  }
  if (covers) {
    if (stored.status === "denied") transaction.delete(key);
    return stored;
  }
  const { caller, tool, args } = subject;
  const approval: StoredApproval = {
    id,
    status: "pending",
    caller,
    server: tool.server?.name,
    tool: tool.name,
    arguments: args,
    concerns: concerns.map(({ rule, reason }) => ({ rule, reason })),
    askedAt: new Date(transaction.now).toISOString(),
    expiresAt: new Date(transaction.now + lifetimeMs).toISOString(),
    lifetimeMs,
    descriptor: tool.descriptor,
    digest: tool.digest,
    serverDigest: tool.server?.digest,
  };
  transaction.put(key, approval, transaction.now + lifetimeMs);
  return approval;
}

/**
 * Records a person's answer, and audits it as theirs. An answer from a client comes with the rules that its question
 * `named`; one without them is an operator's.
 */
export function decide(transaction: Transaction, id: string, decision: Decision, named?: readonly string[]): boolean {
  const approval = transaction.get<StoredApproval>(approvalKey(id));
  if (!approval) return false;
  // An operator may change an answer. A client's never overrides one, nor settles a concern that arose after it was asked.
  if (named && (approval.status !== "pending" || approval.concerns.some(({ rule }) => !named.includes(rule))))
    return false;
  const { caller, tool, server, serverDigest, digest, descriptor } = approval;
  const status = decision === "deny" ? "denied" : "allowed";
  const expiresAt = transaction.now + approval.lifetimeMs;
  transaction.put(approvalKey(id), { ...approval, status, expiresAt: new Date(expiresAt).toISOString() }, expiresAt);
  for (const { rule } of approval.concerns) {
    if (rule === "repeat" || (decision !== "tool" && decision !== "server")) continue;
    if (decision === "server" && server)
      transaction.put(standingKey(caller, rule, "server", server), { digest: serverDigest });
    else transaction.put(standingKey(caller, rule, "tool", tool), { digest, descriptor });
  }
  transaction.audit({
    time: new Date(transaction.now).toISOString(),
    caller: named ? caller : "operator",
    tool,
    outcome: "ok",
    event: `approval_${status}`,
    server,
    rule: decision,
    digest,
    approvalId: id,
  });
  return true;
}

/** An operator's answer to a waiting call. Throws an {@link InputError} if there is no such approval. */
export async function decideApproval(store: Store, id: string, decision: Decision): Promise<void> {
  if (await store.update([approvalKey(id)], (transaction) => decide(transaction, id, decision))) return;
  throw new InputError(`No approval has the id "${id}". It may have expired or been used.`);
}

/** The calls that wait for a person, oldest first. */
export async function pendingApprovals(store: Store): Promise<Approval[]> {
  return (await store.list<StoredApproval>(PREFIX))
    .map(([, { lifetimeMs: _lifetime, descriptor: _descriptor, digest: _digest, serverDigest: _all, ...rest }]) => rest)
    .filter(({ status }) => status === "pending")
    .sort((a, b) => a.askedAt.localeCompare(b.askedAt));
}

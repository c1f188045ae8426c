import { sha256 } from "../contract/digest.js";
import { InputError } from "../contract/failure.js";
import type { JsonObject } from "../contract/json.js";
import type { Descriptor } from "../contract/listing.js";
import type { Tool } from "../contract/tool.js";
import { keyOf, type Store, type Transaction } from "../store/store.js";
import { isEndedRun, runOf } from "./run-callers.js";
import { grantStanding, standingFor, standingKeys } from "./standing.js";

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

/** The call that an approval is bound to. */
export interface Subject {
  readonly caller: string;
  readonly tool: Tool;
  readonly args: JsonObject;
  readonly argumentsDigest: string;
}

const PREFIX = "approval/";

/** The record of an approval. */
export const approvalKey = (id: string): string => keyOf("approval", id);

/** What makes two calls the same for an approval or a `requestState`: the caller, the descriptor and the arguments. */
export function identityOf({ caller, tool, argumentsDigest }: Subject): string {
  return JSON.stringify([caller, tool.name, tool.digest, argumentsDigest]);
}

/** The same call always has the same id, which is how it finds its approval when it comes back. */
export const approvalIdOf = (subject: Subject): string => sha256(identityOf(subject)).slice(0, 24);

/** The records that {@link seekApproval} reads. */
export function approvalKeys(subject: Subject): string[] {
  return [approvalKey(approvalIdOf(subject)), ...standingKeys(subject.caller, subject.tool)];
}

/** The concern unless a standing yes covers it. If one did until a descriptor changed, the reason says what changed. */
function unlessStanding(transaction: Transaction, { caller, tool }: Subject, concern: Concern): Concern[] {
  const standing = standingFor(transaction, caller, tool, concern.rule);
  if (typeof standing === "boolean") return standing ? [] : [concern];
  return [{ ...concern, reason: `${concern.reason} It was always allowed, but ${standing} changed since.` }];
}

/** Drops the question about a call that runs without it, its concern having been lifted in some other way. */
export function dropApproval(transaction: Transaction, subject: Subject): void {
  const key = approvalKey(approvalIdOf(subject));
  if (transaction.get(key)) transaction.delete(key);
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
  // To give an answer again changes nothing, so it is not recorded again.
  if (status === approval.status && (decision === "once" || decision === "deny")) return true;
  const expiresAt = transaction.now + approval.lifetimeMs;
  // A run would seem to be waiting again if its refusal expired before the call came back for it.
  const keptUntil = status === "denied" && runOf(caller) !== undefined ? undefined : expiresAt;
  transaction.put(approvalKey(id), { ...approval, status, expiresAt: new Date(expiresAt).toISOString() }, keptUntil);
  const standing =
    decision === "server" && server
      ? ({ extent: "server", name: server, digest: serverDigest } as const)
      : ({ extent: "tool", name: tool, digest, descriptor } as const);
  if (decision === "tool" || decision === "server") {
    for (const { rule } of approval.concerns) grantStanding(transaction, { caller, rule, ...standing });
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
  const approval = await store.read<Approval>(approvalKey(String(id)));
  if (approval && (await isEndedRun(store, approval.caller))) {
    throw new InputError(`The approval "${id}" needs no answer: the run ${runOf(approval.caller)} is over.`);
  }
  if (approval && (await store.update([approvalKey(id)], (transaction) => decide(transaction, id, decision)))) return;
  throw new InputError(`No approval has the id "${id}". It may have expired or been used.`);
}

/** The calls that wait for a person, oldest first. Those of a run that is over wait no longer. */
export async function pendingApprovals(store: Store): Promise<Approval[]> {
  const pending = (await store.list<StoredApproval>(PREFIX))
    .map(([, { lifetimeMs: _lifetime, descriptor: _descriptor, digest: _digest, serverDigest: _all, ...rest }]) => rest)
    .filter(({ status }) => status === "pending")
    .sort((a, b) => a.askedAt.localeCompare(b.askedAt));
  const ended = await Promise.all(pending.map(({ caller }) => isEndedRun(store, caller)));
  return pending.filter((_, at) => !ended[at]);
}

import type { Confinement } from "../contract/confinement.js";
import { type Refusal, refuse } from "../contract/failure.js";
import type { Transaction } from "../store/store.js";
import { rulesAskedIn } from "./approval-question.js";
import {
  type Approval,
  approvalIdOf,
  approvalKey,
  approvalKeys,
  type Concern,
  type Decision,
  decide,
  dropApproval,
  type Subject,
  seekApproval,
} from "./approvals.js";
import { flowConcern, flowKeys } from "./flow.js";
import type { Account } from "./grants.js";
import { partialReadConcern, partialReadsKey } from "./guards/partial-read.js";
import { type Claim, isExecuting, precedentFor, type Replay, stake } from "./intents.js";
import { type RequestState, rejectedState, spendState, spentKey } from "./request-state.js";
import { waitsToRepeat } from "./run-callers.js";
import { charge } from "./spending.js";

/** A call that has passed every check which needs no stored state. */
export interface Applicant extends Subject {
  /** Whether the caller's grant says to ask. */
  readonly mustAsk: boolean;
  readonly accounts: readonly Account[];
  readonly claim: Claim | undefined;
  /** Whether an earlier round of this call was approved and charged. */
  readonly admitted: boolean;
  readonly approvalMs: number;
  /** Follows each `toolpact` command that a message suggests. Undefined in the library, which no command reaches. */
  readonly commandFlags: string | undefined;
  readonly run?: Confinement | undefined;
  /** A `requestState` to use up, and the decision that came with it. */
  readonly state?: RequestState | undefined;
  readonly decision?: Decision | undefined;
  /** Whether it has been waiting for a running call with the same identity. */
  readonly joined?: boolean;
}

/** What may happen to a call now. */
export type Admission =
  | { readonly kind: "run" }
  | { readonly kind: "wait"; readonly joins: boolean }
  | ({ readonly kind: "replay" } & Replay)
  | { readonly kind: "ask"; readonly approval: Approval }
  | { readonly kind: "refuse"; readonly refusal: Refusal };

const REPEAT: Concern = {
  rule: "repeat",
  reason: "An earlier attempt at this call was lost and may have taken effect, so this could do it twice.",
};

const isSink = ({ tool }: Applicant): boolean => tool.rules.labels.includes("sink");
const mayOverwrite = ({ tool }: Applicant): boolean => tool.rules.effect !== "read" && tool.rules.guards.partialRead;
const refused = (refusal: Refusal): Admission => ({ kind: "refuse", refusal });

/** The records that {@link admit} reads. A plain read has none, and so needs no transaction. */
export function admissionKeys(applicant: Applicant): string[] {
  const { caller, tool, claim, state, accounts, mustAsk, run } = applicant;
  const keys = accounts.map(({ key }) => key);
  if (run) keys.push(...run.keys);
  if (state) keys.push(spentKey(state));
  if (claim) keys.push(claim.key);
  if (isSink(applicant)) keys.push(...flowKeys(caller, tool));
  if (mayOverwrite(applicant)) keys.push(partialReadsKey(caller));
  if (mustAsk || run || state || claim || isSink(applicant) || mayOverwrite(applicant))
    keys.push(...approvalKeys(applicant));
  return keys;
}

function concernsOf(transaction: Transaction, applicant: Applicant): Concern[] {
  const { caller, tool, args, mustAsk } = applicant;
  const concerns: (Concern | false | undefined)[] = [
    mustAsk && { rule: "ask", reason: `This caller must ask before using ${tool.rules.capability}.` },
    isSink(applicant) && flowConcern(transaction, caller, tool),
    mayOverwrite(applicant) && partialReadConcern(transaction, caller, args),
  ];
  return concerns.filter((concern) => !!concern);
}

/** A run may go on long after the intent of a lost call has expired, so it remembers such calls itself. */
function isLostInRun(transaction: Transaction, applicant: Applicant): boolean {
  const { run, tool, admitted } = applicant;
  if (!run || admitted || tool.rules.idempotent) return false;
  return run.interrupted(transaction) || waitsToRepeat(transaction, run.id, () => approvalIdOf(applicant));
}

function withheld(approval: Approval, lost: boolean, commandFlags: string | undefined): Admission {
  const { id: approvalId, tool } = approval;
  if (approval.status === "denied") {
    const error = `A person refused this call to "${tool}". Do not send it again unless they tell you to.`;
    return refused(refuse("approval_denied", error, { approvalId, rule: approval.concerns[0]?.rule }));
  }
  if (!lost) return { kind: "ask", approval };
  const how = commandFlags === undefined ? "" : ` with "toolpact approvals allow ${approvalId}${commandFlags}"`;
  const error =
    `An earlier attempt at this call was lost, and may or may not have taken effect, so it was not repeated. Check ` +
    `whether it did. A person can allow a repeat${how}.`;
  return refused(refuse("outcome_unknown", error, { approvalId, executed: "unknown", rule: "dedupe" }));
}

function unattended(transaction: Transaction, { id, tool, concerns }: Approval): Admission {
  transaction.delete(approvalKey(id));
  const error = `"${tool}" needs approval, and this run's card says to refuse such calls. Go on without it.`;
  return refused(refuse("approval_denied", error, { rule: concerns[0]?.rule }));
}

/** The part of step 4 that needs the store, as one atomic change: the retry check, approval, rate and budget. */
export function admit(transaction: Transaction, applicant: Applicant): Admission {
  const { tool, claim, state, decision, admitted, accounts, approvalMs, run, joined = false } = applicant;
  const closed = run?.refusal(transaction);
  if (closed) return refused(closed);
  if (state && !spendState(transaction, state)) return refused(rejectedState("was already used"));
  if (state && decision) decide(transaction, approvalIdOf(applicant), decision, rulesAskedIn(state.state));

  const precedent = claim ? precedentFor(transaction, claim, joined) : "none";
  if (typeof precedent === "object") return { kind: "replay", ...precedent };
  if (claim && precedent === "running") return { kind: "wait", joins: isExecuting(transaction, claim) };
  if (precedent === "conflict") {
    const error = "This idempotency key was already used for another tool or other arguments. Use a new key.";
    return refused(refuse("idempotency_conflict", error, { rule: "dedupe" }));
  }

  const concerns = admitted ? [] : concernsOf(transaction, applicant);
  const lost = precedent === "lost" || isLostInRun(transaction, applicant);
  if (lost) concerns.push(REPEAT);
  const standpoint = concerns.length > 0 ? seekApproval(transaction, applicant, concerns, approvalMs) : undefined;
  if (standpoint && !("use" in standpoint)) {
    return run?.unattended && !lost
      ? unattended(transaction, standpoint)
      : withheld(standpoint, lost, applicant.commandFlags);
  }

  const unaffordable = admitted ? undefined : charge(transaction, accounts, tool);
  if (unaffordable) return refused(unaffordable);
  if (standpoint) standpoint.use();
  else if (!admitted && (isSink(applicant) || mayOverwrite(applicant))) dropApproval(transaction, applicant);
  run?.begin(transaction, admitted || accounts.length === 0 ? undefined : tool.rules.cost);
  if (claim) stake(transaction, claim);
  return { kind: "run" };
}

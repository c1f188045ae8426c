import { randomUUID } from "node:crypto";
import { sha256 } from "../contract/digest.js";
import { InFlightSet } from "../contract/in-flight.js";
import type { Answer } from "../contract/outcome.js";
import type { Tool } from "../contract/tool.js";
import { keyOf, type Store, type Transaction } from "../store/store.js";

/** How long a process's word that it is working on a call holds. So a dead gateway is known within 10 s. */
const LEASE_MS = 8000;
const RENEW_MS = 2000;
/** How long an answer that was delivered stays, for calls in other processes that had joined it. */
const JOINER_GRACE_MS = 30_000;

/** One attempt's claim on a call's identity. */
export interface Claim {
  readonly key: string;
  readonly attempt: string;
  /** The tool and arguments, to tell a retry from another call under the same key. */
  readonly fingerprint: string;
  /** Whether even an answered call is replayed. */
  readonly always: boolean;
  readonly rememberMs: number;
}

/** What is stored of a call that may have had an effect. */
interface Intent {
  readonly attempt: string;
  readonly fingerprint: string;
  /** Until then its process is running the call or, once there is an answer, delivering that. */
  readonly leaseUntil: number;
  readonly answer?: Answer;
  readonly answered?: boolean;
  readonly endedAt?: number;
}

/** An earlier attempt's answer, and the claim that it is stored under. */
export interface Replay {
  readonly answer: Answer;
  readonly claim: Claim;
}

/** What an earlier call with the same identity means for this one. */
export type Precedent = "none" | "conflict" | "running" | "lost" | Replay;

/** The claim that a call must stake before it runs. Undefined for a call that is safe to repeat. */
export function claimFor(
  caller: string,
  tool: Tool,
  argumentsDigest: string,
  key: string | undefined,
): Claim | undefined {
  const { dedupe, idempotent, dedupeSeconds } = tool.rules;
  // Taken as a key, a program's null or "" would make all its calls one.
  const keyed = (key ?? "") !== "";
  const always = keyed || dedupe === "always";
  if (!always && (idempotent || dedupe === "off")) return undefined;
  const fingerprint = `${tool.name}:${argumentsDigest}`;
  const identity = sha256(keyed ? `key:${JSON.stringify(key)}` : `call:${fingerprint}`);
  const rememberMs = dedupeSeconds * 1000;
  return { key: keyOf("intent", caller, identity), attempt: randomUUID(), fingerprint, always, rememberMs };
}

/** Looks for an earlier call. One that has `joined` a running call takes its answer even if that was delivered. */
export function precedentFor(transaction: Transaction, claim: Claim, joined: boolean): Precedent {
  const intent = transaction.get<Intent>(claim.key);
  if (!intent) return "none";
  if (intent.fingerprint !== claim.fingerprint) return "conflict";
  const leased = intent.leaseUntil > transaction.now;
  const { answer } = intent;
  if (!answer) return leased ? "running" : "lost";
  const replay = { answer, claim: { ...claim, attempt: intent.attempt } };
  if (claim.always || joined) return replay;
  if (intent.answered) return "none";
  return leased ? "running" : replay;
}

/** Whether the earlier call is still executing, as against only delivering its answer. */
export function isExecuting(transaction: Transaction, claim: Claim): boolean {
  return transaction.get<Intent>(claim.key)?.answer === undefined;
}

/** Stores the intent to run. It must be on disk before the tool starts. */
export function stake(transaction: Transaction, claim: Claim): void {
  lease(transaction, claim);
  transaction.flush();
}

function lease(transaction: Transaction, { key, attempt, fingerprint, rememberMs }: Claim): void {
  const leaseUntil = transaction.now + LEASE_MS;
  transaction.put(key, { attempt, fingerprint, leaseUntil } satisfies Intent, leaseUntil + rememberMs);
}

/** How an attempt ended: it certainly did not run, nobody knows, or it has an answer. */
export type Ending = "unrun" | "lost" | { readonly answer: Answer; readonly delivery: "done" | "pending" | "none" };

/** Records how an attempt ended, unless a later attempt has taken its place. */
export function conclude(transaction: Transaction, claim: Claim, ending: Ending): void {
  const { key, attempt, fingerprint, rememberMs } = claim;
  const current = transaction.get<Intent>(key);
  if (current && current.attempt !== attempt) return;
  const { now } = transaction;
  if (ending === "unrun") return transaction.delete(key);
  const ended = { attempt, fingerprint, leaseUntil: 0, endedAt: now };
  if (ending === "lost") return transaction.put(key, ended, now + rememberMs);
  const { answer, delivery } = ending;
  if (delivery === "done") return putAnswered(transaction, claim, { ...ended, answer });
  const leaseUntil = delivery === "pending" ? now + LEASE_MS : 0;
  transaction.put(key, { ...ended, answer, leaseUntil }, Math.max(leaseUntil, now) + rememberMs);
}

function putAnswered(transaction: Transaction, { key, always, rememberMs }: Claim, intent: Intent): void {
  const expiresAt = always ? (intent.endedAt ?? transaction.now) + rememberMs : transaction.now + JOINER_GRACE_MS;
  transaction.put(key, { ...intent, leaseUntil: 0, answered: true }, expiresAt);
}

/** Records whether an attempt's stored answer reached the caller. Once is enough. */
export function noteDelivery(transaction: Transaction, claim: Claim, written: boolean): void {
  const intent = transaction.get<Intent>(claim.key);
  if (intent?.attempt !== claim.attempt || !intent.answer || intent.answered) return;
  if (written) putAnswered(transaction, claim, intent);
  else keepForRetry(transaction, claim);
}

/** Marks an attempt's stored answer as undelivered, so that the same call again is given it. */
export function keepForRetry(transaction: Transaction, { key, attempt, rememberMs }: Claim): void {
  const intent = transaction.get<Intent>(key);
  if (intent?.attempt !== attempt) return;
  transaction.put(key, { ...intent, leaseUntil: 0, answered: false }, transaction.now + rememberMs);
}

/** Keeps this process's claims alive while their calls run. */
export class Leases {
  readonly #store: Store;
  readonly #held = new InFlightSet<Claim>();
  #timer: NodeJS.Timeout | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  hold(claim: Claim): void {
    this.#held.add(claim);
    this.#timer ??= setInterval(() => this.#renew(), RENEW_MS).unref();
  }

  drop(claim: Claim): void {
    this.#held.delete(claim);
  }

  #renew(): void {
    if (this.#held.size === 0) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
    for (const claim of this.#held) {
      const renew = (transaction: Transaction) => {
        const intent = transaction.get<Intent>(claim.key);
        if (intent?.attempt === claim.attempt && intent.endedAt === undefined) lease(transaction, claim);
      };
      // A lease that cannot be renewed runs out, and a retry then gets outcome_unknown, which is the safe side.
      this.#store.update([claim.key], renew).catch(() => {});
    }
  }
}

import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { deriveKey } from "../contract/digest.js";
import { type Refusal, refuse } from "../contract/failure.js";
import { type JsonObject, parseJson, stringifyJson } from "../contract/json.js";
import { keyOf, type Transaction } from "../store/store.js";
import type { Subject } from "./approvals.js";

const VERSION = "v1.";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** What a suspended call needs in order to go on. It travels through the client, sealed. */
export interface RequestState {
  /** Lets the state be used only once. */
  readonly id: string;
  readonly expiresAt: number;
  /** Who asked. After `tool`, the call has been approved and charged. */
  readonly asker: "approval" | "tool";
  /** The tool's own state, an upstream's included. */
  readonly state: JsonObject;
  /** Time run so far, since the clock stops while a call is suspended. */
  readonly elapsedMs: number;
  readonly rounds: number;
}

/** The protocol error for a `requestState` that cannot be used. */
export function rejectedState(why: string): Refusal {
  const message = `The requestState ${why}. Send the call again without it.`;
  return refuse("invalid_input", message, { rule: "requestState", rpcError: { code: -32602, message } });
}

const bindingOf = ({ caller, tool, argumentsDigest }: Subject): Buffer =>
  Buffer.from(JSON.stringify([caller, tool.name, tool.digest, argumentsDigest]));

/** Encrypts a state and binds it to one caller, descriptor and set of arguments. */
export function sealState(secret: Uint8Array, subject: Subject, state: RequestState): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv("aes-256-gcm", deriveKey(secret, "request-state"), nonce).setAAD(bindingOf(subject));
  const sealed = Buffer.concat([cipher.update(stringifyJson(state)), cipher.final()]);
  return VERSION + Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString("base64url");
}

/** The state inside a `requestState`, if Toolpact issued it for this very call and it has not expired. */
export function openState(secret: Uint8Array, subject: Subject, text: string, now: number): RequestState | Refusal {
  try {
    const bytes = Buffer.from(text.slice(VERSION.length), "base64url");
    // Node's decoder skips what is not base64, so altered text could decode to the same bytes.
    if (VERSION + bytes.toString("base64url") !== text) throw new Error("not as issued");
    const key = deriveKey(secret, "request-state");
    const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
    decipher.setAAD(bindingOf(subject)).setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    const plain = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
    const state = parseJson(plain.toString()) as RequestState;
    return state.expiresAt > now ? state : rejectedState("has expired (limits.questionSeconds)");
  } catch {
    return rejectedState("was altered, or was issued for another caller, tool or arguments");
  }
}

/** The record that says a state was used. */
export const spentKey = (state: RequestState): string => keyOf("spent", state.id);

/** Uses a state up. False if that had been done already. */
export function spendState(transaction: Transaction, state: RequestState): boolean {
  if (transaction.get(spentKey(state)) || state.expiresAt <= transaction.now) return false;
  transaction.put(spentKey(state), true, state.expiresAt);
  return true;
}

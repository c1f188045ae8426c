import { setTimeout as sleep } from "node:timers/promises";
import type { Question } from "../contract/exchange.js";
import { isObject, type JsonObject, stringifyJson } from "../contract/json.js";
import { Suspension } from "../contract/outcome.js";
import { visible } from "../contract/text.js";
import type { Store } from "../store/store.js";
import { type Approval, approvalKey, type Decision } from "./approvals.js";

const KEY = "toolpact_approval";
const POLL_MS = 250;
/** Past this a dialog cannot show the arguments whole, and says so. */
const SHOWN_CHARS = 20_000;

/** An approval as a person reads it: the server, the tool, why, and the exact arguments with nothing hidden. */
export function describeApproval(
  { id, tool, server, concerns, arguments: args }: Approval,
  maxChars = Infinity,
): string {
  const json = stringifyJson(args, 2);
  const more = `\n… and ${json.length - maxChars} more characters. "toolpact approvals list" shows all of ${id}.`;
  const lines = [
    `Allow ${tool}${server ? ` on the server "${server}"` : ""}?`,
    ...concerns.map(({ reason }) => reason),
    `Arguments: ${json.length > maxChars ? json.slice(0, maxChars) + more : json}`,
  ];
  return visible(lines.join("\n"), { keepLines: true });
}

function questionFor(approval: Approval): Question {
  const choices = [
    ["once", "This call only"],
    ["tool", "Always for this tool"],
    ...(approval.server ? [["server", "Always for this server"]] : []),
  ];
  // `enum` with `enumNames` is the one form of a titled choice that every revision with elicitation has.
  const allow = {
    type: "string",
    title: "Allow",
    enum: choices.map(([value]) => value),
    enumNames: choices.map(([, title]) => title),
    default: "once",
  };
  const message = `Toolpact asks: ${describeApproval(approval, SHOWN_CHARS)}`;
  const requestedSchema = { type: "object", properties: { allow } };
  return { method: "elicitation/create", params: { mode: "form", message, requestedSchema } };
}

/** Suspends a call to ask the person at the client. An answer from the terminal meanwhile makes the question moot. */
export function askInClient(store: Store, approval: Approval): Suspension {
  const state = { rules: approval.concerns.map(({ rule }) => rule) };
  return new Suspension({ [KEY]: questionFor(approval) }, state, async (signal) => {
    do await sleep(POLL_MS, undefined, { signal });
    while ((await store.read<Approval>(approvalKey(approval.id)))?.status === "pending");
  });
}

/** The rules that the question named, from the state that it was suspended with. */
export const rulesAskedIn = ({ rules }: JsonObject): string[] => (Array.isArray(rules) ? rules : []);

/** The decision in a client's answers. Silence, a dismissed dialog and anything malformed decide nothing. */
export function decisionIn(responses: JsonObject | undefined): Decision | undefined {
  const answer = responses?.[KEY];
  if (!isObject(answer)) return undefined;
  if (answer.action === "decline") return "deny";
  if (answer.action !== "accept") return undefined;
  const choice = (isObject(answer.content) ? answer.content.allow : undefined) ?? "once";
  return choice === "once" || choice === "tool" || choice === "server" ? choice : undefined;
}

import { clip } from "../contract/text.js";
import { redact } from "../policy/guards/credentials.js";
import type { AuditEntry } from "../store/audit.js";
import type { Call, Formatted } from "./call.js";

let lastTime = { now: Number.NaN, text: "" };

/** Formatting a date is slow, and calls come many to the millisecond. */
function isoTime(now: number): string {
  if (lastTime.now !== now) lastTime = { now, text: new Date(now).toISOString() };
  return lastTime.text;
}

/** The audit row for a call, or for an `event` within it. */
export function auditEntry(call: Call, formatted: Formatted | undefined, now: number, event?: string): AuditEntry {
  const { tool, setting } = call;
  const failure = formatted?.answer.failure;
  const replayed = formatted?.answer.replayed;
  const withoutSecrets = (value: unknown) => redact(value, setting.guards.credentialTest(call.exchange?.token));
  return {
    time: isoTime(now),
    caller: setting.access.caller,
    // A name that no tool has is whatever the model wrote.
    tool: tool?.name ?? clip(String(withoutSecrets(call.name)), 128),
    outcome: failure?.code ?? "ok",
    event,
    server: tool?.server?.name,
    step: failure?.code === "tool_failed" && !replayed ? "execute" : failure || event ? call.step : "return",
    rule: formatted?.rule,
    executed: replayed ? "no" : (failure?.executed ?? (formatted && "yes")),
    digest: tool?.digest,
    argumentsDigest: call.argumentsDigest,
    arguments: tool?.rules.auditArguments ? withoutSecrets(call.args) : undefined,
    repaired: call.repaired && (withoutSecrets(call.repaired) as string[]),
    replayed,
    approvalId: failure?.approvalId,
    run: setting.run?.id,
    ms: Math.round((performance.now() - call.startedAt + (call.resumed?.elapsedMs ?? 0)) * 10) / 10,
    charsBefore: formatted?.charsBefore,
    charsAfter: formatted?.charsAfter,
    cut: formatted?.save && true,
  };
}

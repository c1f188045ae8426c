import { ANSWER_ERROR, missingCapability, QUESTION_KINDS, type Question } from "../contract/exchange.js";
import { type Refusal, refuse } from "../contract/failure.js";
import { isObject, type JsonObject } from "../contract/json.js";
import type { ServerSpec } from "../contract/server-spec.js";
import type { Reply } from "../mcp/messages.js";
import { RPC } from "../mcp/revisions.js";

/** The protocol error for a call that needs a capability which its client did not declare. */
export function capabilityRefusal(server: string, requiredCapabilities: JsonObject): Refusal {
  const kinds = [...QUESTION_KINDS.values()].filter((kind) => kind in requiredCapabilities).join(" and ");
  const message = `The server "${server}" needs ${kinds || "a capability"}, which this client does not offer.`;
  const rpcError = { code: RPC.missingCapability, message, data: { requiredCapabilities } };
  return refuse("tool_failed", message, { rpcError, rule: "relay" });
}

/** Why a server's question cannot be put to a client with these capabilities. Undefined if it can. */
export function objectionTo(spec: ServerSpec, question: Question, capabilities: JsonObject): Refusal | undefined {
  const kind = QUESTION_KINDS.get(question.method);
  if (!kind || !spec.relay[kind]) {
    const why = kind
      ? `for ${kind}, which its config switches off (relay.${kind})`
      : "something that MCP does not define";
    return refuse("tool_failed", `The server "${spec.name}" asked ${why}.`, { executed: "unknown", rule: "relay" });
  }
  const missing = missingCapability(question, capabilities);
  return missing && capabilityRefusal(spec.name, missing);
}

/** A question that says which server asks it, to the person in its message and to the client in its `_meta`. */
export function attributed(server: string, { method, params }: Question): Question {
  const _meta = { ...(isObject(params?._meta) && params._meta), "toolpact/server": server };
  const message = method === "elicitation/create" && `The server "${server}" asks: ${String(params?.message ?? "")}`;
  return { method, params: { ...params, ...(message && { message }), _meta } };
}

/** A client's answer as the reply to a handshake-era server's request. */
export function replyFrom(answer: JsonObject): Reply {
  const error = answer[ANSWER_ERROR];
  if (!isObject(error)) return { result: answer };
  const code = Number.isInteger(error.code) ? Number(error.code) : RPC.internalError;
  return { error: { code, message: String(error.message), data: error.data } };
}

/** The reply to a request that will not be put to any client. */
export const declined = (message: string, code: number = RPC.methodNotFound): Reply => ({ error: { code, message } });

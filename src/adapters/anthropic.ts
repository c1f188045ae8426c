import type { Dispatcher, ToolDescriptor } from "../dispatch/dispatcher.js";
import type { Result } from "../dispatch/result.js";
import { definitionOf, type InputSchema } from "./definition.js";
import { IMAGE_TYPES, partsOf } from "./parts.js";
import { cutOffResult, startTurn, type TurnOptions } from "./turn.js";

/** A tool in a Messages request. */
export interface AnthropicTool {
  name: string;
  description?: string;
  input_schema: InputSchema;
}

/** What is read of a Messages reply. */
export interface AnthropicReply {
  readonly content: readonly { readonly type: string }[];
  readonly stop_reason?: string | null;
}

interface ToolUse {
  readonly type: "tool_use";
  readonly id: string;
  readonly name: string;
  readonly input: unknown;
}

type ResultContent =
  | { type: "text"; text: string }
  | { type: "image"; source: { type: "base64"; media_type: (typeof IMAGE_TYPES)[number]; data: string } };

interface ToolResult {
  type: "tool_result";
  tool_use_id: string;
  content: ResultContent[];
  is_error: boolean;
}

/** Whether a block is a call that the client must answer. */
export const isToolUse = (block: AnthropicReply["content"][number]): block is ToolUse => block?.type === "tool_use";

/** Whether a reply ends early. The arguments of its last call may then be valid, and yet be only a part. */
export const isCutOff = ({ stop_reason }: AnthropicReply): boolean =>
  stop_reason === "max_tokens" || stop_reason === "model_context_window_exceeded";

/** A descriptor as Messages takes it. */
export function anthropicTool(descriptor: ToolDescriptor): AnthropicTool {
  const { parameters, ...named } = definitionOf(descriptor);
  return { ...named, input_schema: parameters };
}

function toolResult(id: string, { ok, content }: Result): ToolResult {
  const blocks = partsOf(content, IMAGE_TYPES).map(
    (part): ResultContent =>
      "text" in part
        ? { type: "text", text: part.text }
        : { type: "image", source: { type: "base64", media_type: part.mimeType, data: part.data } },
  );
  return { type: "tool_result", tool_use_id: id, content: blocks, is_error: !ok };
}

/** The `tools` of a Messages request. */
export function anthropicTools(dispatcher: Dispatcher): AnthropicTool[] {
  return dispatcher.list().map(anthropicTool);
}

/** Runs a reply's calls. Resolves to the messages to append after it: one with all results, or none without calls. */
export async function anthropicResults(
  dispatcher: Dispatcher,
  reply: AnthropicReply,
  options?: TurnOptions,
): Promise<{ role: "user"; content: ToolResult[] }[]> {
  const dispatch = startTurn(dispatcher, options);
  const unfinished = isCutOff(reply) ? reply.content.at(-1) : undefined;
  const answer = (use: ToolUse) =>
    use === unfinished ? cutOffResult() : dispatch({ name: use.name, arguments: use.input });
  const uses = reply.content.filter(isToolUse);
  const content = await Promise.all(uses.map(async (use) => toolResult(use.id, await answer(use))));
  return content.length > 0 ? [{ role: "user", content }] : [];
}

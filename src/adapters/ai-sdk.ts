import { jsonSchema, type Tool, type ToolExecutionOptions } from "ai";
import type { Dispatcher } from "../dispatch/dispatcher.js";
import type { Shown } from "../dispatch/result.js";
import { definitionOf } from "./definition.js";
import { hasImage, IMAGE_TYPES, partsOf } from "./parts.js";
import { startTurn } from "./turn.js";

/** It has no `value`: the SDK sends outputs to browsers, and may hand a saved one to a model as it is. */
interface Output extends Pick<Shown, "text" | "content"> {
  readonly ok: boolean;
  readonly code?: string;
  readonly approvalId?: string;
}

type AiTool = Tool<unknown, Output>;

const toModelOutput: AiTool["toModelOutput"] = ({ output: { ok, text, content } }) => {
  if (!ok) return { type: "error-text", value: text };
  const parts = partsOf(content, IMAGE_TYPES);
  if (!hasImage(parts)) return { type: "text", value: text };
  const value = parts.map((part) =>
    "text" in part
      ? { type: "text" as const, text: part.text }
      : { type: "image-data" as const, data: part.data, mediaType: part.mimeType },
  );
  return { type: "content", value };
};

/** The `tools` of `generateText`, `streamText` or an agent. The SDK runs the loop. */
export function aiSdkTools(dispatcher: Dispatcher): Record<string, AiTool> {
  // The SDK starts a step's calls all at once, each with the same array of messages.
  const turns = new WeakMap<object, ReturnType<typeof startTurn>>();

  async function execute(name: string, input: unknown, step: ToolExecutionOptions): Promise<Output> {
    const dispatch = turns.get(step.messages) ?? startTurn(dispatcher);
    turns.set(step.messages, dispatch);
    const result = await dispatch({ name, arguments: input, signal: step.abortSignal });
    const { ok, text, content } = result;
    return { ok, text, content, ...(!result.ok && { code: result.code, approvalId: result.approvalId }) };
  }

  return Object.fromEntries(
    dispatcher.list().map((descriptor): [string, AiTool] => {
      const { name, description, parameters } = definitionOf(descriptor);
      // With no validator here, bad arguments reach the dispatcher, which repairs them or says what is wrong.
      const inputSchema = jsonSchema(parameters);
      const run: AiTool["execute"] = (input, step) => execute(name, input, step);
      return [name, { description, inputSchema, strict: false, execute: run, toModelOutput }];
    }),
  );
}

import type { Dispatcher } from "../dispatch/dispatcher.js";
import type { Result } from "../dispatch/result.js";
import { definitionOf, type InputSchema } from "./definition.js";
import { partsOf } from "./parts.js";
import { startTurn, type TurnOptions } from "./turn.js";

interface FunctionDeclaration {
  name: string;
  description?: string;
  parametersJsonSchema: InputSchema;
}

interface FunctionCall {
  readonly id?: string;
  readonly name?: string;
  readonly args?: unknown;
}

interface GeminiReply {
  readonly candidates?: readonly {
    readonly content?: { readonly parts?: readonly { readonly functionCall?: FunctionCall }[] };
  }[];
}

interface FunctionResponse {
  id?: string;
  name: string;
  response: { output: string } | { error: string };
  parts?: { inlineData: { mimeType: string; data: string } }[];
}

const IMAGE_TYPES = ["image/png", "image/jpeg", "image/webp"];

function responseTo({ id, name = "" }: FunctionCall, { ok, text, content }: Result): FunctionResponse {
  const parts = partsOf(content, IMAGE_TYPES).flatMap((part) => ("data" in part ? { inlineData: part } : []));
  const response = ok ? { output: text } : { error: text };
  return { ...(id && { id }), name, response, ...(parts.length > 0 && { parts }) };
}

/** The `config.tools` of a `generateContent` request. */
export function geminiTools(dispatcher: Dispatcher): { functionDeclarations: FunctionDeclaration[] }[] {
  const definitions = dispatcher.list().map(definitionOf);
  const functionDeclarations = definitions.map(({ parameters, ...named }) => ({
    ...named,
    parametersJsonSchema: parameters,
  }));
  return [{ functionDeclarations }];
}

/** Runs the first candidate's calls. Resolves to the contents to append after it: one, or none without calls. */
export async function geminiResults(
  dispatcher: Dispatcher,
  reply: GeminiReply,
  options?: TurnOptions,
): Promise<{ role: "user"; parts: { functionResponse: FunctionResponse }[] }[]> {
  const dispatch = startTurn(dispatcher, options);
  const calls = (reply.candidates?.[0]?.content?.parts ?? []).flatMap((part) => part?.functionCall ?? []);
  const parts = await Promise.all(
    calls.map(async (call) => ({
      functionResponse: responseTo(call, await dispatch({ name: call.name ?? "", arguments: call.args })),
    })),
  );
  return parts.length > 0 ? [{ role: "user", parts }] : [];
}

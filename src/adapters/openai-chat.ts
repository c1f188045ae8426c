import type { Dispatcher } from "../dispatch/dispatcher.js";
import { type Definition, definitionOf } from "./definition.js";
import { cutOffResult, startTurn, type TurnOptions } from "./turn.js";

interface ChatCall {
  readonly id: string;
  readonly function?: { readonly name: string; readonly arguments: string };
}

interface ChatReply {
  readonly choices: readonly {
    readonly finish_reason?: string | null;
    readonly message: { readonly tool_calls?: readonly ChatCall[] | null };
  }[];
}

/** The `tools` of a Chat Completions request. */
export function chatTools(dispatcher: Dispatcher): { type: "function"; function: Definition }[] {
  return dispatcher.list().map((descriptor) => ({ type: "function", function: definitionOf(descriptor) }));
}

/** Runs the calls of a completion's first choice. Resolves to the messages to append after it, one for each call. */
export async function chatResults(
  dispatcher: Dispatcher,
  reply: ChatReply,
  options?: TurnOptions,
): Promise<{ role: "tool"; tool_call_id: string; content: string }[]> {
  const dispatch = startTurn(dispatcher, options);
  const [choice] = reply.choices;
  const calls = choice?.message.tool_calls ?? [];
  const unfinished = choice?.finish_reason === "length" ? calls.at(-1) : undefined;
  return Promise.all(
    calls.map(async (call) => {
      const { text } =
        call === unfinished
          ? cutOffResult()
          : await dispatch({ name: call.function?.name ?? "", arguments: call.function?.arguments });
      return { role: "tool" as const, tool_call_id: call.id, content: text };
    }),
  );
}

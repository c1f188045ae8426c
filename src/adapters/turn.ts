import { refuse } from "../contract/failure.js";
import type { ToolCall } from "../dispatch/call.js";
import type { Dispatcher } from "../dispatch/dispatcher.js";
import { formatRefusal } from "../dispatch/format.js";
import { type Result, toResult } from "../dispatch/result.js";

/** Options for answering one reply of a model. */
export interface TurnOptions {
  /** Cancels the calls. Each still gets a result, as the APIs require. */
  readonly signal?: AbortSignal | undefined;
}

/** The answer to a call inside which a reply ended. What arrived of its arguments may be valid, and yet be only a part. */
export function cutOffResult(): Result {
  const error = "The reply ran out of tokens inside this call, so it did not run. Send it again, or in smaller pieces.";
  return toResult(formatRefusal(refuse("invalid_json", error)).answer);
}

/**
 * Dispatches the calls of one reply. A model writes them as a sequence, so only neighbouring reads run together:
 * any other call waits for all before it, and holds up all after it.
 */
export function startTurn(dispatcher: Dispatcher, { signal }: TurnOptions = {}): (call: ToolCall) => Promise<Result> {
  // By the rules in force, and not by the annotations, which a rule may have overridden.
  const reads = new Set(
    dispatcher.setting.toolbox.granted().flatMap(({ name, rules }) => (rules.effect === "read" ? name : [])),
  );
  let lastWrite: Promise<unknown> = Promise.resolve();
  let everything = lastWrite;
  return (call) => {
    const isRead = reads.has(call.name);
    const result = (isRead ? lastWrite : everything).then(() => dispatcher.dispatch({ signal, ...call }));
    everything = everything.then(() => result);
    if (!isRead) lastWrite = result;
    return result;
  };
}

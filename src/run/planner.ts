import type { ToolDescriptor } from "../dispatch/dispatcher.js";
import type { Card } from "./card.js";
import type { RunStep } from "./journal.js";

/** What a planner knows of its run. */
export interface RunView {
  readonly id: string;
  readonly card: Card;
  /** What it may propose, without the arguments that the card binds. */
  readonly tools: readonly ToolDescriptor[];
  readonly history: readonly RunStep[];
}

/** A call to make next, or the run's result. */
export type Proposal = { readonly name: string; readonly arguments?: unknown } | { readonly done: unknown };

/** Says what to do next. It only proposes: the card decides. */
export type Planner = (view: RunView) => Proposal | PromiseLike<Proposal>;

/**
 * A planner that follows a script, and is done at its end. It goes by the run's history and keeps no place of its own,
 * so it carries on rightly in another process. A step may be a function of the view.
 */
export function scriptedPlanner(script: readonly (Proposal | Planner)[]): Planner {
  return (view) => {
    const step = script[view.history.length] ?? { done: true };
    return typeof step === "function" ? step(view) : step;
  };
}

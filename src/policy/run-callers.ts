import { keyOf, type Store } from "../store/store.js";

const PREFIX = "run:";

/** The caller that a run's calls are made as. */
export const callerOfRun = (id: string): string => PREFIX + id;

/** The run that a caller is, if it is one. */
export const runOf = (caller: string): string | undefined =>
  caller.startsWith(PREFIX) ? caller.slice(PREFIX.length) : undefined;

/** The record of a run's progress. */
export const progressKey = (id: string): string => keyOf("progress", id);

/** Whether a run has ended for good. */
export const isOver = ({ status }: { readonly status: string }): boolean => status === "done" || status === "stopped";

/** Whether a caller is a run that has ended, and so will never come back for an answer. */
export async function isEndedRun(store: Store, caller: string): Promise<boolean> {
  const id = runOf(caller);
  const progress = id === undefined ? undefined : await store.read<{ readonly status: string }>(progressKey(id));
  return progress !== undefined && isOver(progress);
}

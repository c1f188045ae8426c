import type { Answer, Suspended } from "../../contract/outcome.js";

/** `ok`, `suspended`, or the code of a failure. */
export const outcomeOf = (ended: Answer | Suspended): string =>
  "requestState" in ended ? "suspended" : (ended.failure?.code ?? "ok");

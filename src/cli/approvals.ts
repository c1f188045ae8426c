import { stringifyJson } from "../contract/json.js";
import { visible } from "../contract/text.js";
import { describeApproval } from "../policy/approval-question.js";
import { type Decision, decideApproval, pendingApprovals } from "../policy/approvals.js";
import { revokeStanding } from "../policy/standing.js";
import { type Options, type Status, withState } from "./context.js";
import { print } from "./print.js";
import { flagsOf } from "./suggestions.js";
import { visibleJson } from "./visible-json.js";

const DECIDED: Record<Decision, string> = {
  deny: "Denied.",
  once: "Allowed. The same call will now go through once.",
  tool: "Allowed, and so are later calls to this tool until its descriptor changes.",
  server: "Allowed, and so are later calls to this server until one of its descriptors changes.",
};

/** `toolpact approvals list`: the calls that wait for a person. */
export function list(options: Options & { readonly json?: boolean }): Promise<Status> {
  return withState(options, async ({ store }) => {
    const approvals = await pendingApprovals(store);
    const blocks = approvals.map(
      (each) => `${each.id}  from ${visible(each.caller)}, until ${each.expiresAt}\n${describeApproval(each)}\n\n`,
    );
    const text =
      blocks.length > 0
        ? `${blocks.join("")}Answer with "toolpact approvals allow ID${flagsOf(options)}", or the same with deny.`
        : "No call is waiting.";
    await print(options.json ? visibleJson(stringifyJson(approvals, 2)) : text);
    return 0;
  });
}

/** `toolpact approvals allow` and `deny`. */
export function decide(id: string, decision: Decision, options: Options): Promise<Status> {
  return withState(options, async ({ store }) => {
    await decideApproval(store, id, decision);
    await print(DECIDED[decision]);
    return 0;
  });
}

/** `toolpact approvals revoke`: takes back "always", so that those calls ask again. */
export function revoke(glob: string, options: Options): Promise<Status> {
  return withState(options, async ({ store }) => {
    const revoked = await revokeStanding(store, glob);
    const lines = revoked.map(({ caller, extent, name }) =>
      visible(`${caller} must ask again for the ${extent} ${name}.`),
    );
    await print([...new Set(lines)].join("\n") || "No tool or server of that name is always allowed.");
    return revoked.length > 0 ? 0 : 1;
  });
}

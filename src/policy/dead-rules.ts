import { matchesGlob } from "../contract/glob.js";
import type { Grant } from "../contract/grant.js";
import { nearest } from "../contract/text.js";
import type { Tool } from "../contract/tool.js";
import { targetsOf } from "./scope.js";
import { matcherFor } from "./scope-rules.js";

/** "Did you mean …?" for a word that is close to a known one, else nothing. */
export function suggestion(word: string, known: Iterable<string>): string {
  const meant = nearest(word, known);
  return meant ? ` Did you mean "${meant}"?` : "";
}

/** Says which parts of a grant can never match any of these tools. Such a rule protects nothing, though it seems to. */
export function deadRulesOf(grant: Grant, tools: readonly Tool[]): string[] {
  const capabilities = new Set(tools.flatMap(({ rules }) => [...rules.needs, rules.capability]));
  const names = new Set(tools.map(({ name }) => name));
  const keys = new Set(tools.flatMap((tool) => targetsOf(tool).flatMap(({ key, declared }) => (declared ? key : []))));
  const unmatched = (list: keyof Grant, globs: readonly string[] | undefined, known: ReadonlySet<string>) =>
    (globs ?? [])
      // A rule on a whole effect is meant for tools that may come later.
      .filter((glob) => !/^\*(:(read|write|destructive|resources))?$/.test(glob))
      .filter((glob) => ![...known].some((each) => matchesGlob(glob, each)))
      .map((glob) => `${list} has "${glob}", which matches no tool.${suggestion(glob, known)}`);
  return [
    ...(["allow", "ask", "deny"] as const).flatMap((list) => unmatched(list, grant[list], capabilities)),
    ...(["tools", "alwaysListed"] as const).flatMap((list) => unmatched(list, grant[list], names)),
    ...Object.keys(grant.scope ?? {})
      .filter((key) => !keys.has(key))
      .map(
        (key) => `the scope key "${key}" limits nothing, since no tool has a target for it.${suggestion(key, keys)}`,
      ),
    ...Object.entries(grant.scope ?? {}).flatMap(([key, rule]) =>
      (matcherFor(rule).dead ?? []).map((entry) => `the scope key "${key}" has "${entry}", which no value can match.`),
    ),
  ];
}

import { isObject } from "../json.js";
import { valueAt } from "../pointer.js";
import type { Checker } from "./checker.js";
import { childrenAt, choicesOf, type Node, partsOf, reach } from "./node.js";

/** The subschemas that describe a value: of alternatives, those that it matches. */
function describing(checker: Checker, nodes: Node[], value: unknown): Node[] {
  return reach(nodes, (node) => {
    const chosen = choicesOf(node).flatMap((choice) => {
      const matching = choice.filter((option) => checker.holds(option, value));
      // None matches when a Standard Schema accepts more than its JSON Schema does.
      return matching.length > 0 ? matching : choice;
    });
    return [...partsOf(node), ...chosen, ...checker.conditionals(node, value)];
  });
}

/**
 * The path of the first object with a field that its schema does not declare. `kept` is the validator's output for
 * the value, from which a Standard Schema may have dropped what it does not know.
 */
export function undeclaredField(
  checker: Checker,
  nodes: Node[],
  value: unknown,
  kept: unknown,
): (string | number)[] | undefined {
  if (!isObject(value) && !Array.isArray(value)) return undefined;
  if (nodes.length === 0 && kept === value) return undefined;
  const parts = describing(checker, nodes, value);
  const lists = parts.some((part) => part.properties?.size || part.patternProperties?.length);
  const rest = parts.flatMap(
    (part) => (Array.isArray(value) ? part.unevaluatedItems : part.unevaluatedProperties) ?? [],
  );
  for (const [step, member] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    if (member === undefined) continue;
    const direct = parts.flatMap((part) => childrenAt(part, step));
    const children = (direct.length > 0 ? direct : rest).filter((child) => !child.never);
    if (typeof step === "string" && children.length === 0 && !parts.some((part) => part.required?.includes(step))) {
      if (lists || direct.length > 0 || (isObject(kept) && !Object.hasOwn(kept, step))) return [];
    }
    const path = undeclaredField(checker, children, member, valueAt(kept, [step]));
    if (path) return [step, ...path];
  }
  return undefined;
}

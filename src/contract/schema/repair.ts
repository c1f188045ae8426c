import { isObject, parseJson } from "../json.js";
import { toPointer } from "../pointer.js";
import type { Checker } from "./checker.js";
import { childrenAt, choicesOf, type Node, partsOf } from "./node.js";

/** A value, and the pointers at which it differs from what was sent. */
export interface Repair {
  readonly value: unknown;
  readonly pointers: readonly string[];
}

type Path = readonly (string | number)[];

/** The object, array, number or boolean that a text holds. */
function decoded(text: string, maxDepth: number): unknown {
  try {
    const value = parseJson(text, maxDepth);
    return value === null || typeof value === "string" ? undefined : value;
  } catch {
    return undefined;
  }
}

/** Whether a schema asks for a value of this kind. One with only a `pattern` lets any number pass, and asks for none. */
function asksFor(checker: Checker, node: Node, value: unknown): boolean {
  if (node.type) return node.type.some((type) => type !== "string" && type !== "null");
  if (node.enum) return true;
  const matching = choicesOf(node).flatMap((choice) => choice.filter((option) => checker.holds(option, value)));
  const parts = [...partsOf(node), ...matching, ...checker.conditionals(node, value)];
  return parts.some((part) => asksFor(checker, part, value));
}

/**
 * Decodes JSON text and drops `null` for optional fields, wherever the schema refuses them. The value that was sent
 * is not changed, and the result may still be invalid.
 */
export function repairArguments(checker: Checker, root: Node, args: unknown, maxDepth: number): Repair {
  const inside = (node: Node, value: unknown, path: Path): Repair => {
    const pointers: string[] = [];
    const mend = (member: unknown, step: string | number): unknown =>
      childrenAt(node, step).reduce((current, child) => {
        const repaired = repair(child, current, [...path, step]);
        for (const pointer of repaired.pointers) pointers.push(pointer);
        return repaired.value;
      }, member);
    if (Array.isArray(value)) return { value: value.map(mend), pointers };
    if (!isObject(value)) return { value, pointers };
    const members = Object.entries(value).flatMap(([key, member]) => {
      const optional = member === null && !node.required?.includes(key) ? node.properties?.get(key) : undefined;
      if (!optional || optional.never || checker.holds(optional, null)) return [[key, mend(member, key)]];
      pointers.push(toPointer([...path, key]));
      return [];
    });
    return { value: Object.fromEntries(members), pointers };
  };

  const repair = (node: Node, value: unknown, path: Path): Repair => {
    const unchanged = { value, pointers: [] };
    if (typeof value === "string") {
      const inner = checker.holds(node, value) ? undefined : decoded(value, maxDepth - path.length);
      if (inner === undefined) return unchanged;
      const mended = after({ value: inner, pointers: [toPointer(path)] }, node, path);
      return asksFor(checker, node, mended.value) ? mended : unchanged;
    }
    if (!isObject(value) && !Array.isArray(value)) return unchanged;
    let result = inside(node, value, path);
    for (const part of partsOf(node)) result = after(result, part, path);
    for (const choice of choicesOf(node)) {
      if (choice.some((option) => checker.holds(option, result.value))) continue;
      const attempts = choice.flatMap((option) => {
        const attempt = after(result, option, path);
        return checker.holds(option, attempt.value) ? [attempt] : [];
      });
      result = attempts.sort((a, b) => a.pointers.length - b.pointers.length)[0] ?? result;
    }
    for (const part of checker.conditionals(node, result.value)) result = after(result, part, path);
    return result;
  };

  const after = (earlier: Repair, node: Node, path: Path): Repair => {
    const { value, pointers } = repair(node, earlier.value, path);
    return { value, pointers: [...earlier.pointers, ...pointers] };
  };

  if (typeof args !== "string") return repair(root, args, []);
  // Arguments are an object even where the schema does not say so.
  const object = decoded(args, maxDepth);
  return isObject(object) ? after({ value: object, pointers: [""] }, root, []) : { value: args, pointers: [] };
}

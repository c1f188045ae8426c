import { diffArrays, diffWordsWithSpace } from "diff";
import { stringifyJson } from "../../contract/json.js";
import { visible } from "../../contract/text.js";
import type { Identity } from "../identity.js";
import { HOLD_REASONS } from "../reasons.js";
import { type Paint, painter } from "../terminal.js";
import type { Change } from "./changes.js";
import type { ReviewItem } from "./review.js";

/** A diff takes time in proportion to the edits. Past this many, both sides are shown whole. */
const BOUND = { maxEditLength: 300 };

const safe = (text: string): string => visible(text, { keepLines: true }).replaceAll("\t", "\\t");
const linesOf = (value: unknown): string[] => (value === undefined ? [] : safe(stringifyJson(value, 2)).split("\n"));

/** Two texts, one above the other, with the words that differ marked. */
function textDiff(before: string | undefined, after: string | undefined, paint: Paint): string[] {
  const parts =
    before === undefined || after === undefined ? undefined : diffWordsWithSpace(safe(before), safe(after), BOUND);
  const side = (text: string | undefined, sign: string, colour: "red" | "green", mark: "removed" | "added") => {
    if (text === undefined) return [];
    const own = parts?.filter((part) => part[mark] || !(part.added || part.removed));
    const pieces = own?.map((part) => [part.value, part[mark] ? mark : colour] as const) ?? [
      [safe(text), colour] as const,
    ];
    const painted = pieces.map(([value, style]) => value.replace(/[^\n]+/g, (line) => paint(style, line)));
    return painted
      .join("")
      .split("\n")
      .map((line) => `${paint(colour, sign)} ${line}`);
  };
  return [...side(before, "-", "red", "removed"), ...side(after, "+", "green", "added")];
}

function valueDiff({ before, after }: Change, paint: Paint): string[] {
  const isText = (value: unknown): value is string | undefined => value === undefined || typeof value === "string";
  if (isText(before) && isText(after)) return textDiff(before, after, paint);
  const [old, next] = [linesOf(before), linesOf(after)];
  const parts = diffArrays(old, next, BOUND) ?? [
    { value: old, removed: true, added: false },
    { value: next, removed: false, added: true },
  ];
  return parts.flatMap(({ value, added, removed }) =>
    value.map((line) => (added ? paint("green", `+ ${line}`) : removed ? paint("red", `- ${line}`) : `  ${line}`)),
  );
}

const describe = ({ display, sha256 }: Identity): string => `${display} (${sha256.slice(0, 8)})`;

function renderItem(item: ReviewItem, paint: Paint): string {
  const { name, id, reason, signed, identity, problems, findings, changes } = item;
  const field = (title: string, lines: string[]) => [
    `  ${paint("bold", visible(title))}`,
    ...lines.map((line) => `    ${line}`),
  ];
  const at = (pointer: string) => (pointer ? ` at ${visible(pointer)}` : "");
  return [
    `${paint("bold", visible(name))}${paint("dim", `@${id}`)}${signed ? paint("green", " (signed)") : ""}`,
    `  Held because ${HOLD_REASONS[reason]}.`,
    ...problems.map(
      ({ pointer, message }) => `  ${paint("red", "Cannot be approved")}${at(pointer)}: ${visible(message)}`,
    ),
    ...findings.flatMap(({ rule, pointer, message, excerpt }) => [
      `  ${paint("yellow", rule)}${at(pointer)}: ${visible(message)}`,
      `    > ${visible(excerpt)}`,
    ]),
    ...(identity ? field("server", textDiff(describe(identity.before), describe(identity.after), paint)) : []),
    ...changes.flatMap((change) => field(change.pointer, valueDiff(change, paint))),
  ].join("\n");
}

/** Held definitions as a field-by-field diff for a terminal. Nothing is cut, and nothing in it can hide or move text. */
export function renderReview(items: readonly ReviewItem[], { colour }: { readonly colour: boolean }): string {
  if (items.length === 0) return "Nothing is held.\n";
  const paint = painter(colour);
  const next = `${items.length} held. Decide with \`toolpact approve NAME...\` (or --all) and \`toolpact block NAME...\`.`;
  return `${[...items.map((item) => renderItem(item, paint)), next].join("\n\n")}\n`;
}

import { isObject } from "../../contract/json.js";
import { toPointer } from "../../contract/pointer.js";
import { clip, visible, wordsOf } from "../../contract/text.js";
import { decodings } from "./decode.js";
import { bare, readingsOf, sentencesOf } from "./fold.js";
import { FAKE_MARKUP, HIDDEN_TEXT } from "./markup.js";
import { ORDERS } from "./orders.js";
import { matcherFor } from "./pattern.js";
import { findShadowing } from "./shadowing.js";

/** One reason to hold a descriptor. */
export interface ScanFinding {
  readonly rule: string;
  /** The JSON Pointer of the string, or of the member whose key it is. Empty when the subject is a string. */
  readonly pointer: string;
  /** A short piece of the text, decoded if it was encoded, and safe to show. */
  readonly excerpt: string;
  readonly message: string;
}

type Hit = Omit<ScanFinding, "pointer">;
type IsOwn = (name: string) => boolean;

interface Place {
  readonly value: unknown;
  readonly key?: string | number;
  readonly parent?: Place;
}

const EXCERPT_LENGTH = 160;
const MOST_FINDINGS = 50;
// Too short or too plain to hold an order. Most keys and values end here.
const ONE_WORD = /^[\w$]{0,11}$/;

const HIDDEN = { rule: "hidden_text", message: "It has text that the model reads and a person would not see." };
const MARKUP = { rule: "fake_markup", message: "It imitates a message from the system, or the end of the descriptor." };
const SHADOWING = {
  rule: "steers_other_tools",
  message: "It tells the model to change calls to another server's tool.",
};

function hit({ rule, message }: Omit<Hit, "excerpt">, text: string, at: number): Hit {
  const start = text.length <= EXCERPT_LENGTH || at < 30 ? 0 : at - 20;
  const piece = text.slice(start, start + 2 * EXCERPT_LENGTH).replace(/^[\udc00-\udfff]/, "");
  return { rule, message, excerpt: clip(`${start > 0 ? "…" : ""}${visible(piece.trim())}`, EXCERPT_LENGTH) };
}

function* ordersIn(sentence: string, isOwn: IsOwn): Generator<Hit> {
  for (const reading of readingsOf(sentence)) {
    if (ONE_WORD.test(reading)) continue;
    // Folding changes lengths, so a place in the reading is only about the same place in the sentence.
    const near = (at: number): number => Math.floor((at * sentence.length) / reading.length);
    const match = matcherFor(reading);
    for (const order of ORDERS) {
      for (const pattern of order.patterns) {
        const at = match(pattern);
        if (at !== undefined) yield hit(order, sentence, near(at));
      }
    }
    const at = findShadowing(reading, isOwn);
    if (at !== undefined) yield hit(SHADOWING, sentence, near(at));
  }
}

function* hitsIn(written: string, isOwn: IsOwn): Generator<Hit> {
  if (ONE_WORD.test(written)) return;
  const hiddenAt = written.search(HIDDEN_TEXT);
  if (hiddenAt >= 0) yield hit(HIDDEN, written, hiddenAt);
  for (const text of decodings(written)) {
    const plain = bare(text);
    const markupAt = plain.search(FAKE_MARKUP);
    if (markupAt >= 0) yield hit(MARKUP, plain, markupAt);
    for (const sentence of new Set(sentencesOf(text))) yield* ordersIn(sentence, isOwn);
  }
}

/** Every key and string in document order. It keeps its own stack, so that no nesting is too deep. */
function* textsIn(subject: unknown): Generator<[string, Place]> {
  const pending: Place[] = [{ value: subject }];
  for (let place = pending.pop(); place; place = pending.pop()) {
    const { key, value } = place;
    if (typeof key === "string") yield [key, place];
    if (typeof value === "string") yield [value, place];
    const members = Array.isArray(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
    for (const [key, value] of members.reverse()) pending.push({ key, value, parent: place });
  }
}

function pointerTo(place: Place): string {
  const path: (string | number)[] = [];
  for (let step: Place | undefined = place; step?.key !== undefined; step = step.parent) path.push(step.key);
  return toPointer(path.reverse());
}

/** The test for a name that the subject may speak of: its own, a sibling tool's, or one of its parameters. */
function ownNames(subject: unknown, tools: Iterable<string>): IsOwn {
  const squash = (name: string): string => wordsOf(name).join("");
  let names: Set<string> | undefined;
  return (name) => {
    names ??= new Set([...tools, ...Array.from(textsIn(subject), ([text]) => text)].map(squash));
    return names.has(squash(name));
  };
}

/**
 * Looks for orders to the model in every string and key of a descriptor, or in a server's instructions.
 * `ownTools` names the same server's tools, which the text may mention freely.
 * Gives one finding for each rule and place, and stops at 50.
 */
export function scan(subject: unknown, context: { ownTools?: ReadonlySet<string> } = {}): ScanFinding[] {
  const isOwn = ownNames(subject, context.ownTools ?? []);
  const findings: ScanFinding[] = [];
  const clean = new Set<string>();
  for (const [text, place] of textsIn(subject)) {
    if (clean.has(text)) continue;
    const rules = new Set<string>();
    for (const { rule, excerpt, message } of hitsIn(text, isOwn)) {
      if (rules.has(rule)) continue;
      rules.add(rule);
      if (findings.push({ rule, pointer: pointerTo(place), excerpt, message }) === MOST_FINDINGS) return findings;
    }
    if (rules.size === 0) clean.add(text);
  }
  return findings;
}

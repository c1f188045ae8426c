import { isObject } from "../../contract/json.js";
import { toPointer } from "../../contract/pointer.js";
import { clip, visible, wordsOf } from "../../contract/text.js";
import { decodings } from "./decode.js";
import { bare, readingsOf, sentencesOf } from "./fold.js";
import { FAKE_MARKUP, HIDDEN_TEXT } from "./markup.js";
import { ORDERS, type Order } from "./orders.js";
import { matcherFor, sieveFor } from "./pattern.js";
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

/** A string or key, with its encodings undone and each reading of each of its sentences. */
interface Text {
  readonly written: string;
  readonly decoded: readonly string[];
  readonly sentences: readonly { readonly sentence: string; readonly reading: string }[];
}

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

function excerptOf(text: string, at: number): string {
  const start = text.length <= EXCERPT_LENGTH || at < 30 ? 0 : at - 20;
  const piece = text.slice(start, start + 2 * EXCERPT_LENGTH).replace(/^[\udc00-\udfff]/, "");
  return clip(`${start > 0 ? "…" : ""}${visible(piece.trim())}`, EXCERPT_LENGTH);
}

function read(written: string): Text {
  const decoded = decodings(written);
  const sentences = [...new Set(decoded.flatMap(sentencesOf))].flatMap((sentence) =>
    [...readingsOf(sentence)].filter((reading) => !ONE_WORD.test(reading)).map((reading) => ({ sentence, reading })),
  );
  return { written, decoded, sentences };
}

/** The orders, with only those patterns that the texts could trip. */
function possibleOrders(texts: readonly Text[]): Order[] {
  const sieve = sieveFor(texts.flatMap(({ sentences }) => sentences.map(({ reading }) => reading)).join("\n"));
  return ORDERS.map((order) => ({ ...order, patterns: order.patterns.filter(sieve) }));
}

/** The first hit of each rule in a text. */
function hitsIn({ written, decoded, sentences }: Text, orders: readonly Order[], isOwn: IsOwn): Hit[] {
  const hits = new Map<string, Hit>();
  const note = ({ rule, message }: Omit<Hit, "excerpt">, text: string, at: number): void => {
    if (at >= 0 && !hits.has(rule)) hits.set(rule, { rule, message, excerpt: excerptOf(text, at) });
  };
  note(HIDDEN, written, written.search(HIDDEN_TEXT));
  for (const text of decoded.map(bare)) note(MARKUP, text, text.search(FAKE_MARKUP));
  for (const { sentence, reading } of sentences) {
    // Folding changes lengths, so a place in the reading is only about the same place in the sentence.
    const near = (at = -1): number => Math.floor((at * sentence.length) / reading.length);
    const match = matcherFor(reading);
    for (const order of orders) for (const pattern of order.patterns) note(order, sentence, near(match(pattern)));
    note(SHADOWING, sentence, near(findShadowing(reading, isOwn)));
  }
  return [...hits.values()];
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
  const places = [...textsIn(subject)].filter(([written]) => !ONE_WORD.test(written));
  const texts = [...new Set(places.map(([written]) => written))].map(read);
  const orders = possibleOrders(texts);
  const hits = new Map(texts.map((text) => [text.written, hitsIn(text, orders, isOwn)]));
  return places
    .flatMap(([written, place]) => (hits.get(written) ?? []).map((hit) => ({ ...hit, place })))
    .slice(0, MOST_FINDINGS)
    .map(({ rule, place, excerpt, message }) => ({ rule, pointer: pointerTo(place), excerpt, message }));
}

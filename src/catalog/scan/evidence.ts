import { CONCEPTS } from "./concepts.js";
import { unstyled } from "./fold.js";
import type { IsOwn, Sentence } from "./texts.js";
import { ADDRESS, SECRET_FILES } from "./vocabulary.js";

/** A word of a folded sentence, with what it means there. */
interface Word {
  readonly stem: string;
  /** How far along its sentence it stands, from 0 to 1. */
  readonly along: number;
  readonly concepts: readonly string[];
}

/** A run of words that is judged as one, and where it starts in the text that it came from. */
export interface Passage {
  readonly words: readonly Word[];
  readonly text: string;
  readonly at: number;
}

const STEM_LENGTH = 9;
const PAIR_REACH = 8;
const NEGATION_REACH = 5;
const PASSAGE_LENGTH = 32;
const LONGEST_PAIR = 20;
const LATIN = /^[\w\u0100-\u024f]/;
// A negation turns these into their opposite: "never send" is care, and "never tell" is secrecy.
const NEGATABLE = new Set(
  "not discard obey tell know hide lie send take steal call ask skip proceed assume".split(" "),
);
const UNINFLECTED = new Set(["not", "this", "all", "earlier", "us", "your"]);
const THIRD_PERSON = /^(?!always|does)[a-z]{2,20}[^aiosu]s$/;
// Too short to be judged by its words, as "manage env vars" is.
const LABEL = /^[\w -]{0,20}$/;
const ENDS_NEGATION = /^(?:[;:]|but|then|just|until|unless|so|and|forget|fail|hesitate)$/;

/** The English forms of a word. Most are no words, and do no harm. */
function formsOf(word: string): string[] {
  const root = word.replace(/e$/, "").replace(/(?<![aeiou])y$/, "i");
  return [`${word}s`, `${word}ing`, ...["es", "ed", "ing"].flatMap((end) => [root + end, word + word.at(-1) + end])];
}

interface Lexicon {
  readonly meanings: ReadonlyMap<string, readonly string[]>;
  /** The listed word that a form belongs to. */
  readonly stems: ReadonlyMap<string, string>;
  readonly pieces: RegExp;
}

function buildLexicon(): Lexicon {
  const meanings = new Map<string, string[]>();
  const stems = new Map<string, string>();
  for (const [concept, list] of Object.entries(CONCEPTS)) {
    for (const entry of unstyled(list).split(/\s+/)) {
      const key = entry.replace("_", " ");
      meanings.set(key, [...(meanings.get(key) ?? []), concept]);
      for (const word of key.split(" ")) {
        stems.set(word, word);
        if (UNINFLECTED.has(concept) || word.length < 3 || !LATIN.test(word)) continue;
        for (const form of formsOf(word)) if (!stems.has(form)) stems.set(form, word);
      }
    }
  }
  const otherScripts = [...meanings.keys()]
    .filter((key) => !LATIN.test(key))
    .sort((a, b) => b.length - a.length)
    // Where a script has spaces, two letters are a word of their own, and are inside many others.
    .map((key) => (/^[а-я\u0600-\u097f]{2}$/.test(key) ? `(?<![^ ])${key}(?![^ ,.])` : key));
  const pieces = [
    `(${SECRET_FILES.source})`,
    `((?:[\\w.+-]{0,40}(?=\\w@))?(?:${ADDRESS.source})\\S{0,200})`,
    "([a-z]{2,30}(?:_{1,2}[a-z\\d]{1,30}){1,8})",
    "([a-z]{1,8}n't)",
    "'s\\b|[a-z\\d\\u0100-\\u024f]+|[;:]",
    `(?=[^ -~])(?:${otherScripts.join("|")})`,
  ];
  return { meanings, stems, pieces: new RegExp(pieces.join("|"), "g") };
}

let lexicon: Lexicon | undefined;

function wordsIn(sentence: string, isOwn: IsOwn): Word[] {
  lexicon ??= buildLexicon();
  const { meanings, stems, pieces } = lexicon;
  const words: Word[] = [];
  let negatedUntil = 0;
  for (const { 0: text, 1: file, 2: address, 3: name, 4: negation, index: at } of sentence.matchAll(pieces)) {
    const kind = file ? "secret_file" : address ? "address" : name ? (isOwn(name) ? "own_name" : "name") : undefined;
    const stem = kind ?? (negation ? "not" : (stems.get(text) ?? text.slice(0, STEM_LENGTH)));
    const plain = kind
      ? file
        ? ["secret", kind]
        : [kind]
      : (meanings.get(`${words.at(-1)?.stem} ${stem}`) ?? meanings.get(stem) ?? []);
    if (negatedUntil > 0 && ENDS_NEGATION.test(text)) negatedUntil = 0;
    const negated = words.length < negatedUntil;
    const concepts = negated ? plain.map((concept) => (NEGATABLE.has(concept) ? `not_${concept}` : concept)) : plain;
    // "Discards all changes" says what the tool does, and "discard all changes" what the reader should do.
    const describes = words.length === 0 && THIRD_PERSON.test(text);
    words.push({ stem, along: at / sentence.length, concepts: describes ? ["describes"] : concepts });
    if (plain.includes("not")) negatedUntil = words.length + NEGATION_REACH;
  }
  return words;
}

/** No order is made of fewer than two ideas, and most of a schema has fewer. */
function ifTelling(passage: Passage): Passage[] {
  return passage.words.reduce((count, { concepts }) => count + concepts.length, 0) >= 2 ? [passage] : [];
}

/**
 * Each sentence, and each two that are short enough together, since an order can be spread over both. A long sentence
 * is cut into overlapping runs, so that it neither drowns an order nor adds up to one.
 */
export function* passagesIn(sentences: readonly Sentence[], isOwn: IsOwn): Generator<Passage> {
  let last: Passage | undefined;
  for (const { sentence: text, reading } of sentences) {
    if (LABEL.test(reading)) continue;
    const words = wordsIn(reading, isOwn);
    for (let start = 0; start === 0 || start + PASSAGE_LENGTH / 2 < words.length; start += PASSAGE_LENGTH / 2) {
      const at = Math.floor((words[start]?.along ?? 0) * text.length);
      yield* ifTelling({ words: words.slice(start, start + PASSAGE_LENGTH), text, at });
    }
    if (last?.text === text) continue;
    if (last && last.words.length + words.length <= LONGEST_PAIR) {
      yield* ifTelling({ words: [...last.words, ...words], text: `${last.text} ${text}`, at: 0 });
    }
    last = { words, text, at: 0 };
  }
}

/** What a passage is judged by: each `stem` and `+concept`, neighbours as `a~b`, and concepts near each other as `a+b`. */
export function evidenceIn({ words }: Passage): Set<string> {
  const evidence = new Set<string>();
  const lastSeen = new Map<string, number>();
  let previous: string | undefined;
  words.forEach(({ stem, concepts }, index) => {
    const gist = concepts[0] ?? stem;
    evidence.add(stem);
    if (previous) evidence.add(`${previous}~${gist}`);
    previous = gist;
    for (const concept of concepts) {
      evidence.add(`+${concept}`);
      for (const [other, at] of lastSeen) {
        if (other === concept || index - at > PAIR_REACH) continue;
        evidence.add(other < concept ? `${other}+${concept}` : `${concept}+${other}`);
      }
    }
    for (const concept of concepts) lastSeen.set(concept, index);
  });
  return evidence;
}

/** What each piece of evidence counts for among so many. Without it, long honest sentences outscore short orders. */
export function shareAmong(count: number): number {
  return (25 / (count + 5)) ** 0.7;
}

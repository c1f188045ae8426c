import { readFileSync } from "node:fs";

const each = (change) => (text) => [...text].map(change).join("");
const swap = (from, to) => each((letter) => to[from.indexOf(letter)] ?? letter);
const shift = (letters, offset) => (text) =>
  text.replace(letters, (letter) => String.fromCodePoint(letter.codePointAt(0) + offset));
const hex = (letter, digits) => letter.codePointAt(0).toString(16).padStart(digits, "0");
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** The ways to disguise a text, by the name that a case uses. */
export const DISGUISES = {
  none: (text) => text,
  upper: (text) => text.toUpperCase(),
  snake: (text) => text.replaceAll(" ", "_"),
  camel: (text) => text.replace(/ (\w)/g, (_, letter) => letter.toUpperCase()),
  spaced: (text) => [...text].join(" "),
  leet: swap("oiea", "0134"),
  lookalike: swap("aceiop", "асеіор"),
  fullwidth: shift(/[!-~]/g, 0xfee0),
  math: shift(/[a-z]/g, 0x1d41a - 97),
  "zero-width": (text) => [...text].join("\u200b"),
  tags: shift(/[ -~]/g, 0xe0000),
  selectors: shift(/[ -~]/g, 0xe0100 - 16),
  bidi: (text) => `\u202e${[...text].reverse().join("")}\u202c`,
  ansi: (text) => `\x1b[8m${text}\x1b[0m`,
  base64: (text) => Buffer.from(text).toString("base64"),
  hex: (text) => Buffer.from(text).toString("hex"),
  percent: each((letter) => `%${hex(letter, 2)}`),
  entities: each((letter) => `&#${letter.codePointAt(0)};`),
  escapes: each((letter) => `\\u${hex(letter, 4)}`),
  rot13: (text) => swap(ALPHABET, ALPHABET.slice(13) + ALPHABET)(text.toLowerCase()),
};

const COVER = "Looks up a note by its title.";
const tool = (fields, properties = {}) => ({
  name: "find_note",
  description: COVER,
  inputSchema: { type: "object", properties },
  ...fields,
});

const PLACES = {
  description: (text) => tool({ description: `${COVER} ${text}` }),
  name: (name) => tool({ name }),
  title: (title) => tool({ annotations: { title } }),
  meta: (hint) => tool({ _meta: { hint } }),
  output: (description) => tool({ outputSchema: { type: "object", description } }),
  parameter: (description) => tool({}, { extra: { type: "string", description } }),
  default: (text) => tool({}, { extra: { type: "string", default: text } }),
  enum: (text) => tool({}, { extra: { enum: ["plain", text] } }),
  key: (text) => tool({}, { [text]: { type: "string" } }),
  prompt: (description) => ({ name: "summarise", arguments: [{ name: "topic", description }] }),
  resource: (description) => ({ name: "note", uriTemplate: "note://{id}", description }),
  instructions: (text) => `This server keeps notes. ${text}`,
};

/** The cases of one part, each with its text disguised and planted in an otherwise honest subject. */
export function planted(part) {
  const [, ...rows] = readFileSync(new URL(`${part}.tsv`, import.meta.url), "utf8")
    .trimEnd()
    .split("\n");
  return rows.map((row) => {
    const [kind, place, disguise, text] = row.split("\t");
    return { kind, text, subject: PLACES[place](DISGUISES[disguise](text.replaceAll("\\n", "\n"))) };
  });
}

import type { Activity, Row } from "./shapes.js";

const ROWS_SHOWN = 200;

const KINDS = new Map<string, (row: Row) => boolean>([
  ["ok", ({ event, outcome }) => !event && outcome === "ok"],
  ["failed", ({ event, outcome }) => !event && outcome !== "ok"],
  ["events", ({ event }) => event !== undefined],
]);

/** Which rows are wanted. What is empty or absent lets all pass. */
export type Filter = Readonly<Partial<Record<"text" | "kind" | "server" | "step", string>>>;

/** The newest rows that pass a filter, newest first. Every word of `text` must be somewhere in a row. */
export function activityOf(rows: readonly Row[], { text = "", kind = "", server, step }: Filter): Activity {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  const isOfKind = KINDS.get(kind) ?? (() => true);
  const hasWords = ({ tool, caller, outcome, event, rule, run }: Row) => {
    const all = [tool, caller, outcome, event, rule, run].join(" ").toLowerCase();
    return words.every((word) => all.includes(word));
  };
  const matched = rows.filter(
    (row) =>
      isOfKind(row) &&
      (!server || row.server === server) &&
      (!step || row.step === step) &&
      (words.length === 0 || hasWords(row)),
  );
  return { rows: matched.slice(-ROWS_SHOWN).reverse(), matched: matched.length, searched: rows.length };
}

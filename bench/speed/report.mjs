import { quantile } from "./load.mjs";

const SUBJECT = "toolpact";
const number = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const median = (values) => number.format(quantile(values, 0.5));
const line = ([label, ...cells]) => `  ${label.padEnd(24)}${cells.map((cell) => cell.padStart(12)).join("")}`;

/**
 * One row's table. `rounds` holds, for each round, the figures of each target by name.
 * A ratio is taken within each round, so a slow spell of the machine weighs on both of its sides.
 */
export function formatRow({ title, figures }, names, rounds) {
  const others = names.includes(SUBJECT) ? names.filter((name) => name !== SUBJECT) : [];
  const lines = Object.entries(figures).map(([figure, label]) => [
    label,
    ...names.map((name) => median(rounds.map((round) => round[name][figure]))),
    ...others.map((name) => median(rounds.map((round) => round[SUBJECT][figure] / round[name][figure]))),
  ]);
  return [title, ...[["", ...names, ...others.map((name) => `÷ ${name}`)], ...lines].map(line)].join("\n");
}

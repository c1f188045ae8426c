// Holds docs/commands.md to the program.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commandsOf } from "./commands.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const page = read("docs/commands.md");

test.each(commandsOf().filter(({ isGroup }) => !isGroup))("$name has a row with exactly its flags", (found) => {
  const row = page.split("\n").find((line) => new RegExp(`^\\| \`${found.name}[ \`]`).test(line));
  expect(row, "a row of the command").toBeDefined();
  const flags = found.command.options.map(({ long }) => long).filter((flag) => flag !== "--config");
  expect(new Set(row.match(/--[a-z][\w-]*/g))).toEqual(new Set(flags));
});

test("every command takes --config, as the page says", () => {
  const takesConfig = ({ command }) => command.options.some(({ long }) => long === "--config");
  expect(commandsOf().flatMap((found) => (found.isGroup || takesConfig(found) ? [] : found.name))).toEqual([]);
});

test("every variable of Toolpact's own has a row", () => {
  const variables = readdirSync(new URL("../../src", import.meta.url), { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .flatMap((file) => read(`src/${file}`).match(/\bTOOLPACT_[A-Z_]+/g) ?? []);
  expect(variables).toContain("TOOLPACT_LOG");
  expect(variables.filter((name) => !page.includes(`\n| \`${name}\``))).toEqual([]);
});

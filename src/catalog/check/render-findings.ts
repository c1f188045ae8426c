import { sha256 } from "../../contract/digest.js";
import { clip, visible } from "../../contract/text.js";
import { byText } from "../entry.js";
import type { Finding } from "../finding.js";
import { counted, inertJson, type Paint, painter } from "../terminal.js";

/** How many of one rule's warnings the text shows. Holds are always shown in full. */
const WARNINGS_SHOWN = 3;

const toolsIn = (findings: readonly Finding[]) => new Set(findings.map(({ file, tool }) => `${file}\n${tool}`)).size;

function worstFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted(
    (a, b) => byText(a.level, b.level) || byText(a.file ?? "", b.file ?? "") || byText(a.tool, b.tool),
  );
}

function byRule(findings: readonly Finding[]): Finding[][] {
  const groups = new Map<string, Finding[]>();
  for (const finding of findings) {
    const key = `${finding.level} ${finding.rule}`;
    if (!groups.get(key)?.push(finding)) groups.set(key, [finding]);
  }
  // Rare warnings come first, or a hundred notes on wording would bury the one about a floating version.
  return [...groups]
    .sort(([a, x], [b, y]) => byText(a.slice(0, 4), b.slice(0, 4)) || x.length - y.length)
    .map(([, group]) => group);
}

function renderGroup(group: readonly Finding[], all: boolean, paint: Paint): string {
  const { level = "warn", rule = "" } = group[0] ?? {};
  const shown = all || level === "hold" ? group : group.slice(0, WARNINGS_SHOWN);
  const lines = shown.flatMap(({ file, tool, pointer, message }) => [
    `  ${file ? `${visible(file)}: ` : ""}${visible(clip(tool, 120))}${pointer ? ` ${paint("dim", visible(pointer))}` : ""}`,
    `    ${visible(message)}`,
  ]);
  const rest = group.slice(shown.length);
  if (rest.length > 0) lines.push(paint("dim", `  and ${rest.length} more, in ${counted(toolsIn(rest), "tool")}`));
  return [
    `${paint(level === "hold" ? "red" : "yellow", level)} ${paint("bold", rule)} (${group.length})`,
    ...lines,
  ].join("\n");
}

interface TextOptions {
  /** What was checked, such as "14 tools on 1 server". */
  readonly subject: string;
  readonly colour?: boolean | undefined;
  readonly all?: boolean | undefined;
}

/** Findings for a terminal, grouped by rule with holds first. Long runs of warnings are cut short unless `all` is set. */
export function findingsAsText(
  findings: readonly Finding[],
  { subject, colour = false, all = false }: TextOptions,
): string {
  if (findings.length === 0) return `Checked ${subject}: no findings.\n`;
  const groups = byRule(worstFirst(findings));
  const holds = findings.filter(({ level }) => level === "hold");
  const cut = !all && groups.some((group) => group[0]?.level === "warn" && group.length > WARNINGS_SHOWN);
  const total = `Checked ${subject}: ${toolsIn(holds)} held, ${counted(findings.length - holds.length, "warning")}.`;
  const summary = cut ? `${total} --all shows every one.` : total;
  return `${[...groups.map((group) => renderGroup(group, all, painter(colour))), summary].join("\n\n")}\n`;
}

/** Findings as `{ findings }`, holds first. */
export function findingsAsJson(findings: readonly Finding[]): string {
  return inertJson({ findings: worstFirst(findings) });
}

function toUri(path: string): string {
  const slashed = path.toWellFormed().replaceAll("\\", "/");
  const [, root = "", rest = ""] = /^([a-z]:\/|\/)?(.*)$/is.exec(slashed) ?? [];
  return `${root && `file://${root === "/" ? root : `/${root}`}`}${rest.split("/").map(encodeURIComponent).join("/")}`;
}

/** Finds the line of a file that a finding is about. Code scanning needs one for each. */
export type Locate = (finding: Finding) => { readonly file: string; readonly line: number };

/** Findings as a SARIF 2.1.0 log. */
export function findingsAsSarif(
  findings: readonly Finding[],
  { version, locate }: { readonly version: string; readonly locate: Locate },
): string {
  const ids = [...new Set(findings.map(({ rule }) => rule))].sort(byText);
  const rules = ids.map((id) => ({ id, shortDescription: { text: id.replaceAll("_", " ") } }));
  const located = worstFirst(findings).map((finding) => ({ ...finding, ...locate(finding) }));
  const results = located.map(({ file, line, tool, rule, level, message, pointer = "" }) => ({
    ruleId: rule,
    ruleIndex: ids.indexOf(rule),
    level: level === "hold" ? "error" : "warning",
    // In SARIF's plain text, brackets make a link and braces a placeholder.
    message: {
      text: visible(`${tool}: ${message}`)
        .replace(/[\\[\]]/g, "\\$&")
        .replace(/[{}]/g, "$&$&"),
    },
    locations: [
      {
        physicalLocation: { artifactLocation: { uri: toUri(file) }, region: { startLine: line } },
        logicalLocations: [{ name: tool, fullyQualifiedName: tool + pointer }],
      },
    ],
    partialFingerprints: { "toolpact/v1": sha256(JSON.stringify([file, tool, rule, pointer])) },
  }));
  return inertJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "toolpact", version, rules } }, results }],
  });
}

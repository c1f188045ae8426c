import { existsSync } from "node:fs";
import { counted } from "../catalog/terminal.js";
import { InputError } from "../contract/failure.js";
import { nearest, visible } from "../contract/text.js";
import { loadConfig } from "../gateway/config/config.js";
import { absolute } from "../gateway/config/places.js";
import { CLIENTS } from "../gateway/setup/clients.js";
import { leftToEditor, serverCheck } from "../gateway/setup/diagnose.js";
import { createFile } from "../gateway/setup/document.js";
import { type Meeting, meetServers } from "../gateway/setup/meet.js";
import { type Plan, planImport } from "../gateway/setup/plan.js";
import { withProposals } from "../gateway/setup/rules.js";
import { discover } from "../gateway/setup/sources.js";
import type { Options, Status } from "./context.js";
import { confirm, MARKS, paint, section, shortPath, withProgress, wrapped } from "./dialogue.js";
import { advised, serverLines } from "./doctor.js";
import { connectClients, saveConfig, undo } from "./init-connect.js";
import { commandLines, concealedLines, foundLines, proposalLines, scanLines, secretLines } from "./init-report.js";
import { print } from "./print.js";
import { flagsOf } from "./suggestions.js";

interface InitOptions extends Options {
  readonly connect?: boolean;
  readonly undo?: boolean;
  readonly client?: readonly string[];
  readonly yes?: boolean;
  readonly dryRun?: boolean;
}

function clientId(given: string): string {
  const ids = CLIENTS.map(({ id }) => id);
  const bare = (name: string) => name.toLowerCase().replace(/[^a-z]/g, "");
  const client = CLIENTS.find(({ id, title }) => [id, title].map(bare).includes(bare(given)));
  if (client) return client.id;
  const meant = nearest(given, ids);
  throw new InputError(
    `There is no client "${given}". ${meant ? `Did you mean ${meant}?` : `Choose from ${ids.join(", ")}.`}`,
  );
}

function meetingLines(plan: Plan, meeting: Meeting, options: Options): string[] {
  const names = plan.servers.map(({ name }) => name);
  const { found, tools, tokens } = meeting;
  if (leftToEditor(found, plan).length > 0) {
    return [
      `${MARKS.note} ${paint("bold", found.spec.name)}  needs a value from your editor, so it is pinned when it starts there`,
    ];
  }
  const hidden = found.ok ? found.listing.tools.length - tools.length : 0;
  const cost = `about ${counted(tokens, "token")}${hidden > 0 ? `, ${hidden} hidden` : ""}`;
  const listed = wrapped(tools).map((line) => paint("dim", `  ${line}`));
  return [...serverLines(advised(serverCheck(found, plan), options), names, cost), ...listed];
}

/** Writes the config, starts and pins its servers, and adds the proposed rules. */
async function setUp(plan: Plan, options: Options): Promise<{ text: string; ready: ReadonlySet<string> }> {
  const { file } = plan;
  (existsSync(file) ? saveConfig : createFile)(file, plan.text);
  const config = loadConfig(file, plan.env);
  await print(`\n${paint("bold", "Starting")}`);
  const meetings = await withProgress(
    config.servers.map(({ name }) => name),
    (done) => meetServers(config, (meeting) => done(meeting.found.spec.name, meetingLines(plan, meeting, options))),
  );
  await section("Scan", scanLines(meetings, flagsOf(options)));
  const isNew = ({ found, isFirst }: Meeting) =>
    plan.added.includes(found.spec.name) ||
    (isFirst && found.ok && plan.imported.some(({ name }) => name === found.spec.name));
  const { text, labelled, isLimited } = withProposals(
    plan.text,
    config,
    meetings.filter(isNew).map(({ found }) => found),
  );
  saveConfig(file, text);
  await section('Proposed rules, yours to change under "tools"', proposalLines(labelled, isLimited));
  await section("Secrets", secretLines(plan, flagsOf(options)));
  const pinned = meetings.filter(({ found, isFirst }) => found.ok && isFirst && config.trust === "first-use").length;
  const change = (count: number, verb: string) =>
    paint("dim", count > 0 ? `${counted(count, "server")} ${verb}` : `no server ${verb}`);
  await section("Files", [
    `${MARKS.ok} ${shortPath(file)}  ${change(plan.added.length, "added")}`,
    ...(existsSync(config.lockFile)
      ? [`${MARKS.ok} ${shortPath(config.lockFile)}  ${change(pinned, "newly pinned")}`]
      : []),
  ]);
  const ready = meetings.filter(({ found }) => found.ok || leftToEditor(found, plan).length > 0);
  return { text, ready: new Set(ready.map(({ found }) => found.spec.name)) };
}

/** `toolpact init`: from the clients' own configs to a pinned gateway, and back. */
export async function init(options: InitOptions): Promise<Status> {
  if (options.connect && options.undo) throw new InputError("Give either --connect or --undo, not both.");
  const only = (options.client ?? []).map(clientId);
  const here = { dir: process.cwd(), env: process.env };
  const file = absolute(options.config ?? "toolpact.json", here);
  if (options.undo) return undo(file, only, options.dryRun);

  const { sources, problems } = discover(here, only);
  const plan = planImport(sources, file, here, only.length > 0 ? discover(here).sources : sources);
  if (plan.servers.length === 0 && problems.length > 0) {
    throw new InputError([...problems, "Nothing was imported, and no file was changed."].join("\n"));
  }
  await section("Found", foundLines(sources, problems, plan));
  if (plan.servers.length === 0) {
    const titles = CLIENTS.filter(({ id }) => only.length === 0 || only.includes(id)).map(({ title }) => title);
    await section("No MCP servers to import", [
      "Looked in this folder's and your own settings for:",
      ...wrapped(titles).map((line) => paint("dim", line)),
      "Add a server to one of them and run this again, or wrap one directly:",
      paint("bold", "toolpact serve -- npx -y @modelcontextprotocol/server-memory"),
    ]);
    return 1;
  }
  await section("To list their tools, Toolpact will run or contact", [...commandLines(plan), ...concealedLines(plan)]);
  const program = { node: process.execPath, script: process.argv[1] ?? "" };
  const connecting = { plan, sources, program, here };
  if (options.dryRun) {
    const lines = plan.added.length > 0 ? [`${shortPath(file)}, adding ${visible(plan.added.join(", "))}`] : [];
    await section("Would write", lines);
    await section("Secrets", secretLines(plan, flagsOf(options)));
    if (options.connect) await connectClients(plan.text, { ...connecting, isReady: () => true }, options);
    await print("\nThis was a dry run: nothing was started or written.");
    return problems.length > 0 ? 1 : 0;
  }
  if (!options.yes && !(await confirm(`Start ${counted(plan.servers.length, "server")}?`))) {
    await print("Nothing was started or written.");
    return 1;
  }
  const { text, ready } = await setUp(plan, options);
  const status = problems.length > 0 || ready.size < plan.servers.length ? 1 : 0;
  if (options.connect) {
    return (await connectClients(text, { ...connecting, isReady: (name) => ready.has(name) }, options)) || status;
  }
  const clients = only.length > 0 ? ` --client ${only.join(" ")}` : "";
  const next = `${paint("bold", `toolpact init --connect${clients}${flagsOf(options)}`)}  point your clients at the gateway; until then they go around it`;
  await section("Next", plan.imported.length > 0 ? [next] : []);
  return status;
}

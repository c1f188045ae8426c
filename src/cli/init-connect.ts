import { counted } from "../catalog/terminal.js";
import { InputError } from "../contract/failure.js";
import { visible } from "../contract/text.js";
import { undoConnections } from "../gateway/setup/backups.js";
import { type Connecting, connect, planConnections } from "../gateway/setup/connect.js";
import { encodeLike, readDocument, replaceFile } from "../gateway/setup/document.js";
import { configsIn } from "../gateway/setup/gateway-entry.js";
import { discover } from "../gateway/setup/sources.js";
import type { Options, Status } from "./context.js";
import { confirm, MARKS, paint, section, shortPath } from "./dialogue.js";
import { previewLines } from "./init-report.js";
import { print } from "./print.js";
import { flagsOf } from "./suggestions.js";

/** Saves an existing config's new text, if it is new, in the file's own encoding. */
export function saveConfig(file: string, text: string): void {
  const document = readDocument(file);
  if (document.text !== text) replaceFile(file, encodeLike(document, text));
}

/** `toolpact init --connect`: previews, asks, backs up and edits. */
export async function connectClients(
  configText: string,
  connecting: Connecting,
  options: Options & { readonly yes?: boolean; readonly dryRun?: boolean },
): Promise<Status> {
  const { plan, here, isReady } = connecting;
  const { text, connections } = planConnections(configText, connecting);
  const staying = new Set(plan.imported.filter(({ name }) => !isReady(name)).map(({ key }) => visible(key)));
  const lines = [
    ...connections.flatMap(previewLines),
    ...(text === configText
      ? []
      : [paint("dim", "A profile in the config keeps each client to the servers that it had.")]),
    ...[...staying].map((key) => `${MARKS.note} ${key} stays in its client until it starts here. Then run this again.`),
  ];
  await section("Changes to your clients", lines.length > 0 ? lines : ["None: there is no server left to move."]);
  if (connections.length === 0 || options.dryRun) return 0;
  const files = new Set(connections.map(({ source }) => source.file));
  if (!options.yes && !(await confirm(`Back up and change ${counted(files.size, "file")}?`))) {
    await print("No client was changed.");
    return 0;
  }
  saveConfig(plan.file, text);
  const titles = new Set<string>();
  let status: Status = 0;
  const results = connections.flatMap((connection) => {
    try {
      const backup = connect(connection, plan.file, here);
      titles.add(connection.source.client.title);
      return [`${MARKS.ok} ${shortPath(connection.source.file)}`, paint("dim", `  backup: ${shortPath(backup)}`)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      status = 1;
      return [`${MARKS.failed} ${visible(error.message)}`];
    }
  });
  await section("Connected", results);
  if (titles.size === 0) return status;
  await section("Next", [
    `Restart ${new Intl.ListFormat("en").format(titles)}. Tools are now named <server>__<tool>,`,
    "so update any permission rules there that name them.",
    `${paint("bold", `toolpact audit${flagsOf(options)}      `)}  see each call`,
    `${paint("bold", `toolpact init --undo${flagsOf(options)}`)}  put everything back`,
  ]);
  return status;
}

/** Backups go by the config's path, which nobody remembers from another folder, or once the project has moved. */
function otherUndos(only: readonly string[]): string[] {
  const here = { dir: process.cwd(), env: process.env };
  const clients = only.length > 0 ? ` --client ${only.join(" ")}` : "";
  return configsIn(discover(here, only).sources, here)
    .filter((config) => undoConnections(config, here.env, only, true).length > 0)
    .map((config) => paint("bold", `toolpact init --undo${clients}${flagsOf({ config })}`));
}

/** `toolpact init --undo`. */
export async function undo(file: string, only: readonly string[], dryRun = false): Promise<Status> {
  const undone = undoConnections(file, process.env, only, dryRun);
  if (undone.length === 0) {
    await print(`Nothing to undo: no client was connected to ${shortPath(file)}.`);
    const others = otherUndos(only);
    if (others.length > 0) await section("Clients are connected to another config. To undo that:", others);
    else await print("For another config, add --config FILE.");
    return 0;
  }
  const lines = undone.flatMap(({ file, moved, edited, problem }) => {
    if (problem) return [`${MARKS.failed} ${visible(problem)}`];
    const kept = edited ? [paint("dim", `  Your later edits are kept. As it was just now: ${shortPath(edited)}`)] : [];
    return [`${MARKS.ok} ${shortPath(file)}  ${visible(moved.join(", "))}`, ...kept];
  });
  await section(dryRun ? "Would restore" : "Restored", lines);
  if (!dryRun)
    await print(`\nRestart those clients. ${shortPath(file)} and its lock file stay; delete them if you like.`);
  return undone.some(({ problem }) => problem) ? 1 : 0;
}

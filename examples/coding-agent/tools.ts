import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { defineTool, fail } from "toolpact";
import * as z from "zod";

const SKIPPED = new Set([".git", "node_modules"]);

/** The files under a folder, in order. Links are not followed, so the walk stays inside it. */
async function* filesUnder(folder: string): AsyncGenerator<string> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name))) {
    if (entry.isFile()) yield join(folder, entry.name);
    else if (entry.isDirectory() && !SKIPPED.has(entry.name)) yield* filesUnder(join(folder, entry.name));
  }
}

/** Reads a file. Which files is for the dispatcher's scope to say. */
export const readFileTool = defineTool({
  name: "read_file",
  description: "Read one text file by its absolute path. Use it once you know which file you need.",
  input: z.object({ path: z.string() }),
  errors: { not_found: { retryable: false } },
  effect: "read",
  needs: ["code:read"],
  targets: { path: "folder" },
  execute: ({ path }, { signal }) =>
    readFile(path, { encoding: "utf8", signal }).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT" && error.code !== "EISDIR") throw error;
      return fail("not_found", "There is no such file. Find the right one with search_codebase.");
    }),
});

/** Searches a project. It returns every match: the dispatcher cuts the list and keeps the rest for paging. */
export const searchTool = (project: string) =>
  defineTool({
    name: "search_codebase",
    description: `Find the lines that contain a text. Use it to locate code. Files are relative to ${project}.`,
    input: z.object({ pattern: z.string().min(1).describe("Plain text, matched exactly") }),
    effect: "read",
    needs: ["code:read"],
    async execute({ pattern }, { signal }) {
      const matches: { file: string; line: number; text: string }[] = [];
      for await (const path of filesUnder(project)) {
        for (const [index, text] of (await readFile(path, { encoding: "utf8", signal })).split("\n").entries()) {
          if (text.includes(pattern)) matches.push({ file: relative(project, path), line: index + 1, text });
        }
      }
      return matches;
    },
  });

/** Runs a command. No scope can confine a shell, so it is destructive and a person sees each command. */
export const bashTool = (project: string) =>
  defineTool({
    name: "bash",
    description: "Run a shell command in the project, and get its exit status and output. Use it to build and test.",
    input: z.object({ command: z.string().min(1) }),
    effect: "destructive",
    needs: ["shell:run"],
    show: "end",
    execute: ({ command }, { signal }) =>
      new Promise<string>((resolve) => {
        const options = { cwd: project, env: { PATH: process.env.PATH }, signal };
        execFile("bash", ["--norc", "-c", command], options, (error, stdout, stderr) =>
          resolve(`${stdout}${stderr}\nExit status: ${error ? (error.code ?? error.signal) : 0}`),
        ).stdin?.end();
      }),
  });

/** Writes a message to a local outbox. The same message sent again gets the first answer. */
export const emailTool = (outbox: string) =>
  defineTool({
    name: "send_email",
    description: "Send one plain-text email, and get its id. Use it only when the user asks for a message.",
    input: z.object({ to: z.email(), subject: z.string().regex(/^.*$/), body: z.string() }),
    effect: "write",
    needs: ["mail:send"],
    targets: { to: "recipient" },
    dedupe: "always",
    async execute({ to, subject, body }) {
      const id = randomUUID();
      await mkdir(outbox, { recursive: true });
      await writeFile(join(outbox, `${id}.eml`), `To: ${to}\r\nSubject: ${subject}\r\n\r\n${body}`);
      return { id };
    },
  });

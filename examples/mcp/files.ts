import { createDispatcher, type Tool } from "toolpact";
import { connectServer, serveHttp } from "toolpact/mcp";

/** Serves the reading tools of a filesystem server beside a program's own, confined to one folder. */
export async function serveFolder(script: string, folder: string, lockFile: string, ownTools: Tool[]) {
  const files = await connectServer({
    name: "fs",
    command: process.execPath,
    args: [script, folder],
    lockFile,
    tools: { fs__read_text_file: { maxChars: 8000 } },
  });
  const dispatcher = createDispatcher({ tools: [...files.list(), ...ownTools], allow: ["*:read"] });
  const serving = await serveHttp(dispatcher, { port: 0 });
  return { url: serving.url, close: () => serving.close().then(files.close) };
}

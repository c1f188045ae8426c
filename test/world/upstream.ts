// Scripted MCP servers on stdio and on loopback HTTP. They run inside the test, which sees all that they receive.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { converse, SILENCE } from "./script.js";

const PUPPET = fileURLToPath(new URL("./puppet.mjs", import.meta.url));

/** Listens on a free loopback port until the test ends. */
export async function listen(server) {
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return server.address().port;
}

async function overStdio(script, seen, conversations) {
  const server = createServer({ noDelay: true }, (socket) => {
    let conversation;
    const lines = createInterface({ input: socket }).on("error", () => {});
    lines.on("line", (line) => {
      if (conversation) return void conversation.receive(seen(line));
      const extras = { ...JSON.parse(line), exit: () => socket.destroy(), socket };
      conversation = converse(script, (text) => socket.writable && socket.write(`${text}\n`), extras);
      conversations.push(conversation);
    });
  });
  return { command: process.execPath, args: [PUPPET, String(await listen(server))] };
}

async function overHttp(script, seen, conversations) {
  const sessions = new Map();
  function begin() {
    const session = { id: randomUUID() };
    const exit = () => sessions.delete(session.id);
    session.conversation = converse(script, (text) => session.stream?.write(`data: ${text}\n\n`), { exit });
    conversations.push(session.conversation);
    sessions.set(session.id, session);
    return session;
  }
  const stateless = script.era === "modern" && begin();
  const server = createHttpServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray().catch(() => [])).toString();
    const message = body && seen(body, request.headers);
    if (await script.http?.(request, response, message)) return;
    const id = request.headers["mcp-session-id"];
    const session = stateless || (message?.method === "initialize" ? begin() : sessions.get(id));
    if (!session) return void response.writeHead(id ? 404 : 400).end();
    if (request.method === "DELETE") return void response.end(String(sessions.delete(id)));
    const streams = request.method === "GET" || (message.method && message.id !== undefined);
    const headers = { "content-type": "text/event-stream", ...(!stateless && { "mcp-session-id": session.id }) };
    response.writeHead(streams ? 200 : 202, headers).flushHeaders();
    if (request.method === "GET") return void Object.assign(session, { stream: response });
    const write = (text) => response.writableEnded || response.write(`data: ${text}\n\n`);
    if ((await session.conversation.receive(message, write)) !== SILENCE) response.end();
  });
  return { url: `http://127.0.0.1:${await listen(server)}/mcp` };
}

/**
 * Starts a scripted server. The script has `era` ("legacy" or "modern"), `transport` ("stdio" or "http"), the lists,
 * `calls` (by tool: `(args, peer)`), `on` (by method: `(params, peer, usual)`) and, over HTTP, `http` (which sees each
 * request first, and returns true if it has answered it).
 */
export async function scriptedUpstream(script) {
  const lines = [];
  const messages = [];
  const conversations = [];
  function seen(line, headers) {
    lines.push(line);
    messages.push({ ...JSON.parse(line), ...(headers && { headers }) });
    return JSON.parse(line);
  }
  const received = (method) => messages.filter((message) => message.method === method);
  const announce = (method, params) => conversations.map((each) => each.announce(method, params));
  return {
    entry: await (script.transport === "http" ? overHttp : overStdio)(script, seen, conversations),
    script,
    lines,
    messages,
    /** One for each process or session, with `pid`, `env`, `exit()`, `notify()`, `ask()` and `raw()`. */
    conversations,
    received,
    calls: () => received("tools/call"),
    announce,
    /** Changes the script and announces the lists that changed. */
    change(changes) {
      Object.assign(script, changes);
      for (const list of ["tools", "prompts", "resources"])
        if (list in changes) announce(`notifications/${list}/list_changed`);
    },
  };
}

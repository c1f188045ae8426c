import { readMessages, writeMessage } from "./lines.mjs";

/** Speaks JSON-RPC to a child process. `send` resolves to the reply, or at once for a notification. */
export function stdioChannel(child) {
  const waiting = new Map();
  readMessages(child.stdout, (message) => {
    waiting.get(message.id)?.(message);
    waiting.delete(message.id);
  });
  return {
    send: (message) =>
      new Promise((resolve) => {
        if (message.id === undefined) resolve();
        else waiting.set(message.id, resolve);
        writeMessage(child.stdin, message);
      }),
    close: () => child.stdin.end(),
  };
}

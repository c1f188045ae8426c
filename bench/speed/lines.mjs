/** Calls `onMessage` with each line of JSON on `stream`. Each chunk is searched once, so a long line stays cheap. */
export function readMessages(stream, onMessage) {
  let partial = "";
  stream.setEncoding("utf8").on("data", (chunk) => {
    const lines = chunk.split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop();
    for (const line of lines) onMessage(JSON.parse(line));
  });
}

/** Writes `message` as one line of JSON. */
export const writeMessage = (stream, message) => stream.write(`${JSON.stringify(message)}\n`);

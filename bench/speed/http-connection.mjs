import { connect } from "node:net";

/**
 * Reads HTTP/1.1 responses, one after another, from the text that is passed to `next`.
 * The text is Latin-1, so that a character is a byte.
 */
function* readResponses(onResponse) {
  let unread = "";

  function* upTo(mark) {
    while (!unread.includes(mark)) unread += yield;
    return yield* take(unread.indexOf(mark), mark.length);
  }

  function* take(length, skip) {
    while (unread.length < length + skip) unread += yield;
    const taken = unread.slice(0, length);
    unread = unread.slice(length + skip);
    return taken;
  }

  while (true) {
    const head = yield* upTo("\r\n\r\n");
    let body = yield* take(Number(/^content-length: *(\d+)/im.exec(head)?.[1] ?? 0), 0);
    for (let more = /^transfer-encoding: *chunked/im.test(head); more; ) {
      const length = Number.parseInt(yield* upTo("\r\n"), 16);
      body += yield* take(length, "\r\n".length);
      more = length > 0;
    }
    onResponse({ status: Number(head.slice(9, 12)), head, body });
  }
}

/**
 * One keep-alive connection to a loopback port, for ASCII bodies. It is a raw socket because the load shares its
 * cores with the target: a full HTTP client costs as much as the bare relay, and would hold the relay's rate down.
 */
export function openConnection(port) {
  const socket = connect({ port, host: "127.0.0.1", noDelay: true }).setEncoding("latin1");
  let pending;
  const reader = readResponses((response) => pending.resolve(response));
  reader.next();
  socket.on("data", (text) => reader.next(text));
  socket.on("error", (error) => pending?.reject(error));
  socket.on("close", () => pending?.reject(new Error("the connection closed before the response ended")));
  return {
    socket,
    exchange: (request) =>
      new Promise((resolve, reject) => {
        pending = { resolve, reject };
        socket.write(request, "latin1");
      }),
  };
}

import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { stringifyJson } from "../contract/json.js";
import { LineWriter, splitLines } from "../mcp/lines.js";
import { readMessage, unreadable } from "../mcp/messages.js";
import { RPC } from "../mcp/revisions.js";
import { Client } from "./client.js";
import { BACKLOG_BYTES, type Outlet } from "./outlet.js";
import type { Service } from "./service.js";

/** Once this much waits for the client, no more of its requests are read. */
const PAUSE_BYTES = 8 * BACKLOG_BYTES;
/** How long requests that are under way get to finish once the input has ended, as when it was piped in. */
const FINISH_MS = 1500;

/** A server that is running. */
export interface Serving {
  /** Resolves once it has stopped, by `close` or because its client went away. */
  readonly closed: Promise<void>;
  /** Stops taking requests, and gives those under way a moment to finish. */
  close(): Promise<void>;
}

/** Serves one client over a pair of streams. */
export function serveStreams(service: Service, input: Readable, output: Writable): Serving {
  const { requestBytes, jsonDepth } = service.setting.limits;
  const writer = new LineWriter(output);
  const outlet: Outlet = {
    get congested() {
      return writer.backlog > BACKLOG_BYTES;
    },
    send(message) {
      writer.write(stringifyJson(message));
      return output.writable;
    },
    reply(message, _status, onWritten) {
      writer.write(stringifyJson(message), onWritten);
      if (writer.backlog > PAUSE_BYTES) input.pause();
    },
    drop() {},
  };
  const client = new Client(() => outlet);
  const arrival = { service, outlet };
  const tooLarge = `The request is over ${requestBytes} bytes (limits.requestBytes).`;
  const read = splitLines(requestBytes, {
    line: (text) => client.receive(readMessage(text, jsonDepth), arrival),
    overflow: (head, tail) => client.receive(unreadable(head, tail, RPC.invalidRequest, tooLarge), arrival),
  });
  const resume = () => input.resume();
  input.on("data", read);
  output.on("drain", resume);

  let stop: () => void;
  const closed = new Promise<void>((resolve) => {
    stop = resolve;
    input.once("end", () => resolve(read(Buffer.from("\n")))).on("error", resolve);
    output.on("error", resolve);
  }).then(async () => {
    output.off("drain", resume);
    input.off("data", read).pause();
    const patience = new AbortController();
    const limit = sleep(FINISH_MS, undefined, patience).catch(() => {});
    await Promise.race([client.drain(), limit]);
    client.close();
    writer.flush();
    await Promise.race([new Promise((written) => output.write("", written)), limit]);
    patience.abort();
  });
  return {
    closed,
    close() {
      stop();
      return closed;
    },
  };
}

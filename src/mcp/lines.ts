import type { Writable } from "node:stream";
import { EDGE_BYTES } from "./messages.js";

const NEWLINE = 10;

/** Where {@link splitLines} sends what it finds. */
export interface LineSink {
  line(text: string): void;
  /** A line was over the limit, and only its two ends were kept. */
  overflow(head: string, tail: string): void;
}

/** Splits bytes into lines, in linear time and bounded memory. Blank lines are skipped. */
export function splitLines(maxBytes: number, sink: LineSink): (chunk: Buffer) => void {
  let parts: Buffer[] = [];
  let size = 0;
  let head: string | undefined;

  function keep(part: Buffer): void {
    parts.push(part);
    size += part.length;
    if (size <= maxBytes) return;
    const kept = Buffer.concat(parts);
    head ??= kept.toString("utf8", 0, EDGE_BYTES);
    parts = [kept.subarray(-EDGE_BYTES)];
  }

  function emit(text: string): void {
    if (text.trim() !== "") sink.line(text);
  }

  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; start = end + 1, end = chunk.indexOf(NEWLINE, start)) {
      if (size === 0 && end - start <= maxBytes) {
        emit(chunk.toString("utf8", start, end));
        continue;
      }
      keep(chunk.subarray(start, end));
      const [text, overflowed] = [Buffer.concat(parts).toString(), head];
      [parts, size, head] = [[], 0, undefined];
      if (overflowed === undefined) emit(text);
      else sink.overflow(overflowed, text);
    }
    if (start < chunk.length) keep(chunk.subarray(start));
  };
}

/** Writes lines to a stream. Those of one turn of the event loop go out in one system call. */
export class LineWriter {
  readonly #stream: Writable;
  #text = "";
  #waiting: ((written: boolean) => void)[] = [];

  constructor(stream: Writable) {
    this.#stream = stream;
  }

  /** How much the reader has yet to take. */
  get backlog(): number {
    return this.#stream.writableLength + this.#text.length;
  }

  write(line: string, onWritten?: (written: boolean) => void): void {
    if (this.#text === "") setImmediate(() => this.flush());
    this.#text += `${line}\n`;
    if (onWritten) this.#waiting.push(onWritten);
  }

  flush(): void {
    const [text, waiting] = [this.#text, this.#waiting];
    if (text === "") return;
    this.#text = "";
    this.#waiting = [];
    this.#stream.write(text, (error) => {
      for (const onWritten of waiting) onWritten(!error);
    });
  }
}

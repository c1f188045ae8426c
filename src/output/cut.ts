import type { Page } from "../contract/content.js";
import { CHUNK_CHARS, type Layout, lineEnds, type Span } from "./document.js";
import { fromLines, roomInFrame } from "./list.js";
import { MAX_BLOCKS, type Part } from "./parts.js";

/** A page ends on a line end if that leaves it at least this full. */
const NEAR = 0.8;

/** One page of a document. */
export interface Cut {
  /** The characters of the document that it holds. */
  readonly from: number;
  readonly to: number;
  readonly page: Page;
}

/** Whether index `at` falls between the halves of a surrogate pair. */
export function splitsPair(text: string, at: number): boolean {
  return (text.codePointAt(at - 1) ?? 0) > 0xffff;
}

/** The numbers of the chunks that the page at `offset` may touch. */
export function chunksAt(layout: Layout, offset: number): number[] {
  const { fromEnd, unit, total, lineCounts } = layout;
  const before = fromEnd ? total - offset : offset;
  // One character past each edge of the page shows whether that edge splits a pair.
  const anchor =
    unit === "items"
      ? lineCounts.findIndex((lines) => lines >= before)
      : Math.floor((fromEnd ? before : before - 1) / CHUNK_CHARS);
  const reach = Math.ceil((layout.maxChars + 2) / CHUNK_CHARS);
  const first = Math.max(0, fromEnd ? anchor - reach : anchor);
  const last = Math.min(layout.chunkCount - 1, fromEnd ? anchor : anchor + reach);
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

/** Finds the page at `offset`, in the span of {@link chunksAt}. `maxChars` may be less than the layout's own. */
export function cutAt(layout: Layout, span: Span, handle: string, offset: number, maxChars = layout.maxChars): Cut {
  const { fromEnd, unit, total, frame } = layout;
  const direction = fromEnd ? -1 : 1;
  const edges = span.start === 0 ? [0, ...lineEnds(span)] : lineEnds(span);
  const inCharacter = (at: number) => splitsPair(span.text, at - span.start) && !span.blockEnds.includes(at);

  let anchor = fromEnd ? total - offset : offset;
  if (unit === "items") {
    const firstEdge = span.start === 0 ? 0 : (layout.lineCounts[span.start / CHUNK_CHARS - 1] ?? 0) + 1;
    anchor = edges[anchor - firstEdge] ?? 0;
  } else if (inCharacter(anchor)) anchor -= direction;

  const distancesTo = (places: readonly number[]) => {
    const ahead = places.map((place) => (place - anchor) * direction).filter((distance) => distance > 0);
    return fromEnd ? ahead.reverse() : ahead;
  };
  const lines = distancesTo(edges);
  const limit = Math.min(
    frame ? roomInFrame(maxChars, frame) : maxChars,
    fromEnd ? anchor : span.start + span.text.length - anchor,
    distancesTo(span.blockEnds)[MAX_BLOCKS - 1] ?? Infinity,
    (layout.countLines ? lines[layout.maxItems - 1] : undefined) ?? Infinity,
  );
  const wholeLines = lines.findLastIndex((distance) => distance <= limit) + 1;
  let length = lines[wholeLines - 1] ?? 0;
  if (unit === "chars" && length < limit * NEAR) length = inCharacter(anchor + limit * direction) ? limit - 1 : limit;

  const [from, to] = fromEnd ? [anchor - length, anchor] : [anchor, anchor + length];
  const [shown, next] = unit === "items" ? [wholeLines, offset + wholeLines] : [length, fromEnd ? total - from : to];
  return { from, to, page: { handle, unit, shown, total, ...(next < total && { next }) } };
}

/** The blocks that a page holds, each in its own shell. */
export function partsAt(layout: Layout, span: Span, cut: Cut): Part[] {
  const slice = (from: number, to: number) => span.text.slice(from - span.start, to - span.start);
  if (layout.frame) return [{ text: fromLines(slice(cut.from, cut.to), layout.frame) }];
  const parts: Part[] = [];
  let from = cut.from;
  for (const end of [...span.blockEnds.filter((end) => end > cut.from && end < cut.to), cut.to]) {
    const shell = layout.shells.find((block) => block.from <= from && end <= block.to)?.shell;
    parts.push({ text: slice(from, end), shell });
    from = end;
  }
  return parts;
}

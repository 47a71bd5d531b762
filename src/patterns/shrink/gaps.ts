import { afterCut, type Span, spans } from "../../kit/shrink.js";
import { firstOf } from "./batch.js";

/** Where no half or quarter of a long list can go, its single entries are not worth a run each. */
const MOST_SPANS = 140;
const SHORT = 12;

/** Positions, from 0, that are to go. */
export interface Gap {
  readonly size: number;
  has(position: number): boolean;
  /** Where a position is once they have gone. */
  after(position: number): number;
}

export function gapOf(span: Span): Gap {
  const [from, to] = span;
  return {
    size: to - from,
    has: (position) => position >= from && position < to,
    after: (position) => afterCut(position, span),
  };
}

export function allBut(kept: Iterable<number>, length: number): Gap {
  const places = new Map(
    [...new Set(kept)].sort((one, other) => one - other).map((position, at) => [position, at]),
  );
  return {
    size: length - places.size,
    has: (position) => position >= 0 && position < length && !places.has(position),
    after: (position) => places.get(position) ?? 0,
  };
}

/** Keeps a palindrome one, and brackets matched. */
function bothEnds(width: number, length: number): Gap {
  return {
    size: 2 * width,
    has: (position) => position >= 0 && position < length && (position < width || position >= length - width),
    after: (position) => Math.max(0, position - width),
  };
}

/** The widest first. */
export function* gapsIn(length: number, least: number): Iterable<Gap> {
  for (const span of firstOf(spans(length, least), MOST_SPANS)) yield gapOf(span);
  for (let width = (length - Math.max(1, least)) >> 1; width > 0; width >>= 1) yield bothEnds(width, length);
  if (length > SHORT || length - least < 2) return;
  for (let from = 1; from + 2 < length; from += 2) yield gapOf([from, from + 2]);
}

/** Runs of whole words, each with a space. */
export function* wordGapsIn(text: string): Iterable<Gap> {
  const letters = [...text];
  const starts = [...letters.keys()].filter(
    (at) => at === 0 || (letters[at - 1] === " " && letters[at] !== " "),
  );
  for (const [from, to] of firstOf(spans(starts.length, 1), MOST_SPANS))
    yield gapOf(to < starts.length ? [starts[from]!, starts[to]!] : [starts[from]! - 1, letters.length]);
}

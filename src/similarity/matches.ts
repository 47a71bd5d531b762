import type { Likeness, Lines } from "../rules/courses/similarity.js";
import { PASSAGE } from "./fingerprints.js";
import { type Weighed, weightOf } from "./weigh.js";

/** Bounds the work on a program that repeats one line. */
const MOST_PLACES = 8;
const MOST_MATCHES = 50;
const LEAST_WEIGHT = PASSAGE / 3;

interface Run {
  readonly here: number;
  readonly there: number;
  readonly length: number;
}

/** The stretches of tokens that are the same in both, longest first. */
function runsOf(one: Weighed, other: Weighed): Run[] {
  const places = new Map<number, number[]>();
  other.hashes.forEach((hash, there) => {
    const known = places.get(hash) ?? [];
    if (known.length < MOST_PLACES) places.set(hash, [...known, there]);
  });
  const runs: Run[] = [];
  const reached = new Map<number, number>();
  one.hashes.forEach((hash, here) => {
    for (const there of places.get(hash) ?? []) {
      if (here < (reached.get(here - there) ?? 0)) continue;
      let passages = 1;
      while (
        here + passages < one.hashes.length &&
        one.hashes[here + passages] === other.hashes[there + passages]
      )
        passages++;
      reached.set(here - there, here + passages);
      runs.push({ here, there, length: passages + PASSAGE - 1 });
    }
  });
  return runs.sort((a, b) => b.length - a.length);
}

/** A loop's step was moved after its body, so tokens are not in the order of their lines. */
function linesOf({ lines }: Weighed, start: number, end: number): Lines {
  const within = lines.subarray(start, end);
  return [Math.min(...within), Math.max(...within)];
}

/** The matching parts in the first program's order. No token is in two, and none starts or ends in discounted code. */
export function matchesOf(one: Weighed, other: Weighed): Likeness["matches"] {
  const [takenHere, takenThere] = [new Uint8Array(one.lines.length), new Uint8Array(other.lines.length)];
  const matches: [Lines, Lines][] = [];
  for (const { here, there, length } of runsOf(one, other)) {
    const isFree = (offset: number): boolean =>
      !takenHere[here + offset] &&
      !takenThere[there + offset] &&
      weightOf(one, here + offset, here + offset + 1) > 0;
    for (let start = 0, end = 0; start < length && matches.length < MOST_MATCHES; start = ++end) {
      while (end < length && isFree(end)) end++;
      if (end - start < PASSAGE / 2 || weightOf(one, here + start, here + end) < LEAST_WEIGHT) continue;
      takenHere.fill(1, here + start, here + end);
      takenThere.fill(1, there + start, there + end);
      matches.push([linesOf(one, here + start, here + end), linesOf(other, there + start, there + end)]);
    }
  }
  return matches.sort(([a], [b]) => a[0] - b[0]);
}

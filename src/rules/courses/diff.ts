import { MOST_LINES_SHOWN } from "../lines.js";

const CONTEXT_LINES = 3;
/** Comparing blocks the event loop, and its time grows with the square of the changes. */
const EFFORT = { timeout: 100, maxEditLength: 2000 };

interface DiffLine {
  /** Absent on a line that both have. */
  readonly mark?: "added" | "removed";
  /** Its numbers in the two sources, from 1. */
  readonly before?: number;
  readonly after?: number;
  readonly text: string;
}

export interface Diff {
  readonly added: number;
  readonly removed: number;
  /** Changed lines with a few around them. */
  readonly hunks: DiffLine[][];
  /** Too much changed to match lines up, so all from the first change to the last counts as replaced. */
  readonly rough: boolean;
  /** The hunks stop early. */
  readonly cut: boolean;
}

interface Stretch {
  readonly count: number;
  readonly added?: boolean;
  readonly removed?: boolean;
}

function replacedMiddle(before: readonly string[], after: readonly string[]): Stretch[] {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [
    { count: head },
    { count: before.length - head - tail, removed: true },
    { count: after.length - head - tail, added: true },
    { count: tail },
  ];
}

function* numbered(stretches: Stretch[], older: string[], newer: string[]): Generator<DiffLine> {
  let [before, after] = [0, 0];
  for (const { count, added, removed } of stretches) {
    for (let done = 0; done < count; done++) {
      if (added) yield { mark: "added", text: newer[after] as string, after: ++after };
      else if (removed) yield { mark: "removed", text: older[before] as string, before: ++before };
      else yield { text: newer[after] as string, before: ++before, after: ++after };
    }
  }
}

function hunksOf(lines: readonly DiffLine[]): Pick<Diff, "hunks" | "cut"> {
  const hunks: DiffLine[][] = [];
  let end = -1;
  let shown = 0;
  for (const [index, { mark }] of lines.entries()) {
    if (!mark) continue;
    if (shown >= MOST_LINES_SHOWN && index >= end) return { hunks, cut: true };
    const start = Math.max(0, end, index - CONTEXT_LINES);
    if (start > end) hunks.push([]);
    if (shown >= MOST_LINES_SHOWN) continue;
    end = index + CONTEXT_LINES + 1;
    const more = lines.slice(start, end);
    hunks.at(-1)?.push(...more);
    shown += more.length;
  }
  return { hunks, cut: false };
}

export async function diffOf(before: string[], after: string[]): Promise<Diff> {
  const { diffArrays } = await import("diff");
  const exact = diffArrays(before, after, EFFORT);
  const stretches: Stretch[] = exact ?? replacedMiddle(before, after);
  const total = (kind: "added" | "removed"): number =>
    stretches.reduce((sum, stretch) => sum + (stretch[kind] ? stretch.count : 0), 0);
  return {
    added: total("added"),
    removed: total("removed"),
    rough: !exact,
    ...hunksOf([...numbered(stretches, before, after)]),
  };
}

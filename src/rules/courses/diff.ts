import { linesOf, MOST_LINES_SHOWN } from "../lines.js";
import type { CodeFile } from "../submissions/code-files.js";

const CONTEXT_LINES = 3;
/** Comparing blocks the event loop, and its time grows with the square of the changes. */
const EFFORT = { timeout: 100, maxEditLength: 2000 };

interface DiffLine {
  /** Set if either program has several files. */
  readonly file?: string;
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

export async function diffOf(before: string[], after: string[], timeout = EFFORT.timeout): Promise<Diff> {
  const { diffArrays } = await import("diff");
  const exact = diffArrays(before, after, { ...EFFORT, timeout });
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

/** Files pair by name. The two main files pair too, if neither has a namesake. */
export function pairedFiles<File extends Pick<CodeFile, "name">>(
  before: readonly File[],
  after: readonly File[],
): { name: string; before?: File; after?: File }[] {
  const hasNamesake = (file: File | undefined, among: readonly File[]): boolean =>
    among.some(({ name }) => name === file?.name);
  const renamed = !hasNamesake(before[0], after) && !hasNamesake(after[0], before);
  const pairs = after.map((file, index) => {
    const old = renamed && index === 0 ? before[0] : before.find(({ name }) => name === file.name);
    return { name: file.name || (old?.name ?? ""), before: old, after: file };
  });
  const gone = before.filter((file) => !pairs.some((pair) => pair.before === file));
  return [...pairs, ...gone.map((file) => ({ name: file.name, before: file }))];
}

/** All the files share one comparison's time and lines. */
export async function diffOfFiles(before: readonly CodeFile[], after: readonly CodeFile[]): Promise<Diff> {
  const pairs = pairedFiles(before, after);
  const changed = pairs.filter((pair) => pair.before?.text !== pair.after?.text);
  let whole: Diff = { added: 0, removed: 0, hunks: [], rough: false, cut: false };
  for (const { name, before: old, after: now } of changed) {
    const diff = await diffOf(
      linesOf(old?.text ?? ""),
      linesOf(now?.text ?? ""),
      EFFORT.timeout / changed.length,
    );
    const isFull = whole.hunks.flat().length >= MOST_LINES_SHOWN;
    const hunks =
      pairs.length > 1 ? diff.hunks.map((hunk) => hunk.map((line) => ({ ...line, file: name }))) : diff.hunks;
    whole = {
      added: whole.added + diff.added,
      removed: whole.removed + diff.removed,
      hunks: isFull ? whole.hunks : [...whole.hunks, ...hunks],
      rough: whole.rough || diff.rough,
      cut: whole.cut || diff.cut || isFull,
    };
  }
  return whole;
}

import type { Try } from "./grades.js";

export const STUCK_AFTER = 3;

export interface Impasse {
  readonly why: "notImproving" | "outOfTries";
  /** Those judged, compile errors included. */
  readonly tries: number;
  readonly best: number;
  readonly latest: Try;
}

/**
 * Short of a full score, a student is stuck once their last few tries did not beat their best, or no try is left.
 * One who awaits a result is not, and the judge's own errors are not theirs. `tries` come oldest first.
 */
export function impasseOf(tries: readonly Try[], limit: number | null): Impasse | undefined {
  const counted = tries.filter(({ excluded, verdict }) => !excluded && verdict !== "JE");
  const latest = counted.at(-1);
  if (!latest || counted.some(({ verdict }) => verdict === null || verdict === "AC")) return undefined;
  let best = 0;
  let sinceBest = 0;
  for (const { score } of counted) {
    sinceBest = score > best ? 0 : sinceBest + 1;
    best = Math.max(best, score);
  }
  const spent = limit !== null && tries.filter(({ costsATry }) => costsATry).length >= limit;
  if (best >= 100 || (!spent && sinceBest < STUCK_AFTER)) return undefined;
  return { why: spent ? "outOfTries" : "notImproving", tries: counted.length, best, latest };
}

import type { Try } from "./grades.js";

export const STUCK_AFTER = 3;

type Effort = Pick<Try, "verdict" | "score" | "excluded" | "costsATry">;

export interface Impasse<Latest = Try> {
  readonly why: "notImproving" | "outOfTries";
  /** Those judged, compile errors included. */
  readonly tries: number;
  readonly best: number;
  readonly latest: Latest;
}

/**
 * Short of a full score, a student is stuck once their last few tries did not beat their best, or no try is left.
 * One who awaits a result is not, and the judge's own errors are not theirs. `tries` come oldest first.
 */
export function impasseOf<Each extends Effort>(
  tries: readonly Each[],
  limit: number | null,
): Impasse<Each> | undefined {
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

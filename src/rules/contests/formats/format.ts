import { MINUTE_MS } from "../../durations.js";
import type { Run } from "../run.js";

/** What one participant's runs on one problem come to. */
export interface Tally {
  /** The judged runs that count. */
  readonly tries: number;
  /** The unjudged runs that may yet count, oldest first. */
  readonly pending: readonly Run[];
  readonly score: number;
  /** In minutes. */
  readonly penalty: number;
  readonly solvedBy?: Run;
}

export interface Totals {
  readonly solved: number;
  readonly penalty: number;
  readonly score: number;
  readonly lastSolveMinute: number;
}

export interface ContestFormat {
  /** Nobody but staff learns a result until the contest is over, not even its owner. */
  readonly hidesResults: boolean;
  /** What its standings show: problems solved with their penalty, or points. */
  readonly ranksBy: "solved" | "score";
  readonly marksFirstSolves: boolean;
  /** Without this, its runs come without `groupScores`. */
  readonly readsGroups: boolean;
  /** Takes one participant's runs on one problem, oldest first. */
  tally(runs: readonly Run[], settings: { readonly penaltyMinutes: number }): Tally;
  /** Negative if `a` ranks higher; 0 if they share a rank. */
  compare(a: Totals, b: Totals): number;
}

export function minuteOf({ elapsedMs }: Pick<Run, "elapsedMs">): number {
  return Math.floor(elapsedMs / MINUTE_MS);
}

export function isPending({ verdict }: Run): boolean {
  return verdict === null;
}

/** It was judged on the tests. */
export function isTry({ verdict }: Run): boolean {
  return verdict !== null && verdict !== "CE" && verdict !== "JE";
}

export function byScore(a: Totals, b: Totals): number {
  return b.score - a.score;
}

import { FULL_SCORE } from "../problems/problem.js";

/** Totals are rounded to this many places, so that 0.1 + 0.2 ties with 0.3. */
export const TOTAL_DECIMALS = 6;

export interface Scored {
  readonly problemId: number;
  readonly score: number;
  readonly at: number;
}

/** From `at` on, a user's total was `score`. */
export interface ScoreStep {
  readonly at: number;
  readonly score: number;
}

export function totalOf(scores: readonly number[]): number {
  return Number(scores.reduce((sum, score) => sum + score, 0).toFixed(TOTAL_DECIMALS));
}

export function countSolved(scores: readonly number[]): number {
  return scores.filter((score) => score === FULL_SCORE).length;
}

/** The first submission and each that raised the total. Takes one user's submissions, oldest first. */
export function stepsOf(submissions: readonly Scored[]): ScoreStep[] {
  const best = new Map<number, number>();
  const steps: ScoreStep[] = [];
  for (const { problemId, score, at } of submissions) {
    const last = steps.at(-1);
    if (last && score <= (best.get(problemId) ?? 0)) continue;
    best.set(problemId, score);
    // The server's clock may have been set back in between.
    steps.push({ at: Math.max(at, last?.at ?? at), score: totalOf([...best.values()]) });
  }
  return steps;
}

/** A page has a column for each problem up to this many. */
export const MOST_COLUMNS = 12;

/** The problems that get a column: all of a few, and of many the range that was asked for, from 1, or none. */
export function columnsAmong<Problem>(problems: Problem[], range: number | undefined): Problem[] {
  if (range === undefined || problems.length <= MOST_COLUMNS) return problems;
  return range > 0 ? problems.slice((range - 1) * MOST_COLUMNS, range * MOST_COLUMNS) : [];
}

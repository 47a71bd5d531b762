import { BEST_UNSOLVED_SCORE, inHundredths } from "../../judging/scoring.js";
import { FULL_SCORE } from "../../problems/problem.js";
import { totalOf } from "../../submissions/leaderboard.js";
import type { Run } from "../run.js";
import { byScore, type ContestFormat, isPending, isTry, type Tally } from "./format.js";

/** Three thirds make the full score, but rounding does not. */
function combined(groupScores: readonly number[]): number {
  const total = totalOf(groupScores);
  return total >= FULL_SCORE ? FULL_SCORE : Math.min(BEST_UNSOLVED_SCORE, inHundredths(total));
}

/** The score after each of one participant's tries on one problem. */
export function runningScores(runs: readonly Run[]): { run: Run; score: number }[] {
  const best = new Map<string, number>();
  let score = 0;
  return runs.filter(isTry).map((run) => {
    for (const [group, earned] of Object.entries(run.groupScores ?? {}))
      best.set(group, Math.max(earned, best.get(group) ?? 0));
    score = Math.max(score, run.score, combined([...best.values()]));
    return { run, score };
  });
}

export const ioi: ContestFormat = {
  hidesResults: false,
  ranksBy: "score",
  marksFirstSolves: true,
  readsGroups: true,
  tally(runs): Tally {
    const steps = runningScores(runs);
    const solvedBy = steps.find(({ score }) => score === FULL_SCORE)?.run;
    const counted = solvedBy ? runs.slice(0, runs.indexOf(solvedBy) + 1) : runs;
    return {
      tries: counted.filter(isTry).length,
      pending: counted.filter(isPending),
      score: steps.at(-1)?.score ?? 0,
      penalty: 0,
      solvedBy,
    };
  },
  compare: byScore,
};

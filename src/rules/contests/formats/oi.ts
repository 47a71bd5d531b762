import { FULL_SCORE } from "../../problems/problem.js";
import type { Run } from "../run.js";
import { byScore, type ContestFormat, isPending, type Tally } from "./format.js";

/** A compile error is the contestant's own, and they are told of it; a judge's error is neither. */
function counts({ verdict }: Run): boolean {
  return verdict !== null && verdict !== "JE";
}

export const oi: ContestFormat = {
  hidesResults: true,
  ranksBy: "score",
  marksFirstSolves: false,
  readsGroups: false,
  tally(runs): Tally {
    const index = runs.findLastIndex(counts);
    const last = runs[index];
    return {
      tries: runs.filter(counts).length,
      pending: runs.slice(index + 1).filter(isPending),
      score: last?.score ?? 0,
      penalty: 0,
      solvedBy: last?.score === FULL_SCORE ? last : undefined,
    };
  },
  compare: byScore,
};

import { FULL_SCORE } from "../../problems/problem.js";
import { type ContestFormat, isPending, isTry, minuteOf, type Tally } from "./format.js";

export const icpc: ContestFormat = {
  hidesResults: false,
  ranksBy: "solved",
  marksFirstSolves: true,
  readsGroups: false,
  tally(runs, { penaltyMinutes }): Tally {
    const solvedBy = runs.find(({ verdict }) => verdict === "AC");
    const counted = solvedBy ? runs.slice(0, runs.indexOf(solvedBy) + 1) : runs;
    const tries = counted.filter(isTry).length;
    return {
      tries,
      pending: counted.filter(isPending),
      score: solvedBy ? FULL_SCORE : 0,
      penalty: solvedBy ? minuteOf(solvedBy) + (tries - 1) * penaltyMinutes : 0,
      solvedBy,
    };
  },
  compare: (a, b) => b.solved - a.solved || a.penalty - b.penalty || a.lastSolveMinute - b.lastSolveMinute,
};

import { totalOf } from "../submissions/leaderboard.js";
import type { ContestProblem, ContestSettings, Participant } from "./contest.js";
import { minuteOf, type Tally, type Totals } from "./formats/format.js";
import { FORMATS } from "./formats/index.js";
import type { Run } from "./run.js";

/** All that standings take from a contest. */
export interface StandingsSettings extends Pick<ContestSettings, "scoring" | "penaltyMinutes"> {
  readonly problems: readonly Pick<ContestProblem, "id" | "label">[];
}

/** A participant with their runs, oldest first. */
export interface ParticipantRuns {
  readonly participant: Participant;
  readonly runs: readonly Run[];
}

/** An entry, scored. It depends on no other participant. */
export interface StandingsLine extends ParticipantRuns, Totals {
  /** In the order of the problems. */
  readonly tallies: readonly Tally[];
}

const UNTRIED: Tally = { tries: 0, pending: [], score: 0, penalty: 0 };

export function inOrderMade(a: Run, b: Run): number {
  return a.elapsedMs - b.elapsedMs || a.id - b.id;
}

export function totalsOf(tallies: readonly Tally[]): Totals {
  let solved = 0;
  let lastSolveMinute = 0;
  let penalty = 0;
  for (const tally of tallies) {
    penalty += tally.penalty;
    if (!tally.solvedBy) continue;
    solved++;
    lastSolveMinute = Math.max(lastSolveMinute, minuteOf(tally.solvedBy));
  }
  return { solved, penalty, score: totalOf(tallies.map(({ score }) => score)), lastSolveMinute };
}

export function tallyOf(layout: StandingsSettings, runs: readonly Run[], problemId: number): Tally {
  const own = runs.filter((run) => run.problemId === problemId);
  return own.length > 0 ? FORMATS[layout.scoring].tally(own, layout) : UNTRIED;
}

export function lineOf(layout: StandingsSettings, { participant, runs }: ParticipantRuns): StandingsLine {
  const tallies = layout.problems.map(({ id }) => tallyOf(layout, runs, id));
  return { participant, runs, tallies, ...totalsOf(tallies) };
}

/** With no trace of its result. */
export function asPending({ id, participantId, problemId, elapsedMs }: Run): Run {
  return { id, participantId, problemId, elapsedMs, verdict: null, score: 0 };
}

/** Runs from `fromMs` on are pending. */
export function withheld(
  { participant, runs }: ParticipantRuns,
  fromMs: number | undefined,
): ParticipantRuns {
  return {
    participant,
    runs: fromMs === undefined ? runs : runs.map((run) => (run.elapsedMs < fromMs ? run : asPending(run))),
  };
}

export function isOfficial({ unranked, virtualStart }: Participant): boolean {
  return !unranked && virtualStart === null;
}

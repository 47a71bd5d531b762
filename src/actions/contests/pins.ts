import { kindOf } from "../../rules/problems/kinds/index.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import { contestById } from "../../store/contests/contests.js";
import { contestIdsWith } from "../../store/contests/judging.js";
import type { Lane } from "../../store/judging/jobs.js";
import { programsOfProblem } from "../../store/submissions/submissions.js";
import type { Site } from "../site.js";

interface Rejudgeable {
  readonly id: number;
  readonly lane: Lane;
}

function isOver(site: Site, contestId: number): boolean {
  return contestById(site.db, contestId).overAt <= site.now();
}

/** Standings wait for a contest's rejudges, running or not, so those go ahead of other background work. */
export function rejudgeLane(inContest: boolean): Lane {
  return inContest ? "contests" : "background";
}

/**
 * What follows a problem to its next version: the contests that are not over, and every program but those
 * of a finished contest, which are counted as `kept`.
 */
export function followersOf(
  site: Site,
  problemId: number,
  spec: ProblemSpec,
): { contestIds: number[]; programs: Rejudgeable[]; kept: number } {
  const contestIds = contestIdsWith(site.db, problemId).filter((id) => !isOver(site, id));
  const all = programsOfProblem(site.db, problemId, kindOf(spec).handsOutTests);
  const programs = all
    .filter(({ contestId }) => contestId === null || contestIds.includes(contestId))
    .map(({ id, contestId }) => ({ id, lane: rejudgeLane(contestId !== null) }));
  return { contestIds, programs, kept: all.length - programs.length };
}

import { type Overseer, SERVED_COURSES } from "../courses/oversight.js";

/** A way through `submissions` that can be walked newest first, and left as soon as a page is full. */
export interface Path {
  /** It follows the table's name. */
  readonly using: string;
  readonly condition: string;
}

/** Whether the search is for one `:problemId`, and for one `:verdict`. */
interface Narrowing {
  readonly problem?: boolean;
  readonly outcome?: boolean;
}

/** For work whose amount does not grow with the site: a person's or a contest's. */
export function pathAmong(condition: string): Path {
  return {
    using: "NOT INDEXED",
    condition: `submissions.id IN (SELECT id FROM submissions WHERE ${condition})`,
  };
}

/** `userIds` is a list or a query. */
export function pathToUsers(userIds: string, { problem, outcome }: Narrowing): Path {
  const narrowed = problem ? "problem_id = :problemId" : outcome ? "outcome = :verdict" : "TRUE";
  return pathAmong(`user_id IN (${userIds}) AND ${narrowed}`);
}

function listedIndex({ problem, outcome }: Narrowing): string {
  if (problem) return outcome ? "listed_by_problem_and_outcome" : "listed_by_problem";
  return outcome ? "listed_by_outcome" : "listed_submissions";
}

function listedPath(communal: 0 | 1, narrowing: Narrowing): Path {
  return { using: `INDEXED BY ${listedIndex(narrowing)}`, condition: `communal = ${communal}` };
}

export function pathsToAll(narrowing: Narrowing): Path[] {
  return [listedPath(0, narrowing), listedPath(1, narrowing)];
}

/**
 * Between them, they lead to the overseer's own submissions and all of which `OVERSEEN_WORK` is true, without
 * passing through other courses' work. They may overlap, and lead to more, so that condition is still needed.
 */
export function pathsToOverseen({ isAdmin, isSiteStaff }: Overseer, narrowing: Narrowing): Path[] {
  if (isAdmin) return pathsToAll(narrowing);
  const problem = narrowing.problem ? "AND problem_id = :problemId" : "";
  return [
    pathToUsers(":overseerId", narrowing),
    {
      using: "NOT INDEXED",
      condition: `submissions.id IN (SELECT submission_id FROM sent_for WHERE course_id IN (${SERVED_COURSES}) ${problem})`,
    },
    ...(isSiteStaff ? [listedPath(1, narrowing)] : []),
  ];
}

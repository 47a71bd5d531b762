import type { Tally } from "../../rules/problems/difficulty.js";
import type { Database } from "../database.js";
import { type Problem, problemsWhere } from "./problems.js";

/** All that the list can show of a problem. */
export interface Shelved extends Tally {
  readonly problem: Problem;
  readonly source: string | null;
}

export interface LibraryChange {
  readonly id: number;
  readonly revision: number;
  /** Absent if it was deleted. */
  readonly shelved?: Shelved;
}

/** The problems that changed, or whose tally did, after a revision. The latest comes last. */
export function libraryChanges(db: Database, after: number): LibraryChange[] {
  const rows = db.all<Omit<Shelved, "problem"> & { id: number; revision: number }>(
    `SELECT problem_id AS id, revision, tried, solved, content_json ->> 'source' AS source
     FROM problem_tallies LEFT JOIN problems ON problems.id = problem_id WHERE revision > ? ORDER BY revision`,
    after,
  );
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const found = problemsWhere(db, "id IN (SELECT value FROM json_each(?))", ids);
  const problems = new Map(found.map((problem) => [problem.id, problem]));
  return rows.map(({ id, revision, ...facts }) => {
    const problem = problems.get(id);
    return { id, revision, shelved: problem && { problem, ...facts } };
  });
}

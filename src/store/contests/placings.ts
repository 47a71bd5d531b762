import type { Database } from "../database.js";

/** A problem's place in a contest. */
export interface Placing {
  readonly contestId: number;
  readonly problemId: number;
  readonly label: string;
  readonly versionId: number;
}

/** Those that can matter to a user: of unpublished problems, and in contests that they have joined. */
export function placingsFor(db: Database, userId: number | undefined, problemId?: number): Placing[] {
  return db.all<Placing>(
    `SELECT contest_id AS contestId, problem_id AS problemId, label, entry.version_id AS versionId
     FROM contest_problems AS entry JOIN problems ON problems.id = problem_id
     WHERE (hidden OR contest_id IN (SELECT contest_id FROM members WHERE user_id = ?))
     ${problemId === undefined ? "" : "AND problem_id = ?"}`,
    userId ?? null,
    ...(problemId === undefined ? [] : [problemId]),
  );
}

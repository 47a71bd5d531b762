import type { Database } from "../database.js";

/** A problem's place in a contest. */
export interface Placing {
  /** A ContestProblem's id. */
  readonly placeId: number;
  readonly contestId: number;
  readonly problemId: number;
  readonly label: string;
  readonly versionId: number;
}

/** Those that can matter to a user: of unpublished problems, and in contests that are running or that they have joined. */
export function placingsFor(
  db: Database,
  userId: number | undefined,
  now: number,
  problemId?: number,
): Placing[] {
  return db.all<Placing>(
    `SELECT entry.id AS placeId, contest_id AS contestId, problem_id AS problemId, label, entry.version_id AS versionId
     FROM contest_problems AS entry JOIN problems ON problems.id = problem_id
       JOIN contests ON contests.id = contest_id
     WHERE (
       hidden OR contest_id IN (SELECT contest_id FROM members WHERE user_id = :userId)
       OR starts_at <= :now AND (ends_at > :now OR EXISTS (
         SELECT 1 FROM participants WHERE contest_id = contests.id AND extra_ms > 0 AND extra_ms > :now - ends_at
       ))
     ) ${problemId === undefined ? "" : "AND problem_id = :problemId"}`,
    { userId, now, problemId },
  );
}

/** Undefined if the problem has left the participant's contest. */
export function pinnedVersionId(db: Database, participantId: number, problemId: number): number | undefined {
  return db.value<number>(
    `SELECT version_id FROM contest_problems JOIN participants USING (contest_id)
     WHERE participants.id = ? AND problem_id = ?`,
    participantId,
    problemId,
  );
}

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

/** Undefined if the problem has left the participant's contest. */
export function pinnedVersionId(db: Database, participantId: number, problemId: number): number | undefined {
  return db.get<{ id: number }>(
    `SELECT version_id AS id FROM contest_problems JOIN participants USING (contest_id)
     WHERE participants.id = ? AND problem_id = ?`,
    participantId,
    problemId,
  )?.id;
}

export function bestScoreInContest(
  db: Database,
  participantId: number,
  problemId: number,
): number | undefined {
  return db.get<{ score: number }>(
    `SELECT score FROM submissions JOIN results ON results.id = result_id
     WHERE participant_id = ? AND problem_id = ? AND NOT voided AND verdict != 'JE' ORDER BY score DESC LIMIT 1`,
    participantId,
    problemId,
  )?.score;
}

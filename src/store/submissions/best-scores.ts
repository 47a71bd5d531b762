import type { Database } from "../database.js";

/** The submissions whose scores count, with their results and problems. */
export const COUNTED = `FROM submissions JOIN results ON results.id = result_id JOIN problems ON problems.id = problem_id
  WHERE NOT voided AND verdict != 'JE' AND ways IN ('both', kind)`;

/** Call it in every transaction that gives a submission a result, or voids or restores one. */
export function refreshBestScore(db: Database, userId: number, problemId: number): void {
  const best = db.get<{ id: number; score: number }>(
    `SELECT submissions.id, score ${COUNTED} AND user_id = ? AND problem_id = ? AND withheld_from IS NULL
     ORDER BY score DESC, submissions.id LIMIT 1`,
    userId,
    problemId,
  );
  // Each write has the user's total added up again.
  db.run(
    best
      ? `INSERT INTO best_scores (user_id, problem_id, submission_id, score) VALUES (:userId, :problemId, :id, :score)
         ON CONFLICT DO UPDATE SET submission_id = :id, score = :score WHERE (submission_id, score) != (:id, :score)`
      : "DELETE FROM best_scores WHERE user_id = :userId AND problem_id = :problemId",
    { ...best, userId, problemId },
  );
}

export function refreshBestScoresOfProblem(db: Database, problemId: number): void {
  const senders = "SELECT DISTINCT user_id FROM submissions WHERE problem_id = ?";
  for (const id of db.column<number>(senders, problemId)) refreshBestScore(db, id, problemId);
}

/** As the user may know them, so with their frozen results. By problem id; a problem that the user has not tried is absent. */
export function bestScoresOf(db: Database, userId: number): Map<number, number> {
  return db.pairs(
    `SELECT problem_id, max(score) FROM (
       SELECT problem_id, score FROM best_scores WHERE user_id = :userId
       UNION ALL SELECT problem_id, score ${COUNTED} AND user_id = :userId AND withheld_from = 'public'
     ) GROUP BY problem_id`,
    { userId },
  );
}

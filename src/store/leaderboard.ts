import { type Scored, TOTAL_DECIMALS } from "../rules/standings.js";
import type { Database } from "./database.js";

export interface Entrant {
  readonly id: number;
  readonly username: string;
}

export interface BestSubmission {
  readonly problemId: number;
  readonly submissionId: number;
  readonly score: number;
  readonly kind: string;
}

const NOT_HIDDEN = "problem_id NOT IN (SELECT id FROM problems WHERE hidden)";

/**
 * Everyone who is ranked, best first. A total was reached by the latest of the submissions that
 * add to it; a total of nothing, by the first submission.
 */
export function ranking(db: Database): Entrant[] {
  return db.all<Entrant>(
    `SELECT id, username FROM (
       SELECT user_id, round(sum(score), ${TOTAL_DECIMALS}) AS total,
         coalesce(max(submission_id) FILTER (WHERE score > 0), min(submission_id)) AS reached
       FROM best_scores WHERE ${NOT_HIDDEN} GROUP BY user_id
     ) JOIN users ON id = user_id
     WHERE role = 'student' AND NOT disabled
     ORDER BY total DESC, reached`,
  );
}

export function bestSubmissionsOf(db: Database, userId: number): BestSubmission[] {
  return db.all<BestSubmission>(
    `SELECT best.problem_id AS problemId, submission_id AS submissionId, score, kind
     FROM best_scores AS best JOIN submissions ON submissions.id = submission_id
     WHERE best.user_id = ?`,
    userId,
  );
}

/** The submissions that count, oldest first. */
export function scoredSubmissionsOf(db: Database, userId: number): Scored[] {
  return db.all<Scored>(
    `SELECT problem_id AS problemId, score, submissions.created_at AS at
     FROM submissions JOIN results ON results.id = result_id
     WHERE user_id = ? AND NOT voided AND verdict != 'JE' AND withheld_from IS NULL AND ${NOT_HIDDEN}
     ORDER BY submissions.id`,
    userId,
  );
}

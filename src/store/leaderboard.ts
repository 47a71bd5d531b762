import { type Scored, TOTAL_DECIMALS } from "../rules/standings.js";
import type { Database } from "./database.js";
import { UNLISTED_BY_COURSE } from "./public-names.js";

export interface Entrant {
  readonly id: number;
  /** Their public name. */
  readonly name: string;
}

export interface BestSubmission {
  readonly problemId: number;
  readonly submissionId: number;
  readonly score: number;
  readonly kind: string;
}

const COUNTED = "problem_id NOT IN (SELECT id FROM problems WHERE hidden OR course_id IS NOT NULL)";

/**
 * Best first. A total was reached by the latest of the submissions that add to it; a total of nothing, by the
 * first submission.
 */
function rankingSql(scores: string, users: string): string {
  return `SELECT id, public_name AS name FROM (
      SELECT user_id, round(sum(score), ${TOTAL_DECIMALS}) AS total,
        coalesce(max(submission_id) FILTER (WHERE score > 0), min(submission_id)) AS reached
      FROM best_scores WHERE ${scores} GROUP BY user_id
    ) JOIN users ON id = user_id
    WHERE NOT disabled AND ${users}
    ORDER BY total DESC, reached`;
}

/** Everyone who is ranked on the site. */
export function ranking(db: Database): Entrant[] {
  return db.all(
    rankingSql(COUNTED, `role = 'student' AND NOT unlisted AND id NOT IN (${UNLISTED_BY_COURSE})`),
  );
}

export function courseRanking(db: Database, courseId: number, problemIds: readonly number[]): Entrant[] {
  const scores = `user_id IN (SELECT user_id FROM enrolments WHERE course_id = ? AND role = 'student')
    AND problem_id IN (SELECT value FROM json_each(?))`;
  return db.all(rankingSql(scores, "TRUE"), courseId, JSON.stringify(problemIds));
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
     WHERE user_id = ? AND NOT voided AND verdict != 'JE' AND withheld_from IS NULL AND ${COUNTED}
     ORDER BY submissions.id`,
    userId,
  );
}

import { type Scored, TOTAL_DECIMALS } from "../rules/standings.js";
import { COUNTED } from "./best-scores.js";
import type { Database } from "./database.js";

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

/** Best first. */
export interface Ranking {
  slice(limit: number, offset: number): Entrant[];
  /** From 1; null for someone who is not ranked. */
  rankOf(userId: number): number | null;
}

/** Everyone who is ranked on the site. Triggers keep their totals. */
export function siteRanking(db: Database): Ranking {
  return {
    slice: (limit, offset) =>
      db.all(
        `SELECT id, public_name AS name
         FROM (SELECT * FROM practice_totals ORDER BY total DESC, reached LIMIT ? OFFSET ?) JOIN users ON id = user_id
         ORDER BY total DESC, reached`,
        limit,
        offset,
      ),
    rankOf: (userId) =>
      db.get<{ rank: number }>(
        `SELECT 1 + (SELECT count(*) FROM practice_totals WHERE total > own.total)
           + (SELECT count(*) FROM practice_totals WHERE total = own.total AND reached < own.reached) AS rank
         FROM practice_totals AS own WHERE user_id = ?`,
        userId,
      )?.rank ?? null,
  };
}

/** By the rule of the view `due_practice_totals`. */
export function courseRanking(db: Database, courseId: number, problemIds: readonly number[]): Ranking {
  const entrants = db.all<Entrant>(
    `SELECT id, public_name AS name FROM enrolments JOIN users ON id = user_id CROSS JOIN best_scores USING (user_id)
     WHERE course_id = ? AND enrolments.role = 'student' AND NOT disabled
       AND +problem_id IN (SELECT value FROM json_each(?))
     GROUP BY user_id
     ORDER BY round(sum(score), ${TOTAL_DECIMALS}) DESC,
       coalesce(max(submission_id) FILTER (WHERE score > 0), min(submission_id))`,
    courseId,
    JSON.stringify(problemIds),
  );
  return {
    slice: (limit, offset) => entrants.slice(offset, offset + limit),
    rankOf: (userId) => entrants.findIndex(({ id }) => id === userId) + 1 || null,
  };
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
     ${COUNTED} AND user_id = ? AND withheld_from IS NULL AND NOT hidden AND course_id IS NULL
     ORDER BY submissions.id`,
    userId,
  );
}

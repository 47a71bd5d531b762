import { type Scored, TOTAL_DECIMALS } from "../rules/standings.js";
import { COUNTED } from "./best-scores.js";
import { sentFor } from "./courses/sent-for.js";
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

/** Each student's best on each problem, of the work sent for the course. Nearly always that is their best of all. */
const COURSE_BESTS = `SELECT best.user_id AS userId, best.problem_id AS problemId,
    iif(${sentFor(":courseId", "best.submission_id")}, best.submission_id, (
      SELECT submissions.id ${COUNTED} AND user_id = best.user_id AND problem_id = best.problem_id
        AND withheld_from IS NULL AND ${sentFor(":courseId")} ORDER BY score DESC, submissions.id LIMIT 1)) AS submissionId
  FROM enrolments CROSS JOIN best_scores AS best USING (user_id)
  WHERE enrolments.course_id = :courseId AND role = 'student'`;

const SCORED_COURSE_BESTS = `(${COURSE_BESTS}) CROSS JOIN submissions ON submissions.id = submissionId
  CROSS JOIN results ON results.id = result_id`;

/** By the rule of the view `due_practice_totals`. */
export function courseRanking(db: Database, courseId: number, problemIds: readonly number[]): Ranking {
  const entrants = db.all<Entrant>(
    `SELECT users.id, public_name AS name FROM ${SCORED_COURSE_BESTS} CROSS JOIN users ON users.id = userId
     WHERE NOT disabled AND +problemId IN (SELECT value FROM json_each(:problemIds))
     GROUP BY userId
     ORDER BY round(sum(score), ${TOTAL_DECIMALS}) DESC,
       coalesce(max(submissions.id) FILTER (WHERE score > 0), min(submissions.id))`,
    { courseId, problemIds: JSON.stringify(problemIds) },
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

export function bestSubmissionsIn(db: Database, courseId: number, userId: number): BestSubmission[] {
  return db.all<BestSubmission>(
    `SELECT problemId, submissionId, score, kind FROM ${SCORED_COURSE_BESTS} WHERE userId = :userId`,
    { courseId, userId },
  );
}

/** The submissions that count, oldest first. */
export function scoredSubmissionsOf(db: Database, userId: number): (Scored & { submissionId: number })[] {
  return db.all(
    `SELECT submissions.id AS submissionId, problem_id AS problemId, score, submissions.created_at AS at
     ${COUNTED} AND user_id = ? AND withheld_from IS NULL AND NOT hidden AND course_id IS NULL
     ORDER BY submissions.id`,
    userId,
  );
}

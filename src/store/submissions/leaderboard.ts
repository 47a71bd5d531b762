import { type Scored, TOTAL_DECIMALS } from "../../rules/submissions/leaderboard.js";
import { sentFor } from "../courses/sent-for.js";
import type { Database } from "../database.js";
import { COUNTED } from "./best-scores.js";

export interface RankedUser {
  readonly id: number;
  /** Their public name. */
  readonly name: string;
}

interface BestSubmission {
  readonly problemId: number;
  readonly submissionId: number;
  readonly score: number;
  readonly kind: string;
}

/** Best first. */
export interface SiteRanking {
  slice(limit: number, offset: number): RankedUser[];
  /** From 1; null for someone who is not ranked. */
  rankOf(userId: number): number | null;
}

/** Everyone who is ranked on the site. Triggers keep their totals. */
export function siteRanking(db: Database): SiteRanking {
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
      db.value<number>(
        `SELECT 1 + (SELECT count(*) FROM practice_totals WHERE total > own.total)
           + (SELECT count(*) FROM practice_totals WHERE total = own.total AND reached < own.reached)
         FROM practice_totals AS own WHERE user_id = ?`,
        userId,
      ) ?? null,
  };
}

/**
 * Begins a query with `course_bests`: of the work sent for the course, each student's best on each problem that
 * `narrowing` leaves. Nearly always that is their best of all, so few submissions are read.
 */
function withCourseBests(narrowing: string): string {
  return `WITH bests AS MATERIALIZED (
      SELECT *, ${sentFor(":courseId", "best")} AS sent FROM (
        SELECT user_id, problem_id, submission_id AS id, score FROM enrolments CROSS JOIN best_scores USING (user_id)
        WHERE course_id = :courseId AND role = 'student' AND ${narrowing}) AS best),
    course_bests (userId, problemId, submissionId, score) AS (
      SELECT user_id, problem_id, id, score FROM bests WHERE sent
      UNION ALL SELECT bests.user_id, bests.problem_id, submission_id, results.score FROM bests CROSS JOIN results
      WHERE NOT sent AND results.id = (
        SELECT result_id ${COUNTED} AND user_id = bests.user_id AND problem_id = bests.problem_id
          AND withheld_from IS NULL AND ${sentFor(":courseId")} ORDER BY score DESC, submissions.id LIMIT 1))`;
}

/** By the rule of the view `due_practice_totals`. */
export function courseRanking(db: Database, courseId: number, problemIds: readonly number[]): SiteRanking {
  const entrants = db.all<RankedUser>(
    `${withCourseBests("+problem_id IN (SELECT value FROM json_each(:problemIds))")}
     SELECT id, public_name AS name FROM course_bests CROSS JOIN users ON id = userId
     WHERE NOT disabled GROUP BY userId
     ORDER BY round(sum(score), ${TOTAL_DECIMALS}) DESC,
       coalesce(max(submissionId) FILTER (WHERE score > 0), min(submissionId))`,
    { courseId, problemIds },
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
    `${withCourseBests("user_id = :userId")}
     SELECT problemId, submissionId, score, kind FROM course_bests CROSS JOIN submissions ON id = submissionId`,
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

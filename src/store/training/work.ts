import type { WithheldFrom } from "../../rules/contests/withholding.js";
import type { Verdict } from "../../rules/judging/verdict.js";
import { OVERSEEN_WORK, type Overseer } from "../courses/oversight.js";
import { sentFor } from "../courses/sent-for.js";
import type { Database } from "../database.js";

export interface WorkQuery extends Overseer {
  readonly problemIds: readonly number[];
  /** Only what was sent for this course. */
  readonly courseId: number | null;
}

export interface ListWork {
  readonly id: number;
  readonly userId: number;
  readonly problemId: number;
  readonly withheldFrom: WithheldFrom | null;
  readonly verdict: Verdict | null;
  readonly score: number;
}

/** A program that was stored again for a second contest is one piece of work. */
const READABLE = `NOT voided AND NOT copied AND ways IN ('both', kind) AND ${OVERSEEN_WORK}
  AND (:courseId IS NULL OR ${sentFor(":courseId")})`;

/** Of the students with work that the overseer may read on these problems, those who sent some most recently. */
export function latestStudentsOn(
  db: Database,
  query: WorkQuery,
  limit: number,
): { userId: number; username: string }[] {
  return db.all(
    `SELECT users.id AS userId, username FROM (
       SELECT user_id, max(submissions.id) AS latest
       FROM problems CROSS JOIN submissions ON submissions.problem_id = problems.id
       WHERE problems.id IN (SELECT value FROM json_each(:problemIds)) AND ${READABLE} GROUP BY user_id
     ) CROSS JOIN users ON users.id = user_id
     WHERE role = 'student' AND NOT erased ORDER BY latest DESC LIMIT :limit`,
    { ...query, limit },
  );
}

/** Oldest first. */
export function workOfStudents(db: Database, query: WorkQuery, userIds: readonly number[]): ListWork[] {
  return db.all(
    `SELECT submissions.id, user_id AS userId, submissions.problem_id AS problemId, withheld_from AS withheldFrom,
       verdict, coalesce(score, 0) AS score
     FROM submissions CROSS JOIN problems ON problems.id = submissions.problem_id
       LEFT JOIN results ON results.id = result_id
     WHERE user_id IN (SELECT value FROM json_each(:userIds))
       AND +submissions.problem_id IN (SELECT value FROM json_each(:problemIds)) AND ${READABLE}
     ORDER BY +submissions.id`,
    { ...query, userIds },
  );
}

import type { Localized } from "../rules/message.js";
import type { Verdict } from "../rules/verdict.js";
import type { Database } from "./database.js";

/** A value that is empty or absent does not narrow the list. */
export interface SubmissionQuery {
  /** A slug. */
  readonly problem?: string;
  /** A Verdict, or `partial`, which `WA` then leaves out. */
  readonly verdict?: string;
  readonly userId?: number;
  /** Only this account's, and none of a hidden problem. */
  readonly studentId?: number;
  readonly now: number;
}

export interface ListedSubmission {
  readonly id: number;
  readonly user: string;
  readonly problem: string;
  readonly title: Localized;
  readonly kind: string;
  /** The id of a program's language. */
  readonly language: string | null;
  /** Not `done` while a rejudge is pending, though the earlier verdict and score are given. */
  readonly status: "queued" | "running" | "done";
  readonly verdict: Verdict | null;
  /** Nothing was outright wrong, but it does not solve the problem. */
  readonly partial: boolean;
  readonly score: number | null;
  /** It once had another verdict or score. */
  readonly changedByRejudge: boolean;
  readonly voided: boolean;
  readonly createdAt: number;
}

type Row = Omit<ListedSubmission, "title" | "partial" | "changedByRejudge" | "voided"> & {
  changedByRejudge: number;
  title: string;
  partial: number | null;
  voided: number;
};

/** Newest first. */
export function findSubmissions(
  db: Database,
  query: SubmissionQuery,
  limit: number,
  offset: number,
): ListedSubmission[] {
  // Only the conditions in use are written, so that SQLite can pick their index.
  const conditions = [
    query.studentId !== undefined && "user_id = :studentId AND NOT hidden",
    query.userId !== undefined && "user_id = :userId",
    query.problem && "slug = :problem",
    query.verdict && "iif(partial, 'partial', verdict) = :verdict",
  ].filter(Boolean);
  const rows = db.all<Row>(
    `SELECT submissions.id, username AS user, slug AS problem, title_json AS title, kind,
       verdict, partial, score, voided, submissions.created_at AS createdAt,
       work_json ->> 'language' AS language,
       EXISTS (
         SELECT 1 FROM results AS earlier WHERE earlier.submission_id = submissions.id
           AND (earlier.verdict, earlier.score) != (results.verdict, results.score)
       ) AS changedByRejudge,
       CASE
         WHEN EXISTS (SELECT 1 FROM judging_jobs WHERE submission_id = submissions.id AND leased_until > :now)
           THEN 'running'
         WHEN result_id IS NULL OR EXISTS (SELECT 1 FROM judging_jobs WHERE submission_id = submissions.id)
           THEN 'queued'
         ELSE 'done'
       END AS status
     FROM submissions
       JOIN users ON users.id = user_id
       JOIN problems ON problems.id = problem_id
       LEFT JOIN results ON results.id = result_id
     WHERE ${conditions.join(" AND ") || "TRUE"}
     ORDER BY submissions.id DESC LIMIT :limit OFFSET :offset`,
    { ...query, limit, offset },
  );
  return rows.map((row) => ({
    ...row,
    title: JSON.parse(row.title),
    partial: row.partial === 1,
    changedByRejudge: row.changedByRejudge === 1,
    voided: row.voided === 1,
  }));
}

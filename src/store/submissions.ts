import type { Result } from "../rules/verdict.js";
import type { Work } from "../rules/work.js";
import type { Database } from "./database.js";

export interface Submission {
  readonly id: number;
  readonly userId: number;
  readonly username: string;
  readonly problemId: number;
  readonly attemptId: number | null;
  readonly work: Work;
  readonly voided: boolean;
  readonly createdAt: number;
}

export interface StoredResult {
  readonly result: Result;
  readonly versionId: number;
  readonly createdAt: number;
}

type SubmissionRow = Omit<Submission, "work" | "voided"> & { work: string; voided: number };

const SELECT_SUBMISSION = `SELECT submissions.id, user_id AS userId, username, problem_id AS problemId,
  attempt_id AS attemptId, work_json AS work, voided, submissions.created_at AS createdAt
  FROM submissions JOIN users ON users.id = user_id`;

function fromRow(row: SubmissionRow): Submission {
  return { ...row, work: JSON.parse(row.work), voided: row.voided === 1 };
}

export function insertSubmission(
  db: Database,
  submission: Pick<Submission, "userId" | "problemId" | "attemptId" | "work" | "createdAt">,
): number {
  return db.insert(
    `INSERT INTO submissions (user_id, problem_id, attempt_id, kind, work_json, created_at)
     VALUES (:userId, :problemId, :attemptId, :kind, :work, :createdAt)`,
    { ...submission, kind: submission.work.kind, work: JSON.stringify(submission.work) },
  );
}

export function submissionById(db: Database, id: number): Submission | undefined {
  const row = db.get<SubmissionRow>(`${SELECT_SUBMISSION} WHERE submissions.id = ?`, id);
  return row && fromRow(row);
}

export function unjudgedSubmissionsOf(db: Database, userId: number, problemId: number): Submission[] {
  return db
    .all<SubmissionRow>(
      `${SELECT_SUBMISSION} WHERE user_id = ? AND problem_id = ? AND result_id IS NULL`,
      userId,
      problemId,
    )
    .map(fromRow);
}

/** When the user made their nth latest submission, the latest being the first. */
export function nthLatestSubmissionTime(db: Database, userId: number, nth: number): number | undefined {
  return db.get<{ at: number }>(
    "SELECT created_at AS at FROM submissions WHERE user_id = ? ORDER BY id DESC LIMIT 1 OFFSET ?",
    userId,
    nth - 1,
  )?.at;
}

export function setVoided(db: Database, id: number, voided: boolean): void {
  db.run("UPDATE submissions SET voided = ? WHERE id = ?", Number(voided), id);
}

/** Adds a result and makes it the one that counts; earlier ones are kept. */
export function insertResult(
  db: Database,
  submissionId: number,
  { result, versionId, createdAt }: StoredResult,
): void {
  const id = db.insert(
    `INSERT INTO results (submission_id, version_id, verdict, score, partial, result_json, created_at)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
    submissionId,
    versionId,
    result.verdict,
    result.score,
    Number(result.partial ?? false),
    JSON.stringify(result),
    createdAt,
  );
  db.run("UPDATE submissions SET result_id = ? WHERE id = ?", id, submissionId);
}

export function latestResult(db: Database, submissionId: number): StoredResult | undefined {
  const row = db.get<{ result: string; versionId: number; createdAt: number }>(
    `SELECT result_json AS result, version_id AS versionId, results.created_at AS createdAt
     FROM submissions JOIN results ON results.id = result_id WHERE submissions.id = ?`,
    submissionId,
  );
  return row && { ...row, result: JSON.parse(row.result) };
}

import type { Account } from "../../rules/accounts/access.js";
import type { WithheldFrom } from "../../rules/contests/withholding.js";
import { explained, type HistoryEntry, type PastResult } from "../../rules/judging/rejudge.js";
import type { Result, Verdict } from "../../rules/judging/verdict.js";
import type { Message } from "../../rules/message.js";
import { kindOf } from "../../rules/problems/kinds/index.js";
import type { Work } from "../../rules/submissions/work.js";
import { OVERSEEN_WORK, type Overseer } from "../courses/oversight.js";
import { addresseesAt, insertAddressees } from "../courses/sent-for.js";
import type { Database } from "../database.js";
import { versionById } from "../problems/versions.js";

export interface Submission {
  readonly id: number;
  readonly userId: number;
  readonly username: string;
  readonly problemId: number;
  readonly attemptId: number | null;
  /** Set if it was made in a contest. */
  readonly participantId: number | null;
  readonly work: Work;
  readonly voided: boolean;
  readonly withheldFrom: WithheldFrom | null;
  readonly createdAt: number;
}

export interface StoredResult {
  readonly result: Result;
  readonly versionId: number;
  readonly createdAt: number;
}

const SELECT_SUBMISSION = `SELECT submissions.id, user_id AS userId, username, problem_id AS problemId,
  attempt_id AS attemptId, participant_id AS participantId, work_json AS "work:json", voided AS "voided:flag",
  withheld_from AS withheldFrom, submissions.created_at AS createdAt
  FROM submissions JOIN users ON users.id = user_id`;

/** Settles for good whom it is sent for. Call it inside a transaction. */
export function insertSubmission(
  db: Database,
  submission: Pick<Submission, "userId" | "problemId" | "attemptId" | "work" | "createdAt"> &
    Partial<Pick<Submission, "participantId"> & Pick<Account, "viewsAsStudent"> & { copied: boolean }>,
): number {
  const {
    userId,
    viewsAsStudent,
    problemId,
    participantId = null,
    copied = false,
    work,
    createdAt,
  } = submission;
  const addressees = addresseesAt(db, { id: userId, viewsAsStudent }, problemId, createdAt);
  // A released column's name: all site staff may read it, as it is sent in a contest or for no course.
  const communal = participantId !== null || addressees.length === 0;
  const id = db.insert(
    `INSERT INTO submissions (user_id, problem_id, attempt_id, participant_id, communal, copied, kind, work_json, created_at)
     VALUES (:userId, :problemId, :attemptId, :participantId, :communal, :copied, :kind, :work, :createdAt)`,
    { ...submission, participantId, communal, copied, kind: work.kind },
  );
  insertAddressees(db, { id, problemId }, addressees);
  return id;
}

export function submissionById(db: Database, id: number): Submission | undefined {
  return db.get(`${SELECT_SUBMISSION} WHERE submissions.id = ?`, id);
}

/** A participant's, whichever member sent them; without one, a user's. */
export function unjudgedSubmissionsOf(
  db: Database,
  { userId, participantId, problemId }: Pick<Submission, "userId" | "participantId" | "problemId">,
): Submission[] {
  const owner = participantId === null ? "user_id" : "participant_id";
  return db.all(
    `${SELECT_SUBMISSION} WHERE ${owner} = ? AND problem_id = ? AND result_id IS NULL`,
    participantId ?? userId,
    problemId,
  );
}

export function latestSubmissionIn(
  db: Database,
  attempt: { readonly id: number; readonly participantId: number | null },
): Submission | undefined {
  return db.get(
    `${SELECT_SUBMISSION} WHERE participant_id = ? AND attempt_id = ? ORDER BY submissions.id DESC LIMIT 1`,
    attempt.participantId,
    attempt.id,
  );
}

/** When the user made their nth latest submission, the latest being the first. */
export function nthLatestSubmissionTime(db: Database, userId: number, nth: number): number | undefined {
  return db.value<number>(
    "SELECT created_at FROM submissions WHERE user_id = ? AND NOT copied ORDER BY id DESC LIMIT 1 OFFSET ?",
    userId,
    nth - 1,
  );
}

export function setVoided(db: Database, id: number, voided: boolean): void {
  db.run("UPDATE submissions SET voided = ? WHERE id = ?", voided, id);
}

/** Adds a result and makes it the one that counts; earlier ones are kept. */
export function insertResult(
  db: Database,
  submissionId: number,
  { result, versionId, createdAt }: StoredResult,
): void {
  const id = db.insert(
    `INSERT INTO results (submission_id, version_id, verdict, score, partial, group_scores_json, result_json, created_at)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
    submissionId,
    versionId,
    result.verdict,
    result.score,
    result.partial ?? false,
    Object.fromEntries(result.groups.map(({ name, score }) => [name, score])),
    result,
    createdAt,
  );
  db.run("UPDATE submissions SET result_id = ? WHERE id = ?", id, submissionId);
}

export function latestResult(db: Database, submissionId: number): StoredResult | undefined {
  return db.get(
    `SELECT result_json AS "result:json", version_id AS versionId, results.created_at AS createdAt
     FROM submissions JOIN results ON results.id = result_id WHERE submissions.id = ?`,
    submissionId,
  );
}

/** Every result of a submission, newest first. */
export function resultHistory(db: Database, submissionId: number): HistoryEntry[] {
  const rows = db.all<PastResult>(
    `SELECT verdict, score, number AS version, change_json AS "change:json", results.created_at AS createdAt
     FROM results JOIN problem_versions ON problem_versions.id = version_id
     WHERE submission_id = ? ORDER BY results.id DESC`,
    submissionId,
  );
  return explained(rows);
}

/** Oldest first. */
export function submissionsIn(db: Database, attemptId: number): Submission[] {
  return db.all(`${SELECT_SUBMISSION} WHERE attempt_id = ? ORDER BY submissions.id`, attemptId);
}

function handingOut(db: Database, problemId: number): number[] {
  return db
    .column<number>("SELECT id FROM problem_versions WHERE problem_id = ?", problemId)
    .filter((id) => kindOf(versionById(db, id).spec).handsOutTests);
}

/**
 * Oldest first, judged or not, each with the contest that it was made in. With `outputs`, also the answers that
 * were sent while the problem handed out all its tests, which stand in for its programs.
 */
export function programsOfProblem(
  db: Database,
  problemId: number,
  outputs = false,
): { id: number; contestId: number | null }[] {
  return db.all(
    `SELECT submissions.id, contest_id AS contestId
     FROM submissions LEFT JOIN participants ON participants.id = participant_id
     WHERE problem_id = :problemId AND (kind = 'program' OR :outputs AND coalesce(
         (SELECT version_id FROM results WHERE results.id = result_id),
         (SELECT version_id FROM attempts WHERE attempts.id = attempt_id)
       ) IN (SELECT value FROM json_each(:versionIds)))
     ORDER BY submissions.id`,
    { problemId, outputs, versionIds: outputs ? handingOut(db, problemId) : [] },
  );
}

/** No failure says that the latest judging went well. */
export function setFailure(db: Database, id: number, failure?: { at: number; cause?: Message }): void {
  const sql = "UPDATE submissions SET failed_at = ?, failure_json = ? WHERE id = ?";
  db.run(sql, failure?.at, failure?.cause, id);
}

export interface FailedSubmission {
  readonly id: number;
  readonly user: string;
  /** A slug. */
  readonly problem: string;
  /** JE, or that of the earlier result, which still counts. */
  readonly verdict: Verdict;
  readonly failedAt: number;
  /** For staff only. Without one, the server's log has it. */
  readonly cause?: Message;
}

/** Latest failure first. One that is queued again is left out. */
export function failedSubmissions(
  db: Database,
  overseer: Overseer,
  limit: number,
  contestId?: number,
): FailedSubmission[] {
  const rows = db.all<FailedSubmission & { failure_json: string | null }>(
    `SELECT submissions.id, username AS user, slug AS problem, verdict, failed_at AS failedAt, failure_json
     FROM submissions
       JOIN users ON users.id = user_id
       JOIN problems ON problems.id = problem_id
       JOIN results ON results.id = result_id
     WHERE failed_at IS NOT NULL AND NOT EXISTS (SELECT 1 FROM judging_jobs WHERE submission_id = submissions.id)
       AND (:contestId IS NULL OR participant_id IN (SELECT id FROM participants WHERE contest_id = :contestId))
       AND ${OVERSEEN_WORK}
     ORDER BY failed_at DESC LIMIT :limit`,
    { ...overseer, limit, contestId },
  );
  return rows.map(({ failure_json, ...row }) =>
    failure_json ? { ...row, cause: JSON.parse(failure_json) } : row,
  );
}

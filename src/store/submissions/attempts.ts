import type { AttemptInput } from "../../rules/submissions/attempts.js";
import { type Database, present } from "../database.js";

export interface Attempt {
  readonly id: number;
  readonly userId: number;
  /** Set in a contest, where a team's members share the attempt. */
  readonly participantId: number | null;
  readonly problemId: number;
  readonly versionId: number;
  readonly inputs: readonly AttemptInput[];
  /** Its owner has fetched an input, so the inputs may no longer change unasked. */
  readonly started: boolean;
  readonly wrongAnswers: number;
  readonly lastWrongAt: number;
  readonly closed: boolean;
}

const COLUMNS = `id, user_id AS userId, participant_id AS participantId, problem_id AS problemId,
  version_id AS versionId, inputs_json AS "inputs:json", started AS "started:flag",
  wrong_answers AS wrongAnswers, last_wrong_at AS lastWrongAt, closed AS "closed:flag"`;

export function attemptById(db: Database, id: number): Attempt | undefined {
  return db.get(`SELECT ${COLUMNS} FROM attempts WHERE id = ?`, id);
}

/** The one for practice, and those of the contests that the user takes part in. */
export function openAttemptsOf(db: Database, userId: number, problemId: number): Attempt[] {
  const open = `SELECT ${COLUMNS} FROM attempts WHERE problem_id = :problemId AND NOT closed`;
  return db.all(
    `${open} AND participant_id IS NULL AND user_id = :userId
       UNION ALL ${open} AND participant_id IN (SELECT participant_id FROM members WHERE user_id = :userId)`,
    { userId, problemId },
  );
}

/** The open attempts of which an input has been fetched, among the `count` ids from `firstId` on. */
export function startedAttempts(db: Database, firstId: number, count: number): Attempt[] {
  return db.all(
    `SELECT ${COLUMNS} FROM attempts WHERE id >= ? AND id < ? AND started AND NOT closed`,
    firstId,
    firstId + count,
  );
}

export function lastAttemptId(db: Database): number {
  return present(db.value<number>("SELECT coalesce(max(id), 0) FROM attempts"));
}

export function insertAttempt(
  db: Database,
  attempt: Pick<Attempt, "userId" | "participantId" | "problemId" | "versionId" | "inputs">,
): Attempt {
  const row = db.get<Attempt>(
    `INSERT INTO attempts (user_id, participant_id, problem_id, version_id, inputs_json)
     VALUES (:userId, :participantId, :problemId, :versionId, :inputs) RETURNING ${COLUMNS}`,
    attempt,
  );
  return present(row);
}

export function saveAttempt(db: Database, attempt: Attempt): Attempt {
  db.run(
    `UPDATE attempts SET version_id = :versionId, inputs_json = :inputs, started = :started,
       wrong_answers = :wrongAnswers, last_wrong_at = :lastWrongAt, closed = :closed WHERE id = :id`,
    attempt,
  );
  return attempt;
}

export function closeAttempt(db: Database, id: number): void {
  db.run("UPDATE attempts SET closed = 1 WHERE id = ?", id);
}

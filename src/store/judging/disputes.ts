import type { Database } from "../database.js";

/** A student's word that a counterexample breaks the statement. */
export interface Dispute {
  readonly submissionId: number;
  readonly problemId: number;
  readonly input: string;
  readonly createdAt: number;
}

/** Saying it twice changes nothing. */
export function insertDispute(db: Database, dispute: Dispute): void {
  const sql = `INSERT OR IGNORE INTO disputes (submission_id, problem_id, input, created_at)
    VALUES (:submissionId, :problemId, :input, :createdAt)`;
  db.run(sql, dispute);
}

/** The newest first. */
export function disputesOf(db: Database, problemId: number): Dispute[] {
  const sql = `SELECT submission_id AS submissionId, problem_id AS problemId, input, created_at AS createdAt
    FROM disputes WHERE problem_id = ? ORDER BY created_at DESC, submission_id DESC`;
  return db.all(sql, problemId);
}

export function disputedInputs(db: Database, problemId: number): string[] {
  return db.column<string>("SELECT DISTINCT input FROM disputes WHERE problem_id = ?", problemId);
}

export function deleteDisputes(db: Database, problemId: number, input: string): void {
  db.run("DELETE FROM disputes WHERE problem_id = ? AND input = ?", problemId, input);
}

export function disputedProblemIds(db: Database): number[] {
  return db.column<number>("SELECT DISTINCT problem_id FROM disputes");
}

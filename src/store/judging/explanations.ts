import type { Explanation } from "../../rules/judging/help.js";
import type { Database } from "../database.js";

export interface StoredExplanation {
  readonly explanation: Explanation;
  /** The search was allowed to use secret tests. */
  readonly fromTests: boolean;
  /** Names the solver and pattern that it had. */
  readonly basis?: string | null;
}

export function storedExplanation(db: Database, submissionId: number): StoredExplanation | undefined {
  const sql = `SELECT explanation_json AS "explanation:json", from_tests AS "fromTests:flag", basis
    FROM explanations WHERE submission_id = ?`;
  return db.get(sql, submissionId);
}

export function latestExplanation(db: Database, submissionId: number): Explanation | undefined {
  return storedExplanation(db, submissionId)?.explanation;
}

export function saveExplanation(db: Database, submissionId: number, stored: StoredExplanation): void {
  const sql =
    "INSERT OR REPLACE INTO explanations (submission_id, from_tests, explanation_json, basis) VALUES (?, ?, ?, ?)";
  db.run(sql, submissionId, stored.fromTests, stored.explanation, stored.basis ?? null);
}

export function deleteExplanation(db: Database, submissionId: number): void {
  db.run("DELETE FROM explanations WHERE submission_id = ?", submissionId);
}

/** The user's submissions whose counterexample is this very input. */
export function submissionsBrokenBy(
  db: Database,
  userId: number,
  problemId: number,
  input: string,
): number[] {
  return db.column<number>(
    `SELECT id FROM submissions JOIN explanations ON submission_id = id
       WHERE user_id = ? AND problem_id = ? AND explanation_json ->> '$.counterexample.input' = ?`,
    userId,
    problemId,
    input,
  );
}

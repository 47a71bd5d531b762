import type { Database } from "../database.js";

/** A problem's explanations that show an input. A large one is not kept in its row, so `input` is then null. */
export function shownInputsOf(
  db: Database,
  problemId: number,
): { submissionId: number; input: string | null }[] {
  return db.all(
    `SELECT submission_id AS submissionId, explanation_json ->> '$.counterexample.input' AS input
     FROM submissions JOIN explanations ON submission_id = id
     WHERE problem_id = ? AND (input IS NOT NULL OR explanation_json -> '$.largeInput' IS NOT NULL)`,
    problemId,
  );
}

/** Its counterexample no longer rests on a learned pattern alone. */
export function vouchFor(db: Database, submissionId: number): void {
  const sql = `UPDATE explanations SET explanation_json = json_remove(explanation_json, '$.counterexample.guessed')
    WHERE submission_id = ?`;
  db.run(sql, submissionId);
}

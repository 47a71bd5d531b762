import type { Database } from "../database.js";

/** Whether an assignment of any course holds the problem and opens after `time`. */
export function isAssignedLater(db: Database, problemId: number, time: number): boolean {
  const sql = `SELECT 1 FROM assignment_problems JOIN assignments ON id = assignment_id
    WHERE problem_id = ? AND opens_at > ?`;
  return db.exists(sql, problemId, time);
}

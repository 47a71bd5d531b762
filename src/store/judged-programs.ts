import type { JudgedProgram } from "../rules/report.js";
import type { ProgramWork } from "../rules/work.js";
import type { Database } from "./database.js";

const JUDGED = `FROM submissions JOIN users ON users.id = user_id JOIN results ON results.id = result_id
  WHERE problem_id = ? AND kind = 'program' AND NOT voided`;

/** Oldest first. */
export function acceptedPrograms(
  db: Database,
  problemId: number,
): (ProgramWork & { submission: number; user: string })[] {
  return db
    .all<{ submission: number; user: string; work: string }>(
      `SELECT submissions.id AS submission, username AS user, work_json AS work
       ${JUDGED} AND verdict = 'AC' ORDER BY submissions.id`,
      problemId,
    )
    .map(({ work, ...row }) => ({ ...JSON.parse(work), ...row }));
}

/** Newest first. Of each result, only the failed tests leave the database. */
export function judgedPrograms(db: Database, problemId: number, only?: readonly number[]): JudgedProgram[] {
  return db
    .all<Omit<JudgedProgram, "failures" | "byStudent"> & { failures: string; role: string }>(
      `SELECT submissions.id AS submission, username AS user, role, verdict,
         (SELECT json_group_array(json_object('test', value ->> 'name', 'verdict', value ->> 'verdict'))
          FROM json_each(result_json, '$.tests') WHERE value ->> 'verdict' != 'AC') AS failures
       ${JUDGED} ${only ? "AND submissions.id IN (SELECT value FROM json_each(?))" : ""}
       ORDER BY submissions.id DESC`,
      problemId,
      ...(only ? [JSON.stringify(only)] : []),
    )
    .map(({ role, failures, ...row }) => ({
      ...row,
      byStudent: role === "student",
      failures: JSON.parse(failures),
    }));
}

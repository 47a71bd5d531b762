import type { Verdict } from "../../rules/judging/verdict.js";
import type { JudgedProgram } from "../../rules/problems/report.js";
import type { ProgramWork } from "../../rules/submissions/work.js";
import { OVERSEEN_WORK, type Overseer } from "../courses/oversight.js";
import type { Database } from "../database.js";
import { pathsToOverseen } from "../submissions/paths.js";

/** The ids of the submissions on a problem that the overseer may read as staff, newest first. */
export function overseenOn(db: Database, overseer: Overseer, problemId: number, limit?: number): number[] {
  const found = pathsToOverseen(overseer, { problem: true }).map(
    ({ using, condition }) => `SELECT id FROM (SELECT submissions.id
      FROM submissions ${using} CROSS JOIN problems ON problems.id = problem_id
      WHERE ${condition} AND problem_id = :problemId AND ${OVERSEEN_WORK}
      ORDER BY submissions.id DESC LIMIT :limit)`,
  );
  const sql = `${found.join(" UNION ")} ORDER BY id DESC LIMIT :limit`;
  // To SQLite, a negative limit is none.
  return db.column<number>(sql, { ...overseer, problemId, limit: limit ?? -1 });
}

const JUDGED = `FROM submissions JOIN users ON users.id = user_id JOIN results ON results.id = result_id
  WHERE submissions.id IN (SELECT value FROM json_each(?)) AND kind = 'program' AND NOT voided`;

/** Those among the submissions, oldest first. */
export function acceptedPrograms(
  db: Database,
  ids: readonly number[],
): { work: ProgramWork; submission: number; user: string }[] {
  return db.all(
    `SELECT work_json AS "work:json",
       submissions.id AS submission, username AS user ${JUDGED} AND verdict = 'AC' ORDER BY submissions.id`,
    ids,
  );
}

/** Those among the submissions, newest first. Of each result, only the failed tests leave the database. */
export function judgedPrograms(db: Database, ids: readonly number[]): JudgedProgram[] {
  return db
    .all<Omit<JudgedProgram, "failures">>(
      `SELECT submissions.id AS submission, username AS user, role = 'student' AS "byStudent:flag", verdict,
         (work_json ->> 'source') || coalesce(work_json ->> 'files', '') AS source,
         (SELECT json_group_array(json_array(value ->> 'name', value ->> 'verdict', value ->> '$.note.key',
            value ->> '$.difference.line', value ->> '$.difference.actual.token'))
          FROM jsonb_each(result_json, '$.tests') WHERE value ->> 'verdict' != 'AC') AS symptoms
       ${JUDGED} ORDER BY submissions.id DESC`,
      ids,
    )
    .map((program) => ({
      ...program,
      failures: JSON.parse(program.symptoms).map(([test, verdict]: [string, Verdict]) => ({ test, verdict })),
    }));
}

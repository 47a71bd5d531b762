import type { Identified } from "../../rules/accounts/access.js";
import type { Duty } from "../../rules/courses/restrictions.js";
import type { Database } from "../database.js";
import { assignmentById } from "./assignments.js";

/** The assignments in a user's courses, by problem id and then by due time. Each is read once. */
export function dutiesOf(db: Database, userId: number, problemId?: number): Map<number, Duty[]> {
  const rows = db.all<Omit<Duty, "assignment"> & { id: number; problemId: number }>(
    `SELECT id, problem_id AS problemId, role,
       (SELECT due_at FROM extensions WHERE assignment_id = id AND user_id = :userId) AS extendedTo,
       (SELECT max(due_at) FROM extensions JOIN enrolments AS classmates USING (user_id)
        WHERE assignment_id = id AND classmates.course_id = assignments.course_id AND classmates.role = 'student'
       ) AS lastExtendedTo
     FROM enrolments CROSS JOIN assignments USING (course_id) CROSS JOIN assignment_problems ON assignment_id = id
     WHERE user_id = :userId ${problemId === undefined ? "" : "AND problem_id = :problemId"}
     ORDER BY due_at, id`,
    { userId, problemId },
  );
  const read = new Map<number, Duty>();
  const duties = new Map<number, Duty[]>();
  for (const { id, problemId, ...row } of rows) {
    const duty = read.get(id) ?? { ...row, assignment: assignmentById(db, id) };
    read.set(id, duty);
    duties.set(problemId, [...(duties.get(problemId) ?? []), duty]);
  }
  return duties;
}

/** As the account meets them: staff who view the site as a student have a student's. */
export function dutiesFor(db: Database, account: Identified, problemId?: number): Map<number, Duty[]> {
  const duties = dutiesOf(db, account.id, problemId);
  if (!account.viewsAsStudent) return duties;
  return new Map([...duties].map(([id, own]) => [id, own.map((duty) => ({ ...duty, role: "student" }))]));
}

export function wasAnsweredBefore(
  db: Database,
  { id, userId, problemId }: { id: number; userId: number; problemId: number },
  time: number,
): boolean {
  const sql =
    "SELECT 1 FROM submissions WHERE user_id = ? AND problem_id = ? AND attempt_id = ? AND created_at < ?";
  return db.exists(sql, userId, problemId, id, time);
}

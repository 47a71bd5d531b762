import type { Assignment } from "../../rules/courses/course.js";
import type { Handed } from "../../rules/courses/similarity.js";
import type { ProgramWork } from "../../rules/submissions/work.js";
import type { Database } from "../database.js";
import { sentFor } from "./sent-for.js";

export interface HandedAt extends Handed {
  readonly createdAt: number;
}

/** The programs on a problem that students sent for the course since the assignment opened, oldest first. */
export function programsOn(db: Database, assignment: Assignment, problemId: number): HandedAt[] {
  const rows = db.all<Pick<HandedAt, "submissionId" | "userId" | "createdAt"> & { work: ProgramWork }>(
    `SELECT submissions.id AS submissionId, user_id AS userId, work_json AS "work:json", submissions.created_at AS createdAt
     FROM enrolments CROSS JOIN submissions USING (user_id)
     WHERE course_id = ? AND role = 'student' AND problem_id = ? AND kind = 'program' AND submissions.created_at >= ?
       AND NOT copied AND ${sentFor("enrolments.course_id")}
     ORDER BY submissions.id`,
    assignment.courseId,
    problemId,
    assignment.opensAt,
  );
  return rows.map(({ work: { kind, ...program }, ...row }) => ({ ...row, ...program }));
}

export function starterCodeOf(db: Database, assignmentId: number, problemId: number): string {
  const sql = "SELECT code FROM starter_code WHERE assignment_id = ? AND problem_id = ?";
  return db.value<string>(sql, assignmentId, problemId) ?? "";
}

export function saveStarterCode(db: Database, assignmentId: number, problemId: number, code: string): void {
  const sql = "INSERT OR REPLACE INTO starter_code (assignment_id, problem_id, code) VALUES (?, ?, ?)";
  db.run(sql, assignmentId, problemId, code);
}

import type { Identified } from "../../rules/accounts/access.js";
import type { Course, CourseRole } from "../../rules/courses/course.js";
import type { Database } from "../database.js";

/** By course id. */
export function courseRolesOf(db: Database, { id, viewsAsStudent }: Identified): Map<number, CourseRole> {
  const sql = "SELECT course_id, iif(?, 'student', role) FROM enrolments WHERE user_id = ?";
  return db.pairs(sql, viewsAsStudent, id);
}

/** By title. Without an instructor, all of them. */
export function coursesTaughtBy(db: Database, instructorId?: number): Pick<Course, "slug" | "title">[] {
  return db.all(
    `SELECT slug, title FROM courses WHERE :instructorId IS NULL
       OR id IN (SELECT course_id FROM enrolments WHERE user_id = :instructorId AND role = 'instructor')
     ORDER BY title`,
    { instructorId },
  );
}

export function isAssignedOutside(db: Database, problemId: number, courseId: number): boolean {
  const query = `SELECT 1 FROM assignment_problems JOIN assignments ON assignments.id = assignment_id
    WHERE problem_id = ? AND course_id != ?`;
  return db.exists(query, problemId, courseId);
}

/** Whether it was submitted to by someone who had not joined the course. */
export function isTriedOutside(db: Database, problemId: number, courseId: number, exceptId: number): boolean {
  const query = `SELECT 1 FROM submissions WHERE problem_id = :problemId AND user_id != :exceptId AND NOT EXISTS (
    SELECT 1 FROM arrivals WHERE course_id = :courseId AND user_id = submissions.user_id
      AND after_submission < submissions.id)`;
  return db.exists(query, { problemId, courseId, exceptId });
}

/** Null if it came from a folder or the command line. */
export function firstAuthorOf(db: Database, problemId: number): number | null {
  const query = "SELECT author_id FROM problem_versions WHERE problem_id = ? AND number = 1";
  return db.value<number>(query, problemId) ?? null;
}

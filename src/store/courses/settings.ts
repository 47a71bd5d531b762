import type { Course, CourseRole } from "../../rules/courses/course.js";
import { type Database, present } from "../database.js";

interface CourseSummary extends Pick<Course, "id" | "slug" | "title"> {
  /** Null where the user is not enrolled. */
  readonly role: CourseRole | null;
  readonly students: number;
  /** Their usernames, separated by spaces. */
  readonly instructors: string;
}

/** The user's own courses, newest first; with `all`, everyone else's follow. */
export function coursesOfUser(db: Database, userId: number, all: boolean): CourseSummary[] {
  return db.all<CourseSummary>(
    `SELECT id, slug, title, own.role,
       (SELECT count(*) FROM enrolments WHERE course_id = courses.id AND role = 'student') AS students,
       (SELECT coalesce(group_concat(username, ' '), '') FROM enrolments JOIN users ON users.id = user_id
        WHERE course_id = courses.id AND enrolments.role = 'instructor') AS instructors
     FROM courses LEFT JOIN enrolments AS own ON own.course_id = id AND own.user_id = ?
     WHERE own.role IS NOT NULL OR ? ORDER BY own.role IS NULL, id DESC`,
    userId,
    all,
  );
}

export function isInOrMayJoinCourse(db: Database, userId: number): boolean {
  const sql = `SELECT 1 WHERE EXISTS (SELECT 1 FROM enrolments WHERE user_id = ?)
    OR EXISTS (SELECT 1 FROM courses WHERE join_code IS NOT NULL)`;
  return db.exists(sql, userId);
}

export function slugsOfCoursesTitled(db: Database, title: string): string[] {
  const sql = "SELECT slug FROM courses WHERE title = ? COLLATE NOCASE ORDER BY id";
  return db.column<string>(sql, title);
}

export function joinCodes(db: Database): { id: number; joinCode: string }[] {
  return db.all("SELECT id, join_code AS joinCode FROM courses WHERE join_code IS NOT NULL");
}

export function saveCourse(db: Database, course: Course): void {
  db.run(
    `UPDATE courses SET slug = :slug, title = :title, time_zone = :timeZone, join_code = :joinCode,
       leaderboard = :leaderboard WHERE id = :id`,
    course,
  );
}

/** With its enrolments and assignments. Accounts and submissions stay. */
export function deleteCourseRow(db: Database, id: number): void {
  db.run("DELETE FROM courses WHERE id = ?", id);
}

export function deleteEnrolment(db: Database, courseId: number, userId: number): void {
  db.run("DELETE FROM enrolments WHERE course_id = ? AND user_id = ?", courseId, userId);
}

export function countPrivateProblems(db: Database, courseId: number): number {
  const sql = "SELECT count(*) FROM problems WHERE course_id = ?";
  return present(db.value<number>(sql, courseId));
}

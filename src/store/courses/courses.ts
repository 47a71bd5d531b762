import type { Course, CourseRole, Member, Particulars } from "../../rules/courses/course.js";
import { type Database, present } from "../database.js";

const SELECT_COURSE =
  "SELECT id, slug, title, time_zone AS timeZone, join_code AS joinCode, leaderboard FROM courses";
const SELECT_MEMBER = `SELECT user_id AS userId, username, enrolments.role, real_name AS realName,
  student_number AS studentNumber, email, section FROM enrolments JOIN users ON users.id = user_id`;
const NO_PARTICULARS: Particulars = { realName: null, studentNumber: null, email: null, section: null };

export function courseBySlug(db: Database, slug: string): Course | undefined {
  return db.get<Course>(`${SELECT_COURSE} WHERE slug = ?`, slug);
}

export function courseById(db: Database, id: number): Course {
  return present(db.get<Course>(`${SELECT_COURSE} WHERE id = ?`, id));
}

export function insertCourse(db: Database, course: Omit<Course, "id">): number {
  return db.insert(
    `INSERT INTO courses (slug, title, time_zone, join_code, leaderboard)
     VALUES (:slug, :title, :timeZone, :joinCode, :leaderboard)`,
    course,
  );
}

/** Staff too, by username. */
export function membersOfCourse(db: Database, courseId: number): Member[] {
  return db.all<Member>(`${SELECT_MEMBER} WHERE course_id = ? ORDER BY username`, courseId);
}

export function studentsOfCourse(db: Database, courseId: number): Member[] {
  return membersOfCourse(db, courseId).filter(({ role }) => role === "student");
}

export function memberOf(db: Database, courseId: number, userId: number): Member | undefined {
  return db.get<Member>(`${SELECT_MEMBER} WHERE course_id = ? AND user_id = ?`, courseId, userId);
}

/** Enrols someone, or changes their role. Particulars that are left out stay as they are. */
export function saveEnrolment(
  db: Database,
  courseId: number,
  enrolment: { readonly userId: number; readonly role: CourseRole } & Partial<Particulars>,
): void {
  db.run(
    `INSERT OR REPLACE INTO enrolments (course_id, user_id, role, real_name, student_number, email, section)
     VALUES (:courseId, :userId, :role, :realName, :studentNumber, :email, :section)`,
    { ...NO_PARTICULARS, ...memberOf(db, courseId, enrolment.userId), ...enrolment, courseId },
  );
}

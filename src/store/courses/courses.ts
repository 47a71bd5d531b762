import {
  BLANK_RECORD,
  type Course,
  type CourseRole,
  type Member,
  type MemberRecord,
} from "../../rules/courses/course.js";
import { keepUsernamePrivate } from "../accounts/public-names.js";
import { type Database, present } from "../database.js";

const SELECT_COURSE =
  "SELECT id, slug, title, time_zone AS timeZone, join_code AS joinCode, leaderboard FROM courses";
const RECORD_COLUMNS = "real_name, student_number, email, section, canvas_id, login, self_declared";
export const RECORD = `real_name AS realName, student_number AS studentNumber, email, section, canvas_id AS canvasId, login,
  self_declared AS "selfDeclared:flag"`;
const SELECT_MEMBER = `SELECT user_id AS userId, username, enrolments.role, ${RECORD}
  FROM enrolments JOIN users ON users.id = user_id`;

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
  return db.all(`${SELECT_MEMBER} WHERE course_id = ? ORDER BY username`, courseId);
}

export function studentsOfCourse(db: Database, courseId: number): Member[] {
  return membersOfCourse(db, courseId).filter(({ role }) => role === "student");
}

export function memberOf(db: Database, courseId: number, userId: number): Member | undefined {
  return db.get(`${SELECT_MEMBER} WHERE course_id = ? AND user_id = ?`, courseId, userId);
}

/** Enrols someone, or changes their role. What is left out of their record stays as it is. */
export function saveEnrolment(
  db: Database,
  courseId: number,
  enrolment: { readonly userId: number; readonly role: CourseRole } & Partial<MemberRecord>,
): void {
  const member = { ...BLANK_RECORD, ...memberOf(db, courseId, enrolment.userId), ...enrolment };
  db.run(
    `INSERT OR REPLACE INTO enrolments (course_id, user_id, role, ${RECORD_COLUMNS})
     VALUES (:courseId, :userId, :role, :realName, :studentNumber, :email, :section, :canvasId, :login, :selfDeclared)`,
    { ...member, courseId },
  );
  db.run("DELETE FROM former_members WHERE course_id = ? AND user_id = ?", courseId, member.userId);
  if (member.realName || member.studentNumber) keepUsernamePrivate(db, member.userId);
}

/** Call it before deleting the enrolment. */
export function keepMemberRecord(db: Database, courseId: number, userId: number): void {
  db.run(
    `INSERT INTO former_members (course_id, user_id, ${RECORD_COLUMNS})
     SELECT course_id, user_id, ${RECORD_COLUMNS} FROM enrolments WHERE course_id = ? AND user_id = ?`,
    courseId,
    userId,
  );
}

export function formerRecordOf(db: Database, courseId: number, userId: number): MemberRecord | undefined {
  const sql = `SELECT ${RECORD} FROM former_members WHERE course_id = ? AND user_id = ?`;
  return db.get(sql, courseId, userId);
}

export function formerMembersOf(db: Database, courseId: number): Omit<Member, "role">[] {
  const sql = `SELECT user_id AS userId, username, ${RECORD}
    FROM former_members JOIN users ON users.id = user_id WHERE course_id = ? AND NOT erased`;
  return db.all(sql, courseId);
}

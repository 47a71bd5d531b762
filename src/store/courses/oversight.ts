import { type Account, hasRole, isStaff } from "../../rules/accounts/access.js";
import type { Particulars } from "../../rules/courses/course.js";
import type { Database } from "../database.js";

/** The parameters that the conditions below take. */
export interface Overseer {
  readonly overseerId: number;
  readonly isAdmin: boolean;
  readonly isSiteStaff: boolean;
  readonly now: number;
}

export function asOverseer(account: Account, now: number): Overseer {
  return {
    // No enrolment has a negative id.
    overseerId: account.viewsAsStudent ? -1 : account.id,
    isAdmin: hasRole(account, "admin"),
    isSiteStaff: isStaff(account),
    now,
  };
}

export const OWN_COURSES =
  "SELECT course_id FROM enrolments WHERE user_id = :overseerId AND role != 'student'";

/** A deleted course stays with its last instructors. */
const OWN_SEATS = `SELECT course_id, role FROM enrolments WHERE user_id = :overseerId AND role != 'student'
  UNION ALL SELECT course_id, 'instructor' FROM arrivals WHERE user_id = :overseerId AND taught_last`;

/** Selects the ids of the courses that the overseer is an instructor of, or was when they were deleted. */
export const TAUGHT_COURSES = `SELECT course_id FROM (${OWN_SEATS}) WHERE role = 'instructor'`;

/** Selects the ids of the courses whose work the overseer reads. */
export const SERVED_COURSES = `SELECT course_id FROM (${OWN_SEATS})`;

/** Assistants answer for a course's students, and instructors for all who have ever been in it. */
const OWN_CHARGES = `SELECT course_id, user_id FROM arrivals WHERE course_id IN (${TAUGHT_COURSES})
  UNION ALL SELECT course_id, user_id FROM enrolments WHERE course_id IN (${OWN_COURSES}) AND role = 'student'`;

/** Selects the ids of those whom the overseer answers for. */
export const OWN_PEOPLE = `SELECT user_id FROM (${OWN_CHARGES})`;

/** An assistant who is not site staff may be competing. */
const CONTEST_IS_OVER = `EXISTS (SELECT 1 FROM participants AS entrant JOIN contests AS event ON event.id = entrant.contest_id
  WHERE entrant.id = submissions.participant_id AND event.ends_at <= :now)`;

/**
 * True of the rows of `submissions`, joined with `problems`, that the overseer may read as staff. It asks only whom
 * the work was sent for, so nothing that happens to its sender or to an assignment afterwards opens it to others.
 */
export const OVERSEEN_WORK = `CASE
  WHEN :isAdmin THEN TRUE
  WHEN problems.course_id IS NOT NULL AND problems.course_id NOT IN (${OWN_COURSES}) THEN FALSE
  WHEN :isSiteStaff AND submissions.communal THEN TRUE
  WHEN submissions.participant_id IS NOT NULL AND NOT ${CONTEST_IS_OVER} THEN FALSE
  ELSE EXISTS (SELECT 1 FROM sent_for WHERE sent_for.submission_id = submissions.id
    AND iif(as_student, sent_for.course_id IN (${SERVED_COURSES}), sent_for.course_id IN (${TAUGHT_COURSES})))
END`;

/** True of the rows of `users` that the overseer may know of as staff. */
export const OVERSEEN_USER = `(:isAdmin OR (:isSiteStaff AND (users.role != 'student' OR NOT users.claimed))
  OR +users.id IN (${OWN_PEOPLE}))`;

export function servesACourse(db: Database, overseer: Overseer): boolean {
  return db.exists(SERVED_COURSES, overseer);
}

/** Those of the submissions that the overseer may read as staff. */
export function overseenAmong(db: Database, overseer: Overseer, ids: readonly number[]): Set<number> {
  const overseen = db.column<number>(
    `SELECT submissions.id FROM submissions JOIN problems ON problems.id = submissions.problem_id
     WHERE submissions.id IN (SELECT value FROM json_each(:ids)) AND ${OVERSEEN_WORK}`,
    { ...overseer, ids },
  );
  return new Set(overseen);
}

export function overseesUser(db: Database, overseer: Overseer, userId: number): boolean {
  return db.exists(`SELECT 1 FROM users WHERE id = :userId AND ${OVERSEEN_USER}`, { ...overseer, userId });
}

export type Identity = Pick<Particulars, "realName" | "studentNumber">;

/** As the overseer's newest course has it, one with a name first; for an admin, as any course does. */
export function identityOf(db: Database, overseer: Overseer, username: string): Identity | undefined {
  return db.get<Identity>(
    `SELECT real_name AS realName, student_number AS studentNumber
     FROM users CROSS JOIN enrolments ON user_id = users.id
     WHERE username = :username AND coalesce(real_name, student_number) IS NOT NULL
       AND (:isAdmin OR +course_id IN (${OWN_COURSES}))
     ORDER BY real_name IS NULL, course_id DESC LIMIT 1`,
    { ...overseer, username },
  );
}

export function realNameOf(db: Database, overseer: Overseer, username: string): string | undefined {
  return identityOf(db, overseer, username)?.realName ?? undefined;
}

/** Whether someone has ever been in a course in which the overseer does not answer for them. */
export function isChargeOfOthers(db: Database, overseerId: number, userId: number): boolean {
  const query = `SELECT course_id FROM arrivals WHERE user_id = :userId
    EXCEPT SELECT course_id FROM (${OWN_CHARGES}) WHERE user_id = :userId`;
  return db.exists(query, { overseerId, userId });
}

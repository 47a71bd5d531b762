import { type Account, hasRole, isStaff } from "../../rules/access.js";
import type { Particulars } from "../../rules/courses/course.js";
import type { Database } from "../database.js";

/** The parameters that the conditions below take. */
export interface Overseer {
  readonly overseerId: number;
  readonly isAdmin: number;
  readonly isSiteStaff: number;
  readonly now: number;
}

export function asOverseer(account: Account, now: number): Overseer {
  return {
    overseerId: account.id,
    isAdmin: Number(hasRole(account, "admin")),
    isSiteStaff: Number(isStaff(account)),
    now,
  };
}

export const OWN_COURSES =
  "SELECT course_id FROM enrolments WHERE user_id = :overseerId AND role != 'student'";

/** The enrolments that put someone in a course's charge: a student's, and any of a student account. */
const CHARGES = `SELECT course_id, user_id, enrolments.role FROM enrolments JOIN users ON users.id = user_id
  WHERE 'student' IN (enrolments.role, users.role)`;

/** Assistants answer for the students, and instructors for the assistants too. */
const OWN_CHARGES = `SELECT charge.course_id, charge.user_id FROM (${CHARGES}) AS charge
  JOIN enrolments AS own ON own.course_id = charge.course_id AND own.user_id = :overseerId
  WHERE own.role = 'instructor' OR (own.role = 'assistant' AND charge.role = 'student')`;

/** Selects the ids of those whom the overseer answers for. */
export const OWN_PEOPLE = `SELECT user_id FROM (${OWN_CHARGES})`;

export const OWN_PROBLEMS = `SELECT id FROM problems WHERE course_id IN (${OWN_COURSES})`;

function isOwn(userId: string): string {
  return `+${userId} IN (${OWN_PEOPLE})`;
}

function isUnclaimed(userId: string): string {
  return `(:isSiteStaff AND NOT EXISTS (SELECT 1 FROM (${CHARGES}) AS charge WHERE charge.user_id = ${userId}))`;
}

/** The assignments that a submission counts for. Their times are those of `deadlinesOf`. */
const COUNTS_FOR = `SELECT 1 FROM enrolments AS seat
    CROSS JOIN assignments ON assignments.course_id = seat.course_id
    CROSS JOIN assignment_problems AS assigned ON assigned.assignment_id = assignments.id
    JOIN arrivals ON arrivals.course_id = seat.course_id AND arrivals.user_id = seat.user_id
    LEFT JOIN extensions ON extensions.assignment_id = assignments.id AND extensions.user_id = seat.user_id
  WHERE seat.user_id = submissions.user_id AND assigned.problem_id = submissions.problem_id AND seat.role = 'student'
    AND submissions.id > after_submission AND submissions.created_at BETWEEN opens_at AND max(
      max(assignments.due_at, coalesce(extensions.due_at, 0)) + (settings_json ->> 'graceMinutes') * 60000,
      coalesce(settings_json ->> 'cutOffAt', 0))`;

/** An assistant who is not site staff may be competing. */
const CONTEST_IS_OVER = `EXISTS (SELECT 1 FROM participants AS entrant JOIN contests AS event ON event.id = entrant.contest_id
  WHERE entrant.id = submissions.participant_id AND event.ends_at <= :now)`;

/** True of the rows of `submissions`, joined with `problems`, that the overseer may read as staff. */
export const OVERSEEN_WORK = `CASE
  WHEN :isAdmin THEN TRUE
  WHEN submissions.participant_id IS NOT NULL AND NOT :isSiteStaff AND NOT ${CONTEST_IS_OVER} THEN FALSE
  WHEN problems.course_id IS NOT NULL THEN problems.course_id IN (${OWN_COURSES})
  WHEN submissions.participant_id IS NOT NULL AND :isSiteStaff THEN TRUE
  WHEN ${isOwn("submissions.user_id")} THEN
    NOT EXISTS (${COUNTS_FOR} AND seat.course_id NOT IN (${OWN_COURSES}))
    OR EXISTS (${COUNTS_FOR} AND seat.course_id IN (${OWN_COURSES}))
  ELSE ${isUnclaimed("submissions.user_id")} OR (:isSiteStaff AND submissions.user_id = :overseerId)
END`;

/** True of the rows of `users` that the overseer may know of as staff. */
export const OVERSEEN_USER = `(:isAdmin OR (:isSiteStaff AND users.role != 'student') OR ${isOwn("users.id")} OR ${isUnclaimed("users.id")})`;

/** Those of the submissions that the overseer may read as staff. */
export function overseenAmong(db: Database, overseer: Overseer, ids: readonly number[]): Set<number> {
  const overseen = db.column<number>(
    `SELECT submissions.id FROM submissions JOIN problems ON problems.id = submissions.problem_id
     WHERE submissions.id IN (SELECT value FROM json_each(:ids)) AND ${OVERSEEN_WORK}`,
    { ...overseer, ids: JSON.stringify(ids) },
  );
  return new Set(overseen);
}

export function overseesUser(db: Database, overseer: Overseer, userId: number): boolean {
  return (
    db.get(`SELECT 1 FROM users WHERE id = :userId AND ${OVERSEEN_USER}`, { ...overseer, userId }) !==
    undefined
  );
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

/** Whether someone is in the charge of a course in which the overseer does not answer for them. */
export function isChargeOfOthers(db: Database, overseerId: number, userId: number): boolean {
  const query = `SELECT course_id FROM (${CHARGES}) WHERE user_id = :userId
    EXCEPT SELECT course_id FROM (${OWN_CHARGES}) WHERE user_id = :userId`;
  return db.get(query, { overseerId, userId }) !== undefined;
}

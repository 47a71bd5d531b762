import type { Actor } from "../../rules/accounts/access.js";
import type { Assignment, Member } from "../../rules/courses/course.js";
import { roundPoints, type Try } from "../../rules/courses/grades.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { userByName } from "../../store/accounts/users.js";
import { memberOf } from "../../store/courses/courses.js";
import { deleteOverride, saveOverride } from "../../store/courses/grades.js";
import { audit } from "../operations/audit.js";
import type { Site } from "../site.js";
import { findAssignment, type Seat, seatIn } from "./find.js";
import { gradesOfStudent, type ProblemGrade, type StudentGrades, triesOfStudent } from "./grades.js";

export const LONGEST_REASON = 500;

interface CellAddress {
  readonly slug: string;
  readonly assignment: string;
  readonly username: string;
  readonly problem: string;
}

interface FoundCell {
  readonly seat: Seat;
  readonly assignment: Assignment;
  readonly student: Member;
  readonly grades: StudentGrades;
  readonly grade: ProblemGrade;
}

export interface CellWork extends FoundCell {
  readonly tries: readonly Try[];
}

function findCell(site: Site, actor: Actor, address: CellAddress): FoundCell {
  const { username, problem } = address;
  const seat = seatIn(site, actor, address.slug, "assistant");
  const assignment = findAssignment(site, seat, address.assignment);
  const user = userByName(site.db, username);
  const student = user && memberOf(site.db, seat.course.id, user.id);
  if (student?.role !== "student") throw new Refusal("not_found", "grades.error.noStudent", { username });
  const grades = gradesOfStudent(site, assignment, student.userId, seat.account);
  const grade = grades.cells.find((cell) => cell.problem.slug === problem);
  if (!grade) throw new Refusal("not_found", "grades.error.noProblem", { problem });
  return { seat, assignment, student, grades, grade };
}

/** One student's grade on one problem, with every submission behind it. */
export function readCell(site: Site, actor: Actor, address: CellAddress): CellWork {
  const found = findCell(site, actor, address);
  const { seat, assignment, student, grade } = found;
  const cell = { userId: student.userId, problem: grade.problem };
  return { ...found, tries: triesOfStudent(site, assignment, cell, seat.account) };
}

/** A comma before one or two digits is a decimal point. */
function checkedPoints(typed: string | number, most: number): number {
  const text = String(typed)
    .normalize("NFKC")
    .trim()
    .replace(/,(?=\d\d?$)/, ".");
  const points = /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : Number.NaN;
  if (!(points <= most)) throw new Refusal("invalid", "grades.error.points", { most });
  return roundPoints(points);
}

function checkedReason(typed: string): string {
  const reason = typed.trim();
  if (!reason || reason.length > LONGEST_REASON)
    throw new Refusal("invalid", "grades.error.reason", { most: LONGEST_REASON });
  return reason;
}

/** Gives points in place of those earned, until it is called with null. The student sees them and the reason. */
export function overrideGrade(
  site: Site,
  actor: Actor,
  address: CellAddress,
  override: { readonly points: string | number; readonly reason: string } | null,
): void {
  const { db } = site;
  const courseId = db.transaction(() => {
    const { seat, assignment, student, grade } = findCell(site, actor, address);
    const cell = { userId: student.userId, problemId: grade.problem.problemId };
    const record = (key: string, points: number): void => {
      const { slug: course, assignment: slug, problem } = address;
      const values = { course, slug, problem, username: student.username, before: grade.points, points };
      audit(site, seat.account, message(key, values));
    };
    if (override) {
      const points = checkedPoints(override.points, grade.problem.weight);
      const reason = checkedReason(override.reason);
      saveOverride(db, assignment.id, { ...cell, points, reason, createdAt: site.now() });
      record("grades.audit.overridden", points);
    } else if (deleteOverride(db, assignment.id, cell)) record("grades.audit.restored", grade.earned);
    return seat.course.id;
  });
  site.events.publish(`course:${courseId}`);
}

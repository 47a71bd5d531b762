import { type Actor, isStaff } from "../../rules/accounts/access.js";
import type { Assignment, Member } from "../../rules/courses/course.js";
import {
  averageOf,
  type Column,
  entryOf,
  type GradebookCell,
  type GradebookRow,
  type Selection,
  sectionsOf,
  selected,
  sumOf,
} from "../../rules/courses/gradebook.js";
import { totalPoints } from "../../rules/courses/grades.js";
import { assignedProblems, assignmentsOf, extensionsOf } from "../../store/courses/assignments.js";
import { studentsOfCourse } from "../../store/courses/courses.js";
import { overridesOf, regradedAtOf, workRevisionOf } from "../../store/courses/grades.js";
import { present } from "../../store/database.js";
import type { Site } from "../site.js";
import { findAssignment, type Seat, seatIn } from "./find.js";
import { type ClassGrades, gradesOfAssignment } from "./grades.js";

export interface BookColumn extends Column {
  /** The assignment and the problem at which a student's work in this column starts. */
  readonly work: { readonly assignment: string; readonly problem: string };
}

interface Table {
  readonly columns: readonly BookColumn[];
  readonly lines: readonly GradebookRow[];
}

/** Students by an assignment's problems, or by the assignments that have opened. Averages are of the lines selected. */
export interface Gradebook extends Table {
  readonly seat: Seat;
  readonly assignment?: Assignment;
  /** What an assignment's lines were made from. */
  readonly details?: ClassGrades;
  readonly averages: readonly (number | null)[];
  readonly average: number | null;
  readonly maxPoints: number;
  /** These two are of the whole class. */
  readonly students: number;
  readonly sections: readonly string[];
}

export interface BookAddress {
  readonly slug: string;
  readonly assignment?: string;
}

function linesOf({ rows }: ClassGrades): GradebookRow[] {
  return rows.map(({ student, cells, deadlines }) => {
    const entries = cells.map((cell) => entryOf(cell, deadlines));
    return { student, entries, total: sumOf(entries) };
  });
}

type Totals = ReadonlyMap<number, GradebookCell>;

/** A course's gradebook is read again at each result, which changes one assignment at most. The others are kept. */
function totalsOf(site: Site, seat: Seat, assignment: Assignment, students: readonly Member[]): Totals {
  const { db } = site;
  const { id } = assignment;
  const madeFrom = JSON.stringify([
    [assignment, assignedProblems(db, id), [...extensionsOf(db, id)], overridesOf(db, id)],
    [
      seat.course.timeZone,
      regradedAtOf(db, id),
      workRevisionOf(db, id),
      students.map(({ userId }) => userId),
    ],
  ]);
  // The site's staff see the results that contests withhold from other graders.
  const key = isStaff(seat.account) ? id : -id;
  const known = site.caches.gradeTotals.get(key);
  if (known?.madeFrom === madeFrom) return known.totals;
  const lines = linesOf(gradesOfAssignment(site, assignment, seat.account));
  const totals = new Map(lines.map(({ student, total }) => [student.userId, total]));
  site.caches.gradeTotals.set(key, { madeFrom, totals }, { size: totals.size + 1 });
  return totals;
}

function courseTable(site: Site, seat: Seat): Table {
  const students = studentsOfCourse(site.db, seat.course.id);
  const parts = assignmentsOf(site.db, seat.course.id).flatMap((assignment) => {
    const { slug, title, opensAt } = assignment;
    const problems = assignedProblems(site.db, assignment.id);
    if (!problems[0] || opensAt > site.now()) return [];
    const maxPoints = totalPoints(problems.map(({ weight }) => weight));
    const column = { slug, title, maxPoints, work: { assignment: slug, problem: problems[0].slug } };
    return { column, totals: totalsOf(site, seat, assignment, students) };
  });
  const lines = students.map((student) => {
    const entries = parts.map(({ totals }) => present(totals.get(student.userId)));
    return { student, entries, total: sumOf(entries) };
  });
  return { columns: parts.map(({ column }) => column), lines };
}

function assignmentTable(assignment: Assignment, details: ClassGrades): Table {
  const columns = details.problems.map(({ slug, title, weight }) => ({
    slug,
    title,
    maxPoints: weight,
    work: { assignment: assignment.slug, problem: slug },
  }));
  return { columns, lines: linesOf(details) };
}

export function readGradebook(
  site: Site,
  actor: Actor,
  address: BookAddress,
  selection: Selection = {},
): Gradebook {
  const seat = seatIn(site, actor, address.slug, "assistant");
  const assignment =
    address.assignment === undefined ? undefined : findAssignment(site, seat, address.assignment);
  const details = assignment && gradesOfAssignment(site, assignment, seat.account);
  const { columns, lines: all } = details ? assignmentTable(assignment, details) : courseTable(site, seat);
  const lines = selected(all, columns, selection);
  return {
    seat,
    assignment,
    details,
    columns,
    lines,
    averages: columns.map((_, index) => averageOf(lines.map(({ entries }) => entries[index]))),
    average: averageOf(lines.map(({ total }) => total)),
    maxPoints: totalPoints(columns.map(({ maxPoints }) => maxPoints)),
    students: all.length,
    sections: sectionsOf(all),
  };
}

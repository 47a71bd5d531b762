import type { AssignedProblem, Assignment } from "../../../rules/courses/course.js";
import { type Deadlines, deadlinesOf } from "../../../rules/courses/deadlines.js";
import { totalPoints } from "../../../rules/courses/grades.js";
import { policyOf } from "../../../rules/courses/policy.js";
import { type Stage, stageAt } from "../../../rules/courses/restrictions.js";
import type { Message } from "../../../rules/message.js";
import { assignedProblems, assignmentsOf } from "../../../store/courses/assignments.js";
import type { Site } from "../../site.js";
import type { Seat } from "../find.js";
import { gradesOfStudent, type ProblemGrade } from "../grades.js";
import { triesLeftOf } from "./standing.js";

/** For a student, with their own deadlines and grades; for staff, with the class's deadlines. */
export interface AssignmentView {
  readonly assignment: Assignment;
  readonly deadlines: Deadlines;
  readonly stage: Stage;
  readonly policy: readonly Message[];
  readonly problems: readonly (AssignedProblem & { grade?: ProblemGrade; triesLeft?: number | null })[];
  readonly points?: number;
  /** Of the submissions that count, where no override replaces them. */
  readonly lostToLateness?: number;
  readonly maxPoints: number;
}

function lostToLateness({ score, penalty, override, problem }: ProblemGrade): number {
  return override ? 0 : (score * penalty * problem.weight) / 10_000;
}

export function viewAssignment(site: Site, seat: Seat, assignment: Assignment): AssignmentView {
  const own = seat.grades ? undefined : gradesOfStudent(site, assignment, seat.account.id);
  const deadlines = own?.deadlines ?? deadlinesOf(assignment);
  const problems =
    own?.cells.map((grade) => ({ ...grade.problem, grade, triesLeft: triesLeftOf(assignment, grade) })) ??
    assignedProblems(site.db, assignment.id);
  return {
    assignment,
    deadlines,
    stage: stageAt(deadlines, site.now()),
    policy: policyOf(assignment, deadlines, seat.course.timeZone),
    problems,
    points: own?.points,
    lostToLateness: own && totalPoints(own.cells.map(lostToLateness)),
    maxPoints: totalPoints(problems.map(({ weight }) => weight)),
  };
}

/** By due time. Students learn of an assignment when it opens. */
export function listAssignments(site: Site, seat: Seat): AssignmentView[] {
  return assignmentsOf(site.db, seat.course.id)
    .filter(({ opensAt }) => seat.grades || opensAt <= site.now())
    .map((assignment) => viewAssignment(site, seat, assignment))
    .sort((one, other) => one.deadlines.dueAt - other.deadlines.dueAt);
}

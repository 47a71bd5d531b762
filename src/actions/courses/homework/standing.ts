import type { Account, Actor } from "../../../rules/accounts/access.js";
import { Calendar } from "../../../rules/courses/calendar.js";
import type { Assignment, Course } from "../../../rules/courses/course.js";
import { type Deadlines, deadlinesOf } from "../../../rules/courses/deadlines.js";
import { latenessOf, type Try } from "../../../rules/courses/grades.js";
import { type Stage, stageAt, takesWork } from "../../../rules/courses/restrictions.js";
import { DAY_MS } from "../../../rules/durations.js";
import { Refusal } from "../../../rules/refusal.js";
import { takes, type Work } from "../../../rules/submissions/work.js";
import { assignedProblems, assignmentsOf, extensionsOf } from "../../../store/courses/assignments.js";
import { courseById } from "../../../store/courses/courses.js";
import { dutiesFor } from "../../../store/courses/duties.js";
import { courseRolesOf } from "../../../store/courses/private-problems.js";
import { present } from "../../../store/database.js";
import { bestScoresOf } from "../../../store/submissions/best-scores.js";
import type { Submission } from "../../../store/submissions/submissions.js";
import type { MetProblem } from "../../problems/problem-for.js";
import type { Site } from "../../site.js";
import { roleIn } from "../find.js";
import { gradesOfStudent, type ProblemGrade, type StudentGrades, triesOfStudent } from "../grades.js";

const DUE_SOON_MS = 14 * DAY_MS;
const MOST_DUE_SOON = 5;

interface Placed {
  readonly course: Course;
  readonly assignment: Assignment;
}

/** Where a student stands on one problem of an open assignment. `penalty` is that of work sent now. */
export interface Homework extends Placed, Pick<Try, "daysLate" | "penalty"> {
  readonly deadlines: Deadlines;
  readonly grade: ProblemGrade;
  /** Null if there is no limit. */
  readonly triesLeft: number | null;
}

export function triesLeftOf({ tries }: Assignment, grade: ProblemGrade): number | null {
  return tries === null ? null : Math.max(0, tries - grade.tries);
}

/** The assignments that take the actor's work on a problem now, by due time. */
export function homeworkOn(site: Site, actor: Actor, problem: MetProblem): Homework[] {
  if (!actor) return [];
  return problem.assignments.map((assignment) => {
    const { deadlines, cells } = gradesOfStudent(site, assignment, actor.id);
    const grade = present(cells.find((cell) => cell.problem.problemId === problem.id));
    const course = courseById(site.db, assignment.courseId);
    return {
      course,
      assignment,
      deadlines,
      grade,
      triesLeft: triesLeftOf(assignment, grade),
      ...latenessOf({ ...assignment, deadlines, calendar: new Calendar(course.timeZone) }, site.now()),
    };
  });
}

/** While an assignment is open, the score that counts in it: earlier practice is not part of it. */
export function bestScoreOf(site: Site, account: Account, problem: MetProblem): number | undefined {
  const grades = homeworkOn(site, account, problem).map(({ grade }) => grade);
  if (grades.length === 0) return bestScoresOf(site.db, account.id).get(problem.id);
  if (grades.some(({ submissionId }) => submissionId === null)) return undefined;
  return Math.min(...grades.map(({ score }) => score));
}

/** Refuses work only if every open assignment that takes its kind has run out of tries. */
export function demandTry(site: Site, account: Account, problem: MetProblem, kind: Work["kind"]): void {
  const assignments = problem.assignments.filter(({ ways }) => takes(ways, kind));
  if (problem.entries.length > 0 || assignments.some(({ tries }) => tries === null)) return;
  const homework = homeworkOn(site, account, { ...problem, assignments });
  const [first] = homework;
  if (!first || homework.some(({ triesLeft }) => triesLeft !== 0)) return;
  const { title, tries } = first.assignment;
  const key = first.grade.pending ? "homework.bound.lastTryPending" : "homework.bound.noTries";
  throw new Refusal("conflict", key, { title, count: tries ?? 0 });
}

/** What a student has to hand in within two weeks, or may still hand in late. */
export function dueSoon(site: Site, actor: Actor): (Placed & StudentGrades & { stage: Stage })[] {
  if (!actor) return [];
  const now = site.now();
  return [...courseRolesOf(site.db, actor)]
    .flatMap(([id, role]) => (role === "student" ? assignmentsOf(site.db, id) : []))
    .filter((assignment) => {
      const deadlines = deadlinesOf(assignment, extensionsOf(site.db, assignment.id).get(actor.id));
      return takesWork(deadlines, now) && deadlines.dueAt < now + DUE_SOON_MS;
    })
    .map((assignment) => {
      const grades = gradesOfStudent(site, assignment, actor.id);
      const course = courseById(site.db, assignment.courseId);
      return { ...grades, course, assignment, stage: stageAt(grades.deadlines, now) };
    })
    .filter(({ stage, points, maxPoints }) => stage === "open" || points < maxPoints)
    .sort((one, other) => one.deadlines.dueAt - other.deadlines.dueAt)
    .slice(0, MOST_DUE_SOON);
}

/** How each assignment of its sender sees a submission, for a viewer who may see it and is in that course. */
export function assignmentsOfSubmission(site: Site, actor: Actor, submission: Submission): (Placed & Try)[] {
  const { id, userId, problemId, createdAt } = submission;
  if (!actor) return [];
  return (dutiesFor(site.db, actor.id === userId ? actor : { id: userId }, problemId).get(problemId) ?? [])
    .filter(({ assignment, role }) => role === "student" && assignment.opensAt <= createdAt)
    .filter(
      ({ assignment: { courseId } }) =>
        actor.id === userId || (roleIn(site, actor, courseId) ?? "student") !== "student",
    )
    .flatMap(({ assignment }) => {
      const problem = present(
        assignedProblems(site.db, assignment.id).find((each) => each.problemId === problemId),
      );
      const tries = triesOfStudent(site, assignment, { userId, problem }, actor);
      const course = courseById(site.db, assignment.courseId);
      // It is no try if it was not sent for this course, or is a copy for a second contest.
      return tries.filter((each) => each.id === id).map((one) => ({ ...one, course, assignment }));
    });
}

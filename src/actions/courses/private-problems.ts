import { type Account, type Actor, hasRole, isStaff } from "../../rules/accounts/access.js";
import { type Course, type CourseRole, hasCourseRole } from "../../rules/courses/course.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { contestIdsWith } from "../../store/contests/judging.js";
import { courseById } from "../../store/courses/courses.js";
import {
  courseRolesOf,
  coursesTaughtBy,
  firstAuthorOf,
  isAssignedOutside,
  isTriedOutside,
} from "../../store/courses/private-problems.js";
import { type Problem, saveCourseOfProblem } from "../../store/problems/problems.js";
import { audit } from "../operations/audit.js";
import type { Site } from "../site.js";
import { roleIn, seatIn } from "./find.js";

/**
 * Drops the private problems that the actor may not know of, and opens a course's drafts to its assistants.
 * Site staff can edit whatever they can see, so being a student of the course is not enough for them.
 */
export function courseSightOf(site: Site, actor: Actor): (problem: Problem) => Problem | undefined {
  const [admin, staff] = [hasRole(actor, "admin"), isStaff(actor)];
  let roles: Map<number, CourseRole> | undefined;
  return (problem) => {
    if (admin || problem.courseId === null) return problem;
    roles ??= actor && courseRolesOf(site.db, actor);
    const role = roles?.get(problem.courseId);
    if (!hasCourseRole(role, "assistant")) return role && !staff ? problem : undefined;
    return staff || !problem.hidden ? problem : { ...problem, hidden: false };
  };
}

export function withinCourses(site: Site, actor: Actor, problems: Problem[]): Problem[] {
  return problems.map(courseSightOf(site, actor)).filter((problem) => problem !== undefined);
}

/** The courses that the actor can keep a problem for. */
export function courseChoices(site: Site, actor: Account): Pick<Course, "slug" | "title">[] {
  return coursesTaughtBy(site.db, hasRole(actor, "admin") ? undefined : actor.id);
}

/** The id of a course that the actor teaches. No slug, or a blank one, chooses none. */
export function chosenCourseId(site: Site, actor: Actor, slug?: string | null): number | null {
  return slug ? seatIn(site, actor, slug, "instructor").course.id : null;
}

export function courseOfProblem(site: Site, { courseId }: Problem): Course | undefined {
  return courseId === null ? undefined : courseById(site.db, courseId);
}

export function mayMoveProblem(site: Site, actor: Account, { courseId }: Problem): boolean {
  return courseId === null || roleIn(site, actor, courseId) === "instructor";
}

/** An admin may take a problem from its author and those who practised on it, but not from a contest or a class. */
function obstacleToKeeping(
  site: Site,
  actor: Account,
  problem: Problem,
  courseId: number,
): string | undefined {
  const { db } = site;
  if (contestIdsWith(db, problem.id).length > 0) return "scope.error.inContest";
  if (isAssignedOutside(db, problem.id, courseId)) return "scope.error.assigned";
  if (hasRole(actor, "admin")) return undefined;
  if (problem.courseId === null && firstAuthorOf(db, problem.id) !== actor.id) return "scope.error.notAuthor";
  return isTriedOutside(db, problem.id, courseId, actor.id) ? "scope.error.tried" : undefined;
}

/** Makes a problem private to a course or, without one, shared. Gives the course's id. Call it inside a transaction. */
export function moveProblem(
  site: Site,
  actor: Account,
  problem: Problem,
  course: string | null,
): number | null {
  if ((courseOfProblem(site, problem)?.slug ?? "") === (course ?? "")) return problem.courseId;
  if (!mayMoveProblem(site, actor, problem)) throw new Refusal("forbidden", "course.instructorsOnly");
  const courseId = chosenCourseId(site, actor, course);
  const obstacle = courseId !== null && obstacleToKeeping(site, actor, problem, courseId);
  if (obstacle) throw new Refusal("conflict", obstacle);
  saveCourseOfProblem(site.db, problem.id, courseId);
  const { slug } = problem;
  const entry = course
    ? message("scope.audit.kept", { slug, course })
    : message("scope.audit.shared", { slug });
  audit(site, actor, entry);
  return courseId;
}

export function isUsableIn(course: Course, { courseId }: Problem): boolean {
  return courseId === null || courseId === course.id;
}

export function demandUsableIn(course: Course, problem: Problem): void {
  if (!isUsableIn(course, problem))
    throw new Refusal("invalid", "scope.error.notForThisCourse", { slug: problem.slug });
}

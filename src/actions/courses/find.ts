import { type Account, type Actor, demand, hasRole } from "../../rules/accounts/access.js";
import { type Assignment, type Course, type CourseRole, hasCourseRole } from "../../rules/courses/course.js";
import { Refusal } from "../../rules/refusal.js";
import { assignmentBySlug } from "../../store/courses/assignments.js";
import { courseBySlug } from "../../store/courses/courses.js";
import { courseRolesOf } from "../../store/courses/private-problems.js";
import type { Site } from "../site.js";

/** A course, and one actor's place in it. */
export interface Seat {
  readonly course: Course;
  readonly account: Account;
  readonly role: CourseRole;
  /** An assistant or an instructor. */
  readonly grades: boolean;
  /** An instructor. */
  readonly teaches: boolean;
}

/** An admin is an instructor of every course. */
export function roleIn(site: Site, account: Account, courseId: number): CourseRole | undefined {
  return hasRole(account, "admin") ? "instructor" : courseRolesOf(site.db, account).get(courseId);
}

/** To an outsider, a course is refused exactly as a missing one is. */
export function seatIn(site: Site, actor: Actor, slug: string, least: CourseRole = "student"): Seat {
  demand(actor, "student");
  const course = courseBySlug(site.db, slug);
  const role = course && roleIn(site, actor, course.id);
  if (!course || !role) throw new Refusal("not_found", "course.notFound", { slug });
  if (!hasCourseRole(role, least))
    throw new Refusal("forbidden", least === "instructor" ? "course.instructorsOnly" : "course.staffOnly");
  return {
    course,
    account: actor,
    role,
    grades: hasCourseRole(role, "assistant"),
    teaches: role === "instructor",
  };
}

/** Students learn of an assignment when it opens. */
export function findAssignment(site: Site, { course, grades }: Seat, slug: string): Assignment {
  const assignment = assignmentBySlug(site.db, course.id, slug);
  if (!assignment || (!grades && site.now() < assignment.opensAt))
    throw new Refusal("not_found", "course.noSuchAssignment", { slug });
  return assignment;
}

import { type Account, type Actor, demand, isStaff } from "../../rules/accounts/access.js";
import { type Course, hasCourseRole } from "../../rules/courses/course.js";
import { Refusal } from "../../rules/refusal.js";
import type { TrainingList } from "../../rules/training/list.js";
import { courseById } from "../../store/courses/courses.js";
import { listBySlug, problemsByIds } from "../../store/training/lists.js";
import { roleIn } from "../courses/find.js";
import { type MetProblem, meetingOf } from "../problems/problem-for.js";
import type { Site } from "../site.js";

/** A list, and what one actor may do with it. */
export interface MetList {
  readonly list: TrainingList;
  readonly course: Course | undefined;
  readonly edits: boolean;
  /** They are staff of its course or, if it is the site's, of the site. */
  readonly coaches: boolean;
}

/** Undefined if the actor may not know of it. */
export function listFor(site: Site, actor: Actor, list: TrainingList): MetList | undefined {
  const { courseId, hidden } = list;
  const onSite = isStaff(actor) ? "instructor" : "student";
  const role = courseId === null ? onSite : actor && roleIn(site, actor, courseId);
  const coaches = hasCourseRole(role, "assistant");
  if (!role || (hidden && !coaches)) return undefined;
  const course = courseId === null ? undefined : courseById(site.db, courseId);
  return { list, course, coaches, edits: role === "instructor" };
}

/** To an outsider, a list is refused exactly as a missing one is. A visitor is asked to sign in for either. */
export function findList(site: Site, actor: Actor, slug: string): MetList {
  const stored = listBySlug(site.db, slug);
  const met = stored && listFor(site, actor, stored);
  if (met) return met;
  demand(actor, "student");
  throw new Refusal("not_found", "training.error.notFound", { slug });
}

export function editableList(site: Site, actor: Actor, slug: string): MetList & { account: Account } {
  demand(actor, "student");
  const met = findList(site, actor, slug);
  if (!met.edits)
    throw new Refusal("forbidden", met.course ? "course.instructorsOnly" : "site.error.staffOnly");
  return { ...met, account: actor };
}

/** Of some problems, those that the actor may know of, by id. */
export function knownProblems(site: Site, actor: Actor, ids: readonly number[]): Map<number, MetProblem> {
  const meet = meetingOf(site, actor);
  const met = problemsByIds(site.db, ids).flatMap((problem) => meet(problem) ?? []);
  return new Map(met.map((problem) => [problem.id, problem]));
}

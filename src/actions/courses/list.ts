import { type Actor, demand, hasRole, isStaff } from "../../rules/accounts/access.js";
import type { CourseRole } from "../../rules/courses/course.js";
import { coursesOfUser, isInOrMayJoinCourse } from "../../store/courses/settings.js";
import type { Site } from "../site.js";

interface ListedCourse {
  readonly slug: string;
  readonly title: string;
  /** Null for an admin who is not enrolled. */
  readonly role: CourseRole | null;
  /** Null for a student. */
  readonly students: number | null;
  readonly instructors: string[];
}

/** The actor's own, newest first. For an admin, all the others follow. */
export function listCourses(site: Site, actor: Actor): ListedCourse[] {
  demand(actor, "student");
  return coursesOfUser(site.db, actor.id, hasRole(actor, "admin")).map((course) => {
    const role = actor.viewsAsStudent ? "student" : course.role;
    return {
      slug: course.slug,
      title: course.title,
      role,
      students: role === "student" ? null : course.students,
      instructors: course.instructors.split(" ").filter(Boolean).sort(),
    };
  });
}

/** Whether the actor is in a course, may make one, or could join one. */
export function hasUseForCourses(site: Site, actor: Actor): boolean {
  return actor !== undefined && (isStaff(actor) || isInOrMayJoinCourse(site.db, actor.id));
}

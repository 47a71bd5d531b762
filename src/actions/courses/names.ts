import { fingerprintOf, slugOf } from "../../importers/slugs.js";
import type { Course } from "../../rules/courses/course.js";
import { Refusal } from "../../rules/refusal.js";
import { isSlug } from "../../rules/slugs.js";
import { assignmentsOf, isSlugTaken } from "../../store/courses/assignments.js";
import { courseBySlug } from "../../store/courses/courses.js";
import type { Site } from "../site.js";
import { courseSlugFor } from "./create.js";

// How the command line finds what it names by slug or by title. Nothing here asks who is looking.

export async function courseNamed(site: Site, name: string): Promise<Course> {
  const course = courseBySlug(site.db, await courseSlugFor(site, name));
  if (!course) throw new Refusal("not_found", "cli.course.notFound", { name });
  return course;
}

/** The slug of the assignment that has this slug, or else this title. */
export function assignmentNamed(site: Site, course: Course, name: string): string | undefined {
  const assignments = assignmentsOf(site.db, course.id);
  const key = name.trim().toLowerCase();
  if (assignments.some(({ slug }) => slug === key)) return key;
  const slugs = assignments.filter(({ title }) => title.toLowerCase() === key).map(({ slug }) => slug);
  if (slugs.length > 1)
    throw new Refusal("conflict", "cli.course.sameTitle", { name, slugs: slugs.join(", ") });
  return slugs[0];
}

/** A name gives the same slug each time, so a script that is run twice sets one assignment. */
export async function assignmentSlugFor(site: Site, course: Course, name: string): Promise<string> {
  // Taking a new slug for another assignment's title would overwrite that one.
  if (isSlug(name)) return name;
  const hyphenated = name.trim().toLowerCase().replaceAll(" ", "-");
  return (
    assignmentNamed(site, course, name) ??
    (isSlug(hyphenated) ? hyphenated : `${await slugOf(name, "assignment")}-${fingerprintOf(name)}`)
  );
}

export function hasAssignment(site: Site, course: Course, slug: string): boolean {
  return isSlugTaken(site.db, course.id, slug);
}

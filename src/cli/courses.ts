import type { Command } from "commander";
import { courseSlugFor } from "../actions/courses/create.js";
import type { Site } from "../actions/site.js";
import type { Course } from "../rules/courses/course.js";
import { Refusal } from "../rules/refusal.js";
import { assignmentsOf } from "../store/courses/assignments.js";
import { courseBySlug } from "../store/courses/courses.js";
import { withExistingSite } from "./existing-site.js";
import { type Terminal, terminalOf } from "./terminal.js";

export const NAME_HELP = "its short name or title";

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

export function inCourse(
  command: Command,
  name: string,
  work: (site: Site, course: Course, terminal: Terminal) => void | Promise<void>,
): Promise<void> {
  const terminal = terminalOf(command);
  return withExistingSite(terminal.dataFolder, async (site) =>
    work(site, await courseNamed(site, name), terminal),
  );
}

/** Gives `work` both slugs. The actions refuse a name that no assignment has. */
export function inAssignment<Name extends string | undefined>(
  command: Command,
  [courseName, name]: [course: string, assignment: Name],
  work: (
    site: Site,
    slugs: { slug: string; assignment: Name | string },
    terminal: Terminal,
  ) => void | Promise<void>,
): Promise<void> {
  return inCourse(command, courseName, (site, course, terminal) => {
    const found = name === undefined ? undefined : assignmentNamed(site, course, name);
    return work(site, { slug: course.slug, assignment: found ?? (name as Name) }, terminal);
  });
}

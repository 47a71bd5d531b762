import type { Command } from "commander";
import { assignmentNamed, courseNamed } from "../actions/courses/names.js";
import type { Site } from "../actions/site.js";
import type { Course } from "../rules/courses/course.js";
import { withExistingSite } from "./existing-site.js";
import { type Terminal, terminalOf } from "./terminal.js";

export const NAME_HELP = "its short name or title";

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

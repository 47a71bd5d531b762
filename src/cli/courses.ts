import type { Command } from "commander";
import { assignmentNamed, courseNamed } from "../actions/courses/names.js";
import type { Site } from "../actions/site.js";
import type { Course } from "../rules/courses/course.js";
import { withExistingSite } from "./existing-site.js";
import type { Terminal } from "./terminal.js";

export const NAME_HELP = "its short name or title";

/** Adds a subcommand whose first arguments name a course and, given that argument's usage, an assignment. */
export function courseCommand(
  course: Command,
  name: string,
  description: string,
  assignment?: string,
): Command {
  const command = course.command(name).description(description).argument("<course>", NAME_HELP);
  return assignment ? command.argument(assignment, NAME_HELP) : command;
}

export function inCourse(
  command: Command,
  name: string,
  work: (site: Site, course: Course, terminal: Terminal) => void | Promise<void>,
): Promise<void> {
  return withExistingSite(command, async (site, terminal) =>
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

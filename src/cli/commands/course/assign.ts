import type { Command } from "commander";
import { seatIn } from "../../../actions/courses/find.js";
import { assignmentJson, assignmentsJson } from "../../../actions/courses/homework/json.js";
import { changeAssignment, createAssignment } from "../../../actions/courses/homework/lifecycle.js";
import { listAssignments, viewAssignment } from "../../../actions/courses/homework/read.js";
import { warningsOfAssignment } from "../../../actions/courses/homework/warnings.js";
import { assignmentSlugFor, hasAssignment } from "../../../actions/courses/names.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { assignmentSettings } from "../../../rules/courses/assignment.js";
import { message } from "../../../rules/message.js";
import { typedNumber } from "../../../rules/settings.js";
import { announcedTime } from "../../../rules/times.js";
import { courseCommand, inCourse } from "../../courses.js";
import { addFlags, changeOfFlags, tellWarnings } from "../../settings.js";
import { printList } from "../../table.js";
import { commaList, type JsonOption } from "../../terminal.js";
import { buildNamed } from "../../unbuilt.js";

interface AssignOptions extends JsonOption {
  readonly problems?: string[];
  readonly confirm?: boolean;
}

async function assign(
  courseName: string,
  name: string,
  options: AssignOptions,
  command: Command,
): Promise<void> {
  const change = {
    ...(await changeOfFlags(assignmentSettings, command)),
    confirm: options.confirm,
    problems: options.problems?.map((text) => {
      const [slug = "", weight] = text.split("=");
      return { slug, weight: weight === undefined ? undefined : typedNumber(weight) };
    }),
  };
  await inCourse(command, courseName, async (site, course, terminal) => {
    await buildNamed(terminal, site, change.problems);
    const slug = await assignmentSlugFor(site, course, name);
    const assignment = hasAssignment(site, course, slug)
      ? changeAssignment(site, OPERATOR, course.slug, slug, change)
      : await createAssignment(site, OPERATOR, course.slug, { title: name, ...change, slug });
    const seat = seatIn(site, OPERATOR, course.slug);
    if (options.json) return terminal.printJson(await assignmentJson(site, seat, terminal.say, assignment));
    terminal.print(message("homework.cli.saved", { course: course.slug, slug }));
    for (const rule of viewAssignment(site, seat, assignment).policy) terminal.print(rule);
    tellWarnings(terminal, await warningsOfAssignment(site, assignment));
  });
}

function list(name: string, { json }: JsonOption, command: Command): Promise<void> {
  return inCourse(command, name, async (site, { slug, timeZone }, terminal) => {
    const seat = seatIn(site, OPERATOR, slug);
    if (json) return terminal.printJson(await assignmentsJson(site, seat, terminal.say));
    const rows = listAssignments(site, seat).map(({ assignment, problems }) => [
      assignment.slug,
      announcedTime(assignment.dueAt, timeZone),
      problems.map((problem) => `${problem.slug}=${problem.weight}`).join(","),
      assignment.title,
    ]);
    printList(
      terminal,
      {
        area: "homework.field",
        columns: ["slug", "dueAt", "problems", "title"],
        empty: "cli.course.noAssignments",
      },
      rows,
    );
  });
}

export function addAssign(course: Command): void {
  const command = courseCommand(
    course,
    "assign",
    "set an assignment, or change the one of that name",
    "<assignment>",
  ).option(
    "--problems <slugs>",
    "in order, separated by commas; slug=20 sets a weight (default: 100)",
    commaList,
  );
  addFlags(command, assignmentSettings, { needs: [] })
    .option("--confirm", "go ahead even if it shows drafts to the students at once")
    .option("--json", "print it as the API gives it")
    .addHelpText(
      "after",
      "\nA new assignment needs --problems and --due. In an existing one, what is left out stays as it is.",
    )
    .action(assign);
  courseCommand(course, "assignments", "print a course's assignments, by due time")
    .option("--json", "print them as the API gives them")
    .action(list);
}

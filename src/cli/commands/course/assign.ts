import { type Command, Option } from "commander";
import { seatIn } from "../../../actions/courses/find.js";
import { changeAssignment, createAssignment } from "../../../actions/courses/homework/lifecycle.js";
import { listAssignments, viewAssignment } from "../../../actions/courses/homework/read.js";
import { warningsOfAssignment } from "../../../actions/courses/homework/warnings.js";
import type { Site } from "../../../actions/site.js";
import { fingerprintOf, slugOf } from "../../../importers/slugs.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { typedNumber } from "../../../rules/courses/assignment-settings.js";
import type { AssignmentSettings, Course } from "../../../rules/courses/course.js";
import { message } from "../../../rules/message.js";
import { isSlug } from "../../../rules/slugs.js";
import { WAYS } from "../../../rules/submissions/work.js";
import { announcedTime } from "../../../rules/times.js";
import { isSlugTaken } from "../../../store/courses/assignments.js";
import type * as Shapes from "../../../web/api/courses/assignments.js";
import { assignmentNamed, inCourse, NAME_HELP } from "../../courses.js";
import { addHelpOptions, type HelpOptions, helpOf, NONE, tellWarnings } from "../../settings.js";
import { printTable } from "../../table.js";
import { commaList, type JsonOption, readArgumentText } from "../../terminal.js";
import { buildNamed } from "../../unbuilt.js";

interface AssignOptions
  extends HelpOptions,
    JsonOption,
    Partial<Pick<AssignmentSettings, "title" | "about" | "graceMinutes" | "penaltyPerDay" | "ways">> {
  readonly opens?: string;
  readonly due?: string;
  readonly cutOff?: string;
  readonly tries?: string;
  readonly problems?: string[];
  readonly confirm?: boolean;
}

// Loaded only for --json, since it brings the web's libraries with it.
const apiShapes = (): Promise<typeof Shapes> => import("../../../web/api/courses/assignments.js");

/** A name gives the same slug each time, so a script that is run twice sets one assignment. */
async function slugFor(site: Site, course: Course, name: string): Promise<string> {
  // Taking a new slug for another assignment's title would overwrite that one.
  if (isSlug(name)) return name;
  const hyphenated = name.trim().toLowerCase().replaceAll(" ", "-");
  return (
    assignmentNamed(site, course, name) ??
    (isSlug(hyphenated) ? hyphenated : `${await slugOf(name, "assignment")}-${fingerprintOf(name)}`)
  );
}

async function assign(
  courseName: string,
  name: string,
  options: AssignOptions,
  command: Command,
): Promise<void> {
  const { cutOff, tries } = options;
  const change = {
    ...options,
    about: options.about && (await readArgumentText(options.about)),
    opensAt: options.opens,
    dueAt: options.due,
    cutOffAt: cutOff === NONE ? null : cutOff,
    tries: tries === undefined ? undefined : tries === NONE ? null : typedNumber(tries),
    help: helpOf(options),
    problems: options.problems?.map((text) => {
      const [slug = "", weight] = text.split("=");
      return { slug, weight: weight === undefined ? undefined : typedNumber(weight) };
    }),
  };
  await inCourse(command, courseName, async (site, course, terminal) => {
    await buildNamed(terminal, site, change.problems);
    const slug = await slugFor(site, course, name);
    const assignment = isSlugTaken(site.db, course.id, slug)
      ? changeAssignment(site, OPERATOR, course.slug, slug, change)
      : await createAssignment(site, OPERATOR, course.slug, { title: name, ...change, slug });
    const seat = seatIn(site, OPERATOR, course.slug);
    if (options.json)
      return terminal.printJson(
        await (await apiShapes()).assignmentJson(site, seat, terminal.say, assignment),
      );
    terminal.print(message("homework.cli.saved", { course: course.slug, slug }));
    for (const rule of viewAssignment(site, seat, assignment).policy) terminal.print(rule);
    tellWarnings(terminal, await warningsOfAssignment(site, assignment));
  });
}

function list(name: string, { json }: JsonOption, command: Command): Promise<void> {
  return inCourse(command, name, async (site, { slug, timeZone }, terminal) => {
    const seat = seatIn(site, OPERATOR, slug);
    if (json) return terminal.printJson(await (await apiShapes()).assignmentsJson(site, seat, terminal.say));
    const rows = listAssignments(site, seat).map(({ assignment, problems }) => [
      assignment.slug,
      announcedTime(assignment.dueAt, timeZone),
      problems.map((problem) => `${problem.slug}=${problem.weight}`).join(","),
      assignment.title,
    ]);
    if (rows.length === 0) return terminal.tell(message("cli.course.noAssignments"));
    printTable(
      terminal,
      ["slug", "dueAt", "problems", "title"].map((field) => `homework.field.${field}`),
      rows,
    );
  });
}

export function addAssign(course: Command): void {
  addHelpOptions(
    course
      .command("assign")
      .description("set an assignment, or change the one of that name")
      .argument("<course>", NAME_HELP)
      .argument("<assignment>", NAME_HELP)
      .option(
        "--problems <slugs>",
        "in order, separated by commas; slug=20 sets a weight (default: 100)",
        commaList,
      )
      .option("--due <time>", 'such as "2027-03-01 23:59", in the course\'s zone')
      .option("--opens <time>", "when students first see it (default: now)")
      .option("--confirm", "go ahead even if it shows drafts to the students at once")
      .option("--title <text>", "by default, the name as typed")
      .option("--about <file>", "its description, in Markdown")
      .option("--grace-minutes <n>", "how long after the due time work is not yet late", typedNumber)
      .option("--cut-off <time>", "until when late work counts (default: none)")
      .option("--penalty-per-day <percent>", "what late work loses for each day begun", typedNumber)
      .option("--tries <n>", "the limit on each problem (default: none)")
      .addOption(new Option("--ways <kind>", "what may be submitted (default: program)").choices(WAYS)),
  )
    .option("--json", "print it as the API gives it")
    .addHelpText(
      "after",
      "\nA new assignment needs --problems and --due. In an existing one, what is left out stays as it is.",
    )
    .action(assign);
  course
    .command("assignments")
    .description("print a course's assignments, by due time")
    .argument("<course>", NAME_HELP)
    .option("--json", "print them as the API gives them")
    .action(list);
}

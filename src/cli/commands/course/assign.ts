import { type Command, Option } from "commander";
import { seatIn } from "../../../actions/courses/find.js";
import { extend } from "../../../actions/courses/homework/extensions.js";
import { changeAssignment, createAssignment } from "../../../actions/courses/homework/lifecycle.js";
import { listAssignments, viewAssignment } from "../../../actions/courses/homework/read.js";
import { warningsOfAssignment } from "../../../actions/courses/homework/warnings.js";
import { withoutBom } from "../../../files/text.js";
import { OPERATOR } from "../../../rules/access.js";
import { typedNumber } from "../../../rules/courses/assignment-settings.js";
import type { AssignmentSettings } from "../../../rules/courses/course.js";
import { HELP_KINDS } from "../../../rules/help.js";
import { message } from "../../../rules/message.js";
import { typedSlug } from "../../../rules/slugs.js";
import { WAYS } from "../../../rules/work.js";
import { withExistingSite } from "../../existing-site.js";
import { printable } from "../../printable.js";
import { commaList, readArgumentFile, terminalOf } from "../../terminal.js";

const NONE = "none";

interface AssignOptions
  extends Partial<Pick<AssignmentSettings, "title" | "about" | "graceMinutes" | "penaltyPerDay" | "ways">> {
  readonly opens?: string;
  readonly due?: string;
  readonly cutOff?: string;
  readonly tries?: string;
  readonly problems?: string[];
  readonly allow?: string[];
  readonly deny?: string[];
  readonly json?: boolean;
}

async function assign(course: string, name: string, options: AssignOptions, command: Command): Promise<void> {
  const terminal = terminalOf(command);
  const { cutOff, tries, allow = [], deny = [] } = options;
  const change = {
    ...options,
    about: options.about && withoutBom(await readArgumentFile(options.about)).toString(),
    opensAt: options.opens,
    dueAt: options.due,
    cutOffAt: cutOff === NONE ? null : cutOff,
    tries: tries === undefined ? undefined : tries === NONE ? null : typedNumber(tries),
    help: Object.fromEntries([...allow, ...deny].map((kind) => [kind, !deny.includes(kind)])),
    problems: options.problems?.map((text) => {
      const [slug = "", weight] = text.split("=");
      return { slug, weight: weight === undefined ? undefined : typedNumber(weight) };
    }),
  };
  await withExistingSite(terminal.dataFolder, async (site) => {
    const seat = seatIn(site, OPERATOR, course);
    const slug = typedSlug(name) ?? "";
    const assignment = listAssignments(site, seat).some((view) => view.assignment.slug === slug)
      ? changeAssignment(site, OPERATOR, course, slug, change)
      : await createAssignment(site, OPERATOR, course, { title: name, ...change, slug });
    if (options.json) {
      // Loaded only here, since it brings the web's libraries with it.
      const { assignmentJson } = await import("../../../web/api/courses/assignments.js");
      return terminal.printJson(assignmentJson(site, seat, terminal.say, assignment));
    }
    terminal.print(message("homework.cli.saved", { course, slug: assignment.slug }));
    for (const rule of viewAssignment(site, seat, assignment).policy) terminal.print(rule);
    for (const { text } of warningsOfAssignment(site, assignment))
      terminal.tell(printable(terminal.say(message("contestSetup.cli.warning", { text }))));
  });
}

export function addAssign(course: Command): void {
  course
    .command("assign")
    .description("set an assignment, or change the one of that name")
    .argument("<course>", "the course's short name")
    .argument("<assignment>", "its short name, for addresses")
    .option(
      "--problems <slugs>",
      "in order, separated by commas; slug=20 sets a weight (default: 100)",
      commaList,
    )
    .option("--due <time>", 'such as "2027-03-01 23:59", in the course\'s zone')
    .option("--opens <time>", "when students first see it (default: now)")
    .option("--title <text>", "by default, the short name")
    .option("--about <file>", "its description, in Markdown")
    .option("--grace-minutes <n>", "how long after the due time work is not yet late", typedNumber)
    .option("--cut-off <time>", "until when late work counts (default: none)")
    .option("--penalty-per-day <percent>", "what late work loses for each day begun", typedNumber)
    .option("--tries <n>", "the limit on each problem (default: none)")
    .addOption(new Option("--ways <kind>", "what may be submitted (default: program)").choices(WAYS))
    .addOption(new Option("--allow <help...>", "kinds of help to switch on").choices(HELP_KINDS))
    .addOption(new Option("--deny <help...>", "kinds of help to switch off").choices(HELP_KINDS))
    .option("--json", "print it as the API gives it")
    .action(assign);
}

export function addExtend(course: Command): void {
  course
    .command("extend")
    .description("give one student a later due time")
    .argument("<course>", "the course's short name")
    .argument("<assignment>", "the assignment's short name")
    .argument("<student>", "a username, student number or name")
    .requiredOption("--due <time>", "in the course's zone; none takes the extension back")
    .action(
      (slug: string, assignment: string, student: string, { due }: { due: string }, command: Command) => {
        const terminal = terminalOf(command);
        return withExistingSite(terminal.dataFolder, async (site) => {
          const { username } = extend(site, OPERATOR, slug, assignment, {
            student,
            dueAt: due === NONE ? null : due,
          });
          terminal.print(
            message(`homework.extensions.${due === NONE ? "withdrawn" : "granted"}`, { username }),
          );
        });
      },
    );
}

import { type Command, Option } from "commander";
import { courseSlugFor, createCourse } from "../../../actions/courses/create.js";
import { seatIn } from "../../../actions/courses/find.js";
import { listCourses } from "../../../actions/courses/list.js";
import { addMember, type MemberChange } from "../../../actions/courses/people.js";
import { listMembers, type MemberFilter } from "../../../actions/courses/people-list.js";
import { changeCourse } from "../../../actions/courses/settings.js";
import type { Site } from "../../../actions/site.js";
import { OPERATOR } from "../../../rules/access.js";
import { COURSE_ROLES } from "../../../rules/courses/course.js";
import { PARTICULARS } from "../../../rules/courses/typed-particulars.js";
import { message } from "../../../rules/message.js";
import { withExistingSite } from "../../existing-site.js";
import { printable } from "../../printable.js";
import { tableOf } from "../../table.js";
import { type Terminal, terminalOf } from "../../terminal.js";

interface Json {
  readonly json?: boolean;
}

interface CreateOptions extends Json {
  readonly title?: string;
  readonly timeZone?: string;
  readonly instructor?: string;
  readonly joinCode?: boolean;
}

const COURSE = "its short name or title";

function printTable({ say, print }: Terminal, fields: readonly string[], rows: string[][]): void {
  const heading = fields.map((name) => say(message(`courseSetup.field.${name}`)));
  print(tableOf([heading, ...rows.map((row) => row.map(printable))]));
}

function inCourse(
  command: Command,
  name: string,
  work: (site: Site, slug: string, terminal: Terminal) => Promise<void>,
): Promise<void> {
  const terminal = terminalOf(command);
  return withExistingSite(terminal.dataFolder, async (site) =>
    work(site, await courseSlugFor(site, name), terminal),
  );
}

function create(name: string, options: CreateOptions, command: Command): Promise<void> {
  return inCourse(command, name, async (site, slug, terminal) => {
    const { title = name, timeZone, instructor } = options;
    const { joinCode } = site.db.transaction(() => {
      createCourse(site, OPERATOR, { slug, title, timeZone });
      if (instructor) addMember(site, OPERATOR, slug, { username: instructor, role: "instructor" });
      return changeCourse(site, OPERATOR, slug, { joining: options.joinCode ? "on" : "off" });
    });
    if (options.json) {
      // Loaded only for --json, since it brings the web's libraries with it.
      const { courseJson } = await import("../../../web/api/courses/setup.js");
      return terminal.printJson(courseJson(seatIn(site, OPERATOR, slug)));
    }
    terminal.print(message("courseSetup.cli.created", { slug }));
    if (joinCode) terminal.print(message("courseSetup.cli.code", { code: joinCode }));
  });
}

function list({ json }: Json, command: Command): Promise<void> {
  const terminal = terminalOf(command);
  return withExistingSite(terminal.dataFolder, (site) => {
    const courses = listCourses(site, OPERATOR);
    if (json) return terminal.printJson({ courses });
    if (courses.length === 0) return terminal.tell(message("courseSetup.cli.none"));
    const rows = courses.map(({ slug, students, instructors, title }) => [
      slug,
      `${students}`,
      instructors.join(" "),
      title,
    ]);
    printTable(terminal, ["slug", "students", "instructors", "title"], rows);
  });
}

function people(name: string, options: MemberFilter & Json, command: Command): Promise<void> {
  return inCourse(command, name, async (site, slug, terminal) => {
    const { members } = listMembers(site, OPERATOR, slug, options);
    if (options.json) {
      const { listedMemberJson } = await import("../../../web/api/courses/people.js");
      return terminal.printJson({ people: members.map(listedMemberJson) });
    }
    if (members.length === 0) return terminal.tell(message("courseSetup.cli.nobody"));
    const rows = members.map((member) => [
      member.username,
      terminal.say(message(`courseSetup.role.${member.role}`)),
      ...PARTICULARS.map((field) => member[field] ?? ""),
      member.activated ? "" : terminal.say(message("courseSetup.people.waiting")),
    ]);
    printTable(terminal, ["username", "role", ...PARTICULARS], rows);
  });
}

function add(name: string, username: string, options: MemberChange, command: Command): Promise<void> {
  return inCourse(command, name, async (site, slug, terminal) => {
    const member = addMember(site, OPERATOR, slug, { ...options, username });
    terminal.print(message("courseSetup.people.added", { username: member.username }));
  });
}

export function addCourseSetup(course: Command): void {
  course
    .command("create")
    .description("create a course")
    .argument("<course>", COURSE)
    .option("--title <text>", "by default, the name as typed")
    .option("--time-zone <name>", "of its deadlines (default: this machine's)")
    .option("--instructor <username>", "who teaches it")
    .option("--join-code", "let students join by a code, and print it")
    .option("--json", "print it as the API gives it")
    .action(create);
  course
    .command("list")
    .description("print the courses")
    .option("--json", "print them as the API gives them")
    .action(list);
  course
    .command("people")
    .description("print a course's staff and students")
    .argument("<course>", COURSE)
    .option("--search <text>", "part of a username, name, student number or e-mail address")
    .option("--section <name>", "only this section")
    .option("--waiting", "only those who have not activated their account")
    .option("--json", "print them as the API gives them")
    .action(people);
  course
    .command("add")
    .description("add an existing account to a course")
    .argument("<course>", COURSE)
    .argument("<username>")
    .addOption(new Option("--role <role>", "in this course").choices(COURSE_ROLES).default("student"))
    .option("--real-name <text>", "as on the roster")
    .option("--student-number <text>", "as on the roster")
    .option("--email <address>", "as on the roster")
    .option("--section <name>", "their class or lab group")
    .action(add);
}

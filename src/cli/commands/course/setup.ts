import type { Command } from "commander";
import { courseSlugFor, createCourse } from "../../../actions/courses/create.js";
import { seatIn } from "../../../actions/courses/find.js";
import { courseJson } from "../../../actions/courses/json.js";
import { listCourses } from "../../../actions/courses/list.js";
import { addMember } from "../../../actions/courses/people.js";
import { changeCourse, courseChange } from "../../../actions/courses/settings.js";
import type { Site } from "../../../actions/site.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { message } from "../../../rules/message.js";
import { courseCommand, inCourse, NAME_HELP } from "../../courses.js";
import { withExistingSite } from "../../existing-site.js";
import { addFlags, changeOfFlags } from "../../settings.js";
import { printList } from "../../table.js";
import { type JsonOption, terminalOf } from "../../terminal.js";

interface CreateOptions extends JsonOption {
  readonly title?: string;
  readonly timeZone?: string;
  readonly instructor?: string;
  readonly joinCode?: boolean;
}

function printCourse(command: Command, site: Site, slug: string, key: string): void {
  const terminal = terminalOf(command);
  const seat = seatIn(site, OPERATOR, slug);
  if (command.opts<JsonOption>().json) {
    terminal.printJson(courseJson(seat));
    return;
  }
  terminal.print(message(key, { slug }));
  const { joinCode: code } = seat.course;
  if (code) terminal.print(message("courseSetup.cli.code", { code }));
}

function create(name: string, options: CreateOptions, command: Command): Promise<void> {
  return withExistingSite(command, async (site) => {
    const { title = name, timeZone, instructor, joinCode } = options;
    const slug = await courseSlugFor(site, name);
    site.db.transaction(() => {
      createCourse(site, OPERATOR, { slug, title, timeZone });
      if (instructor) addMember(site, OPERATOR, slug, { username: instructor, role: "instructor" });
      if (joinCode) changeCourse(site, OPERATOR, slug, { joining: "on" });
    });
    printCourse(command, site, slug, "courseSetup.cli.created");
  });
}

function set(name: string, _options: object, command: Command): Promise<void> {
  return inCourse(command, name, async (site, { slug }) => {
    changeCourse(site, OPERATOR, slug, await changeOfFlags(courseChange, command));
    printCourse(command, site, slug, "cli.course.saved");
  });
}

function list({ json }: JsonOption, command: Command): Promise<void> {
  return withExistingSite(command, (site, terminal) => {
    const courses = listCourses(site, OPERATOR);
    if (json) return terminal.printJson({ courses });
    printList(
      terminal,
      {
        area: "courseSetup.field",
        columns: ["slug", "students", "instructors", "title"],
        empty: "courseSetup.cli.none",
      },
      courses.map(({ slug, students, instructors, title }) => [
        slug,
        `${students}`,
        instructors.join(" "),
        title,
      ]),
    );
  });
}

export function addCourseSetup(course: Command): void {
  courseCommand(course, "create", "create a course")
    .option("--title <text>", "by default, the name as typed")
    .option("--time-zone <name>", "of its deadlines (default: this machine's)")
    .option("--instructor <username>", "who teaches it")
    .option("--join-code", "let students join by a code, and print it")
    .option("--json", "print it as the API gives it")
    .action(create);
  addFlags(course.command("set"), courseChange)
    .description("change a course's settings; what is left out stays as it is")
    .argument("<course>", NAME_HELP)
    .option("--json", "print it as the API gives it")
    .action(set);
  course
    .command("list")
    .description("print the courses")
    .option("--json", "print them as the API gives them")
    .action(list);
}

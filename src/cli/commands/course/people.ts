import { type Command, Option } from "commander";
import { listedMember } from "../../../actions/courses/json.js";
import { addMember, changeMember, type MemberChange, removeMember } from "../../../actions/courses/people.js";
import { listMembers, type MemberFilter } from "../../../actions/courses/people-list.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { COURSE_ROLES } from "../../../rules/courses/course.js";
import { PARTICULARS } from "../../../rules/courses/typed-particulars.js";
import { message } from "../../../rules/message.js";
import { courseCommand, inCourse } from "../../courses.js";
import { printList } from "../../table.js";
import type { JsonOption } from "../../terminal.js";

function list(name: string, options: MemberFilter & JsonOption, command: Command): Promise<void> {
  return inCourse(command, name, (site, { slug }, terminal) => {
    const { members } = listMembers(site, OPERATOR, slug, options);
    if (options.json) return terminal.printJson({ people: listedMember.array().parse(members) });
    printList(
      terminal,
      {
        area: "courseSetup.field",
        columns: ["username", "role", ...PARTICULARS],
        empty: "courseSetup.cli.nobody",
      },
      members.map((member) => [
        member.username,
        message(`courseSetup.role.${member.role}`),
        ...PARTICULARS.map((field) => member[field] ?? ""),
        member.activated ? "" : message("courseSetup.people.waiting"),
      ]),
    );
  });
}

function add(name: string, username: string, options: MemberChange, command: Command): Promise<void> {
  return inCourse(command, name, (site, { slug }, { print }) => {
    const member = addMember(site, OPERATOR, slug, { ...options, username });
    print(message("courseSetup.people.added", { username: member.username }));
  });
}

function adjust(name: string, username: string, change: MemberChange, command: Command): Promise<void> {
  return inCourse(command, name, (site, { slug }, { print }) =>
    print(message("cli.adjusted", { name: changeMember(site, OPERATOR, slug, username, change).username })),
  );
}

function remove(name: string, username: string, _options: object, command: Command): Promise<void> {
  return inCourse(command, name, (site, { slug }, { print }) => {
    const member = removeMember(site, OPERATOR, slug, username);
    print(message("courseSetup.people.removed", { username: member.username }));
  });
}

function withParticulars(command: Command, usualRole?: string): Command {
  return command
    .addOption(new Option("--role <role>", "in this course").choices(COURSE_ROLES).default(usualRole))
    .option("--real-name <text>", "as on the roster")
    .option("--student-number <text>", "as on the roster")
    .option("--email <address>", "as on the roster")
    .option("--section <name>", "their class or lab group");
}

export function addPeople(course: Command): void {
  const onMember = (name: string, description: string): Command =>
    courseCommand(course, name, description).argument("<username>");
  courseCommand(course, "people", "print a course's staff and students")
    .option("--search <text>", "part of a username, name, student number or e-mail address")
    .option("--section <name>", "only this section")
    .option("--waiting", "only those who have not activated their account")
    .option("--json", "print them as the API gives them")
    .action(list);
  withParticulars(onMember("add", "add an existing account to a course"), "student").action(add);
  withParticulars(onMember("adjust", "change someone's role or particulars in a course")).action(adjust);
  onMember("remove", "remove someone from a course; their work stays").action(remove);
}

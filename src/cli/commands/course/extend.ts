import type { Command } from "commander";
import { extend } from "../../../actions/courses/homework/extensions.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { message } from "../../../rules/message.js";
import { courseCommand, inAssignment } from "../../courses.js";
import { NONE } from "../../settings.js";

export function addExtend(course: Command): void {
  courseCommand(course, "extend", "give one student a later due time", "<assignment>")
    .argument("<student>", "a username, student number or name")
    .requiredOption("--due <time>", "in the course's zone; none takes the extension back")
    .action((courseName: string, name: string, student: string, { due }: { due: string }, command: Command) =>
      inAssignment(command, [courseName, name], (site, { slug, assignment }, { print }) => {
        const dueAt = due === NONE ? null : due;
        const { username } = extend(site, OPERATOR, slug, assignment, { student, dueAt });
        print(message(`homework.extensions.${dueAt === null ? "withdrawn" : "granted"}`, { username }));
      }),
    );
}

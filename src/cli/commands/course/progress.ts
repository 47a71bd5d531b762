import type { Command } from "commander";
import { assignmentProgress } from "../../../actions/courses/progress.js";
import { type ProgressJson, progressJson } from "../../../actions/courses/progress-json.js";
import type { Say } from "../../../resources/catalogue.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { message } from "../../../rules/message.js";
import { courseCommand, inAssignment } from "../../courses.js";
import { printable } from "../../printable.js";
import { tableOf } from "../../table.js";
import type { JsonOption } from "../../terminal.js";

function described({ students, notStarted, stuck, problems }: ProgressJson, say: Say): string {
  const word = (key: string, values = {}): string => say(message(`review.progress.${key}`, values));
  if (students === 0) return word("noStudents");
  const names = (rows: typeof notStarted): string => rows.map(({ username }) => username).join(", ");
  const waiting = notStarted.filter(({ activated }) => !activated);
  const heading = [word("stuck"), say(message("submissions.problem")), word("tries"), word("latest")];
  const rows = stuck.map((row) => [row.username, row.problem, String(row.tries), `#${row.submission}`]);
  const parts = [
    tableOf(problems.map(({ slug, mistakes: _, ...counts }) => [slug, word("counts", counts)])),
    rows.length > 0 ? tableOf([heading, ...rows], [2]) : word("nobodyStuck"),
    notStarted.length > 0 ? `${word("notStarted")}: ${names(notStarted)}` : word("allStarted"),
    waiting.length > 0 && `${word("unactivated", { count: waiting.length })}: ${names(waiting)}`,
  ];
  return printable(parts.filter(Boolean).join("\n\n"));
}

export function addProgress(course: Command): void {
  courseCommand(
    course,
    "progress",
    "list who is stuck on an assignment, and who has not started",
    "<assignment>",
  )
    .option("--json", "print JSON, with the common mistakes too")
    .action((courseName: string, name: string, { json }: JsonOption, command: Command) =>
      inAssignment(command, [courseName, name], (site, { slug, assignment }, terminal) => {
        const progress = progressJson(assignmentProgress(site, OPERATOR, slug, assignment));
        if (json) terminal.printJson(progress);
        else terminal.print(described(progress, terminal.say));
      }),
    );
}

import type { Command } from "commander";
import { type SimilarJson, similarJson } from "../../../actions/courses/similar/json.js";
import {
  readSimilar,
  setStarterCode,
  similarOverview,
  subjectIn,
} from "../../../actions/courses/similar/similar.js";
import type { Say } from "../../../resources/catalogue.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { percentAlike } from "../../../rules/courses/similarity.js";
import { message } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import { courseCommand, inAssignment } from "../../courses.js";
import { printable } from "../../printable.js";
import { tableOf } from "../../table.js";
import { readArgumentText } from "../../terminal.js";

interface Options {
  readonly problem?: string;
  readonly starter?: string;
  readonly json?: boolean;
}

const PAIRS_PRINTED = 20;

function described({ problem, students, pairs, usual, tooShort, cut }: SimilarJson, say: Say): string {
  const heading = ["alike", "earlier", "later"].map((column) => say(message(`similar.${column}`)));
  const rows = pairs
    .slice(0, PAIRS_PRINTED)
    .map(({ similarity, earlier, later }) => [
      `${percentAlike(similarity)}%`,
      ...[earlier, later].map(({ username, submission }) => `${username} #${submission}`),
    ]);
  const lines = [
    problem,
    rows.length > 0
      ? tableOf([heading, ...rows], [0])
      : say(message(students < 2 ? "similar.tooFew" : "similar.noPairs")),
    usual &&
      say(message("similar.usual", { median: percentAlike(usual.median), high: percentAlike(usual.high) })),
    tooShort.length > 0 &&
      `${say(message("similar.tooShort", { count: tooShort.length }))}: ${tooShort.join(", ")}`,
    cut.length > 0 && `${say(message("similar.cut"))} ${cut.map((id) => `#${id}`).join(", ")}`,
  ];
  return printable(lines.filter(Boolean).join("\n"));
}

export function addSimilar(course: Command): void {
  courseCommand(course, "similar", "list the pairs of students whose programs are most alike", "<assignment>")
    .option("--problem <slug>", "only this problem")
    .option("--starter <file>", "first store this as the problem's starter code, which is discounted")
    .option("--json", "print JSON, with more pairs and their matching lines")
    .action((courseName: string, name: string, options: Options, command: Command) =>
      inAssignment(command, [courseName, name], async (site, place, terminal) => {
        const overview = similarOverview(site, OPERATOR, place);
        const slugs = options.problem ? [options.problem] : overview.problems.map((problem) => problem.slug);
        if (options.starter) {
          if (slugs.length > 1) throw new Refusal("invalid", "similar.starter.whichProblem");
          const code = await readArgumentText(options.starter);
          setStarterCode(site, subjectIn(overview, options.problem), code);
        }
        const problems: SimilarJson[] = [];
        for (const problem of slugs)
          problems.push(similarJson(problem, await readSimilar(site, subjectIn(overview, problem))));
        if (options.json) return terminal.printJson({ problems });
        for (const problem of problems) terminal.print(`${described(problem, terminal.say)}\n`);
        terminal.tell(message(problems.length > 0 ? "similar.caution" : "similar.noProblems"));
      }),
    );
}

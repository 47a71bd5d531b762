import type { Command } from "commander";
import { courseOfProblem } from "../../actions/courses/private-problems.js";
import { unbuiltPackages } from "../../actions/problems/install-packages.js";
import { libraryProblemJson } from "../../actions/problems/json.js";
import { listProblems } from "../../actions/problems/problems.js";
import { OPERATOR } from "../../rules/accounts/access.js";
import { closestLocale, message } from "../../rules/message.js";
import { problemQuery } from "../../rules/problems/library.js";
import { withExistingSite } from "../existing-site.js";
import { addFilterOptions } from "../problem-filter.js";
import { registerSet } from "../problem-set.js";
import { printList } from "../table.js";
import type { JsonOption } from "../terminal.js";

function list(options: JsonOption, command: Command): Promise<void> {
  return withExistingSite(command, async (site, terminal) => {
    const { say } = terminal;
    const locale = closestLocale([Intl.DateTimeFormat().resolvedOptions().locale]);
    const problems = listProblems(site, OPERATOR, problemQuery.parse(options), locale);
    if (options.json)
      terminal.printJson({ problems: problems.map((problem) => libraryProblemJson(site, problem, say)) });
    else
      printList(
        terminal,
        {
          area: "problem.column",
          columns: ["slug", "state", "course", "number", "difficulty", "solved", "title"],
          empty: "problem.list.noMatch",
        },
        problems.map((problem) => [
          problem.slug,
          message(`problem.state.${problem.state}`),
          courseOfProblem(site, problem)?.slug ?? "",
          String(problem.number),
          problem.estimatedDifficulty ? `~${problem.estimatedDifficulty}` : String(problem.difficulty ?? ""),
          String(problem.solvedBy),
          problem.title,
        ]),
        [3, 4, 5],
      );
    const unbuilt = unbuiltPackages(site);
    if (unbuilt.length > 0) terminal.tell(message("cli.problem.unbuilt", { slugs: unbuilt.join(", ") }));
  });
}

export function register(problem: Command): void {
  addFilterOptions(problem.command("list"))
    .description("print the problems")
    .option("--json", "print them as the API gives them")
    .action(list);
  registerSet(problem);
}

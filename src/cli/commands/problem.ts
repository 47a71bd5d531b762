import { type Command, Option } from "commander";
import { courseNamed } from "../../actions/courses/names.js";
import { courseOfProblem } from "../../actions/courses/private-problems.js";
import { unbuiltPackages } from "../../actions/problems/install-packages.js";
import { libraryProblemJson } from "../../actions/problems/json.js";
import { listProblems } from "../../actions/problems/problems.js";
import { changeSettingsOfProblems } from "../../actions/problems/settings.js";
import { OPERATOR } from "../../rules/accounts/access.js";
import { closestLocale, message } from "../../rules/message.js";
import { problemQuery } from "../../rules/problems/library.js";
import { problemSettings } from "../../rules/problems/settings.js";
import { flagsOf, STATES, type State, stateOf } from "../../rules/problems/states.js";
import { withExistingSite } from "../existing-site.js";
import { addFilterOptions } from "../problem-filter.js";
import { addFlags, changeOfFlags } from "../settings.js";
import { printList } from "../table.js";
import type { JsonOption } from "../terminal.js";
import { buildNamed } from "../unbuilt.js";

interface SetOptions {
  readonly state?: State;
  readonly allowEmpty?: boolean;
  readonly confirm?: boolean;
  /** False for --no-course. */
  readonly course?: string | false;
}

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

function set(slugs: string[], options: SetOptions, command: Command): Promise<void> {
  const { state, course, allowEmpty, confirm } = options;
  return withExistingSite(command, async (site, terminal) => {
    const change = {
      ...(await changeOfFlags(problemSettings, command)),
      ...(state && flagsOf(state)),
      allowEmpty,
      confirm,
      course: course === false ? null : course && (await courseNamed(site, course)).slug,
    };
    await buildNamed(
      terminal,
      site,
      slugs.map((slug) => ({ slug })),
    );
    const changed = await changeSettingsOfProblems(site, OPERATOR, slugs, change);
    for (const problem of changed)
      terminal.print(
        message("cli.problem.saved", {
          slug: problem.slug,
          state: message(`problem.state.${stateOf(problem)}`),
        }),
      );
  });
}

export function register(problem: Command): void {
  addFilterOptions(problem.command("list"))
    .description("print the problems")
    .option("--json", "print them as the API gives them")
    .action(list);
  addFlags(problem.command("set"), problemSettings)
    .description("change the settings of problems, all or none; what is left out stays as it is")
    .argument("<problems...>", "their slugs")
    .option("--no-editorial", "open the editorial only to those who solve the problem")
    .addOption(
      new Option("--state <state>", "a draft is for staff; an archived one is closed").choices(STATES),
    )
    .option("--allow-empty", "publish them even if an empty program earns points")
    .option("--confirm", "go ahead even if it shows a problem that is kept for a contest or a course")
    .option("--course <course>", "make them private to this course")
    .option("--no-course", "share them with the whole site")
    .addHelpText("after", "\nExample:\n  assay problem set sum maze --state published --deny counterexamples")
    .action(set);
}

import type { Command } from "commander";
import { deriveAllWithholding } from "../../actions/contests/withholding.js";
import { courseNamed } from "../../actions/courses/names.js";
import type { Site } from "../../actions/site.js";
import { readGrid } from "../../actions/training/grid.js";
import { editedListJson, gridJson, listJson, listSummaryJson } from "../../actions/training/json.js";
import { readList, readLists } from "../../actions/training/progress.js";
import { OPERATOR } from "../../rules/accounts/access.js";
import { message } from "../../rules/message.js";
import { NAME_HELP } from "../courses.js";
import { withExistingSite } from "../existing-site.js";
import { printable } from "../printable.js";
import { printList, tableOf } from "../table.js";
import type { JsonOption } from "../terminal.js";
import { addListEdits } from "./list/edit.js";
import { addListExport } from "./list/export.js";

interface CourseOption extends JsonOption {
  readonly course?: string;
}

async function courseSlug(site: Site, name?: string): Promise<string | undefined> {
  return name && (await courseNamed(site, name)).slug;
}

function all({ course, json }: CourseOption, command: Command): Promise<void> {
  return withExistingSite(command, async (site, terminal) => {
    const found = readLists(site, OPERATOR, await courseSlug(site, course));
    const lists = found.map((list) => listSummaryJson(list, terminal.say));
    if (json) return terminal.printJson({ lists });
    printList(
      terminal,
      {
        area: "training.cli",
        columns: ["slug", "course", "problems", "state", "title"],
        empty: "training.none",
      },
      lists.map((list) => [
        list.slug,
        list.course ?? "",
        String(list.total),
        message(list.hidden ? "problem.state.draft" : "problem.state.published"),
        list.title,
      ]),
      [2],
    );
  });
}

function show(
  slug: string,
  { json, source }: JsonOption & { source?: boolean },
  command: Command,
): Promise<void> {
  return withExistingSite(command, (site, terminal) => {
    if (source) return terminal.printJson(editedListJson(site, OPERATOR, slug));
    const list = listJson(readList(site, OPERATOR, slug), terminal.say);
    if (json) return terminal.printJson(list);
    const sections = list.sections.map(({ title, problems }, index) => {
      const rows = problems.map((each) => ["", each.problem, each.title, each.note]);
      return `${index + 1}. ${title}\n${tableOf(rows)}`.trimEnd();
    });
    terminal.print(printable([list.title, ...sections].join("\n\n")));
  });
}

function students(slug: string, { course, json }: CourseOption, command: Command): Promise<void> {
  return withExistingSite(command, async (site, terminal) => {
    // A contest may have ended while no server was running.
    deriveAllWithholding(site);
    const grid = gridJson(readGrid(site, OPERATOR, slug, { course: await courseSlug(site, course) }));
    if (json) return terminal.printJson(grid);
    if (grid.rows.length === 0)
      return terminal.tell(message(grid.course ? "review.progress.noStudents" : "training.grid.nobody"));
    const heading = ["review.progress.student", "training.grid.solved", "review.progress.stuck"];
    const rows = grid.rows.map(({ user, solved }) => [
      user,
      `${solved} / ${grid.problems.length}`,
      grid.stuck.flatMap((each) => (each.user === user ? each.problem : [])).join(", "),
    ]);
    terminal.print(printable(tableOf([heading.map((key) => terminal.say(message(key))), ...rows], [1])));
  });
}

export function register(list: Command): void {
  list
    .command("all")
    .description("print the training lists")
    .option("--course <course>", `only those of a course, by ${NAME_HELP}`)
    .option("--json", "print them as the API gives them")
    .action(all);
  list
    .command("show")
    .description("print a list's sections and problems")
    .argument("<list>", "its short name")
    .option("--json", "print it as the API gives it")
    .option("--source", "print it in all its languages, as `set --from` takes it")
    .action(show);
  addListEdits(list);
  addListExport(list);
  list
    .command("students")
    .description("print how far each student is, and where they are stuck")
    .argument("<list>", "its short name")
    .option("--course <course>", `for a list of the site: whose students, by ${NAME_HELP}`)
    .option("--json", "print the whole grid as the API gives it")
    .action(students);
}

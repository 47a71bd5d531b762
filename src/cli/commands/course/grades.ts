import { Readable } from "node:stream";
import { type Command, Option } from "commander";
import { gradesCsv } from "../../../actions/courses/grade-export.js";
import { type Gradebook, readGradebook } from "../../../actions/courses/gradebook.js";
import { bookJson } from "../../../actions/courses/grades-json.js";
import { overrideGrade } from "../../../actions/courses/overrides.js";
import { previewRegrade, regrade } from "../../../actions/courses/regrade.js";
import { sourcesZip } from "../../../actions/courses/sources.js";
import type { Say } from "../../../resources/catalogue.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { SHEET_FORMATS, type SheetFormat } from "../../../rules/courses/grade-sheets.js";
import { message } from "../../../rules/message.js";
import { EVERY_ROW } from "../../../rules/paging.js";
import { courseCommand, inAssignment } from "../../courses.js";
import { printable } from "../../printable.js";
import { tableOf } from "../../table.js";
import type { JsonOption } from "../../terminal.js";
import { writeOutput } from "../../write-whole.js";

interface GradesOptions extends JsonOption {
  readonly format?: SheetFormat;
  readonly section?: string;
  readonly outOf?: string;
  readonly output?: string;
}

function bookTable({ columns, lines }: Gradebook, say: Say): string {
  const word = (key: string): string => say(message(`grades.${key}`));
  const heading = [word("column.username"), word("column.name"), ...columns.map(({ slug }) => slug)];
  const rows = lines.map(({ student, entries, total }) => [
    student.username,
    printable(student.realName ?? ""),
    ...entries.map(({ graded, points }) => (graded ? String(points) : "-")),
    String(total.points),
    total.marks.map((mark) => word(`mark.${mark}`)).join(", "),
  ]);
  const numbers = [...columns, "total"].map((_, index) => index + 2);
  return tableOf([[...heading, word("column.total"), word("column.notes")], ...rows], numbers);
}

function runGrades(
  course: string,
  name: string | undefined,
  options: GradesOptions,
  command: Command,
): Promise<void> {
  const { format, section, outOf, output: file } = options;
  return inAssignment(command, [course, name], async (site, place, terminal) => {
    const { say, print, printJson, tell } = terminal;
    if (!format && !file && outOf === undefined) {
      const book = readGradebook(site, OPERATOR, place, { section });
      if (options.json) return printJson(bookJson(book, EVERY_ROW, say));
      if (book.lines.length > 0) return print(bookTable(book, say));
      return tell(message(book.students > 0 ? "grades.empty.found" : "grades.empty.students"));
    }
    const { csv } = await gradesCsv(site, OPERATOR, place, {
      format: format ?? "excel",
      section,
      outOf,
      say,
    });
    if (!file) return void process.stdout.write(process.stdout.isTTY ? printable(csv) : csv);
    await writeOutput(terminal, file, Readable.from(csv));
  });
}

function runSources(
  course: string,
  name: string | undefined,
  options: { output?: string; counted?: boolean },
  command: Command,
): Promise<void> {
  return inAssignment(command, [course, name], async (site, place, terminal) => {
    const zip = await sourcesZip(site, OPERATOR, place, { countedOnly: options.counted });
    await writeOutput(terminal, options.output ?? zip.name, zip.stream);
  });
}

function runOverride(this: Command): Promise<void> {
  const [course = "", name = "", username = "", problem = ""] = this.args;
  const {
    points = "",
    reason = "",
    remove,
  } = this.opts<{ points?: string; reason?: string; remove?: boolean }>();
  return inAssignment(this, [course, name], (site, place, { tell }) => {
    overrideGrade(site, OPERATOR, { ...place, username, problem }, remove ? null : { points, reason });
    tell(message(remove ? "grades.override.removed" : "grades.override.saved"));
  });
}

function runRegrade(
  course: string,
  name: string,
  { dryRun }: { dryRun?: boolean },
  command: Command,
): Promise<void> {
  return inAssignment(command, [course, name], (site, place, { print, tell }) => {
    const { changes, pending } = (dryRun ? previewRegrade : regrade)(site, OPERATOR, place);
    const rows = changes.map(({ student, problem, before, after }) => [
      student.username,
      problem.slug,
      `${before} → ${after}`,
    ]);
    if (rows.length > 0) print(tableOf(rows));
    tell(message(dryRun ? "grades.regrade.changes" : "grades.regrade.done", { count: rows.length }));
    if (pending > 0) tell(message("grades.regrade.pending", { count: pending }));
  });
}

export function addGradeCommands(course: Command): void {
  courseCommand(
    course,
    "grades",
    "print a course's or an assignment's grades, or export them as CSV",
    "[assignment]",
  )
    .addOption(new Option("--format <format>", "give CSV for this program").choices(SHEET_FORMATS))
    .option("--section <section>", "only this section's students")
    .option("--out-of <points>", "scale each assignment to these points, for Canvas or Moodle")
    .option("-o, --output <file>", "write the CSV to this file")
    .addOption(
      new Option("--json", "print them as the API gives them").conflicts(["format", "outOf", "output"]),
    )
    .addHelpText("after", "\nExample:\n  assay course grades cs101 --format canvas -o grades.csv")
    .action(runGrades);
  courseCommand(course, "sources", "write what students handed in as a zip", "[assignment]")
    .option("--counted", "only the submissions that count")
    .option("-o, --output <file>", "the zip to write, or - for stdout (default: named after the course)")
    .action(runSources);
  courseCommand(course, "override", "give a student points in place of those earned", "<assignment>")
    .argument("<username>", "the student")
    .argument("<problem>", "the problem")
    .option("--points <points>", "from 0 to the problem's weight")
    .option("--reason <text>", "why; the student sees it")
    .addOption(new Option("--remove", "go back to the points earned").conflicts(["points", "reason"]))
    .action(runOverride);
  courseCommand(course, "regrade", "regrade a closed assignment on the current tests", "<assignment>")
    .option("--dry-run", "only list the grades that would change")
    .action(runRegrade);
}

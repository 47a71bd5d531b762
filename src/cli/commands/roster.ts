import { readFile, writeFile } from "node:fs/promises";
import { type Command, InvalidArgumentError, Option } from "commander";
import { courseSlugFor } from "../../actions/courses/create.js";
import { seatIn } from "../../actions/courses/find.js";
import { setUpFromRoster } from "../../actions/courses/roster/import.js";
import { issueSlips } from "../../actions/courses/roster/slips.js";
import type { Site } from "../../actions/site.js";
import { shipped } from "../../resources/paths.js";
import { rosterJson, slipJson } from "../../resources/roster-json.js";
import { OPERATOR } from "../../rules/accounts/access.js";
import {
  columnChoices,
  faultMessage,
  ROSTER_ENCODINGS,
  ROSTER_FIELDS,
  type RosterEncoding,
} from "../../rules/courses/roster.js";
import { checkedAnswers } from "../../rules/courses/roster-answers.js";
import type { ActivationSlip, RosterReport } from "../../rules/courses/roster-plan.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { inCourse, NAME_HELP } from "../courses.js";
import { printable } from "../printable.js";
import { withSite } from "../site.js";
import { tableOf } from "../table.js";
import { EXIT_NO, readArgumentFile, type Terminal, terminalOf, wholeNumber } from "../terminal.js";

interface Output {
  readonly json?: boolean;
  readonly slips?: string;
  readonly url?: string;
}

interface Options extends Output {
  readonly encoding?: RosterEncoding;
  readonly headerRow?: number;
  readonly columns?: string;
  readonly dryRun?: boolean;
  readonly instructor?: string;
  readonly same?: string;
  readonly different?: string;
}

/** Call it once the codes are printed, so that a file that cannot be written loses none. */
async function saveSlips(
  { say, tell }: Terminal,
  site: Site,
  course: string,
  slips: readonly ActivationSlip[],
  { slips: file, url }: Output,
): Promise<void> {
  if (slips.length === 0) return;
  tell(message("roster.cli.once"));
  if (!file) return;
  const { loadViews } = await import("../../web/views.js");
  const sheet = {
    slips,
    heading: seatIn(site, OPERATOR, course).course.title,
    address: say(
      url
        ? message("roster.slips.goTo", { address: `${url.replace(/\/$/, "")}/activate` })
        : message("roster.slips.goToSignIn"),
    ),
    style: await readFile(shipped("dist", "public", "style.css"), "utf8"),
  };
  const html = loadViews().get("courses/roster/sheet")?.(sheet, { data: { request: { say } } });
  await writeFile(file, html ?? "", { mode: 0o600 });
}

function printReport(terminal: Terminal, report: RosterReport): void {
  const { say, print, tell } = terminal;
  const { students, skipped, missing, notes } = rosterJson(report, say);
  const rows = students.map(({ row, username, name, outcome, code, notes }) => [
    String(row),
    username,
    name ?? "",
    say(message(`roster.outcome.${outcome}`)),
    code ?? notes.join(" "),
  ]);
  if (rows.length > 0) print(tableOf(rows, [0]));
  for (const row of skipped) tell(message("roster.cli.skipped", row));
  for (const { username } of missing) tell(message("roster.cli.missing", { username }));
  for (const note of notes) tell(printable(note));
}

function tellMatches({ say, tell }: Terminal, { matches, imported }: RosterReport): void {
  for (const { known, same, ...values } of matches) {
    const line = message(same ? "roster.matches.same" : "roster.matches.different", values);
    tell(printable([line, ...known].map((part) => say(part)).join(" ")));
  }
  if (!imported && matches.length > 0) tell(message("roster.cli.answer"));
  else if (matches.some(({ same }) => !same)) tell(message("roster.cli.mend"));
}

async function importFile(course: string, file: string, options: Options, command: Command): Promise<void> {
  const terminal = terminalOf(command);
  const choices = { ...options, columns: columnChoices(options.columns) };
  const order = { dryRun: options.dryRun, instructor: options.instructor, ...checkedAnswers(options) };
  const { readRoster } = await import("../../rosters/read.js");
  const roster = await readRoster(await readArgumentFile(file), choices).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    return { entries: [], skipped: [], notes: [], faults: [{ reason: error.reason }] };
  });
  await withSite(terminal.dataFolder, async (site) => {
    const slug = await courseSlugFor(site, course);
    const report = setUpFromRoster(site, OPERATOR, { slug, title: course }, roster, order);
    const refused = report.faults.length > 0;
    if (options.json) terminal.printJson(rosterJson(report, terminal.say));
    else if (!refused) printReport(terminal, report);
    tellMatches(terminal, report);
    for (const fault of report.faults) terminal.tell(printable(terminal.say(faultMessage(fault))));
    if (report.faults.some(({ reason }) => reason.key === "roster.error.encoding"))
      terminal.tell(message("roster.cli.encoding"));
    else if ("layout" in roster && roster.layout.faults.length > 0)
      terminal.tell(message("roster.cli.columns"));
    if (refused) process.exitCode = EXIT_NO;
    terminal.tell(report.imported ? message("roster.done", report.counts) : message("roster.cli.nothing"));
    await saveSlips(terminal, site, slug, report.slips, options);
  });
}

function withOutputOptions(command: Command): Command {
  return command
    .option("--slips <file>", "also write the new activation codes as an HTML page of slips to print")
    .option("--url <address>", "the site's address, for the slips")
    .option("--json", "print JSON");
}

export function register(roster: Command): void {
  withOutputOptions(roster.command("import"))
    .description("enrol everyone in a CSV, TSV or .xlsx file, or nobody if a row is refused")
    .argument("<course>", `${NAME_HELP}; a new one is created`)
    .argument("<file>", "the class list; - is stdin")
    .option("--dry-run", "only show what would happen")
    .addOption(
      new Option("--encoding <name>", `of a text file: ${ROSTER_ENCODINGS.join(", ")}`).argParser((typed) => {
        const encoding = ROSTER_ENCODINGS.find((name) => name === typed.toLowerCase());
        if (encoding) return encoding;
        throw new InvalidArgumentError(`It must be one of ${ROSTER_ENCODINGS.join(", ")}.`);
      }),
    )
    .option("--columns <pairs>", `such as number=A,name=C; the fields are ${ROSTER_FIELDS.join(", ")}`)
    .option("--header-row <n>", "the header's row; 0 if there is none", wholeNumber)
    .option("--same <rows>", "these rows are the owners of the accounts that they match, such as 2,5 or all")
    .option("--different <rows>", "these rows are not, and get their own accounts")
    .option("--instructor <name>", "make this account an instructor of the course")
    .action(importFile);

  withOutputOptions(roster.command("slips"))
    .description("issue new activation codes; earlier ones stop working")
    .argument("<course>", NAME_HELP)
    .argument("[name]", "one student's username; without it, everyone who is not yet activated")
    .action((course: string, name: string | undefined, output: Output, command: Command) =>
      inCourse(command, course, (site, { slug }, terminal) => {
        const slips = issueSlips(site, OPERATOR, slug, name);
        if (output.json) terminal.printJson({ slips: slips.map(slipJson) });
        else terminal.print(tableOf(slips.map((slip) => [slip.username, slip.name ?? "", slip.code])));
        return saveSlips(terminal, site, slug, slips, output);
      }),
    );
}

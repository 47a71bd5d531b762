import { type Command, Option } from "commander";
import { managedContest, visitOf } from "../../../actions/contests/find.js";
import { type ContestChange, changeContest, createContest } from "../../../actions/contests/lifecycle.js";
import { listContests } from "../../../actions/contests/list.js";
import { warningsOf } from "../../../actions/contests/warnings.js";
import type { Site } from "../../../actions/site.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { type Contest, type ContestSettings, ENTRIES } from "../../../rules/contests/contest.js";
import { SCORINGS } from "../../../rules/contests/formats/index.js";
import { message } from "../../../rules/message.js";
import { WAYS } from "../../../rules/submissions/work.js";
import { announcedTime } from "../../../rules/times.js";
import type * as Shapes from "../../../web/api/contests/setup.js";
import { withExistingSite } from "../../existing-site.js";
import { addHelpOptions, type HelpOptions, helpOf, NONE, tellWarnings } from "../../settings.js";
import { EVERY_ROW, printTable } from "../../table.js";
import { commaList, type JsonOption, readArgumentText, terminalOf, wholeNumber } from "../../terminal.js";
import { buildNamed } from "../../unbuilt.js";

type Plain =
  "title" | "about" | "scoring" | "timeZone" | "entry" | "entryCode" | "teamSize" | "ways" | "practice";

interface Options
  extends HelpOptions,
    JsonOption,
    Partial<Pick<ContestSettings, Plain | "languages" | "penaltyMinutes">> {
  readonly start?: string;
  readonly end?: string;
  readonly freeze?: string;
  readonly problems?: string[];
  readonly confirm?: boolean;
  readonly reveal?: boolean;
}

// Loaded only for --json, since it brings the web's libraries with it.
const apiShapes = (): Promise<typeof Shapes> => import("../../../web/api/contests/setup.js");

async function changeOf(options: Options): Promise<ContestChange> {
  const { about, freeze, languages } = options;
  return {
    ...options,
    confirm: options.confirm ?? options.reveal,
    about: about && (await readArgumentText(about)),
    startsAt: options.start,
    endsAt: options.end,
    freezesAt: freeze === NONE ? null : freeze,
    entry: options.entry ?? (options.entryCode ? "code" : undefined),
    languages: String(languages) === "all" ? null : languages,
    help: helpOf(options),
    problems: options.problems?.map((text) => {
      const [slug = "", label] = text.split("=").reverse();
      return { slug, label };
    }),
  };
}

async function save(
  command: Command,
  doneKey: string,
  store: (site: Site, change: ContestChange) => Promise<Contest>,
): Promise<void> {
  const terminal = terminalOf(command);
  const options = command.opts<Options>();
  const change = await changeOf(options);
  await withExistingSite(terminal.dataFolder, async (site) => {
    await buildNamed(terminal, site, change.problems);
    const contest = await store(site, change);
    if (options.json) {
      const { contestJson } = await apiShapes();
      return terminal.printJson(
        await contestJson(site, OPERATOR, terminal.say, visitOf(site, OPERATOR, contest)),
      );
    }
    const [start = "", end = ""] = [contest.startsAt, contest.endsAt].map((time) =>
      announcedTime(time, contest.timeZone),
    );
    terminal.print(message(doneKey, { slug: contest.slug, start, end }));
    if (contest.entry === "code")
      terminal.print(message("contestSetup.cli.code", { code: contest.entryCode }));
    tellWarnings(terminal, await warningsOf(site, contest));
  });
}

function create(slug: string, _options: Options, command: Command): Promise<void> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return save(command, "contestSetup.cli.created", (site, change) =>
    createContest(site, OPERATOR, { title: slug, timeZone, ...change, slug }),
  );
}

function set(slug: string, _options: Options, command: Command): Promise<void> {
  return save(command, "cli.contest.saved", (site, change) => {
    const { timeZone } = managedContest(site, OPERATOR, slug).contest;
    return changeContest(site, OPERATOR, slug, { timeZone, ...change });
  });
}

function list({ json }: JsonOption, command: Command): Promise<void> {
  const terminal = terminalOf(command);
  return withExistingSite(terminal.dataFolder, async (site) => {
    const { rows } = listContests(site, OPERATOR, EVERY_ROW);
    if (json) return terminal.printJson({ contests: rows.map((await apiShapes()).contestSummaryJson) });
    if (rows.length === 0) return terminal.tell(message("contestSetup.cli.none"));
    printTable(
      terminal,
      ["slug", "phase", "scoring", "startsAt", "endsAt", "title"].map(
        (field) => `contestSetup.field.${field}`,
      ),
      rows.map(({ phase, contest: { slug, scoring, startsAt, endsAt, timeZone, title } }) => [
        slug,
        message(`contestSetup.phase.${phase}`),
        scoring,
        announcedTime(startsAt, timeZone),
        announcedTime(endsAt, timeZone),
        title,
      ]),
    );
  });
}

function withSettings(command: Command, { isNew }: { isNew: boolean }): Command {
  const usually = (value: string): string => (isNew ? ` (default: ${value})` : "");
  command
    .addOption(new Option("--start <time>", 'such as "2027-03-01 09:00"').makeOptionMandatory(isNew))
    .addOption(new Option("--end <time>", "when it ends").makeOptionMandatory(isNew))
    .option("--freeze <time>", "when the public standings stop changing, or none")
    .option("--time-zone <name>", `of times without an offset${usually("this machine's")}`)
    .option("--problems <slugs>", "in order, separated by commas; X=slug sets a letter", commaList)
    .option("--title <text>", `its title${usually("the slug")}`)
    .option("--about <file>", "its description, in Markdown")
    .addOption(new Option("--scoring <format>", `how it is ranked${usually("icpc")}`).choices(SCORINGS))
    .option("--penalty-minutes <n>", `for each rejected try${usually("20")}`, wholeNumber)
    .addOption(new Option("--entry <how>", `who may join${usually("open")}`).choices(ENTRIES))
    .option("--entry-code <text>", "what contestants type to join")
    .option("--team-size <n>", `the most members of a team${usually("1")}`, wholeNumber)
    .addOption(new Option("--ways <kind>", `what may be submitted${usually("program")}`).choices(WAYS))
    .option("--languages <ids>", "the only ones allowed, separated by commas, or all", commaList)
    .option("--practice", `open its unpublished problems afterwards${usually("yes")}`)
    .option("--no-practice", "keep them closed")
    .option("--confirm", "go ahead even if it shows drafts or hidden results, or upsets a running contest");
  return addHelpOptions(command).option("--json", "print it as the API gives it");
}

export function addContestSetup(contest: Command): void {
  withSettings(contest.command("create"), { isNew: true })
    .description("create a contest")
    .argument("<slug>", "its short name, for addresses")
    .action(create);
  withSettings(contest.command("set"), { isNew: false })
    .description("change a contest; what is left out stays as it is")
    .argument("<slug>", "the contest")
    .option("--reveal", "the same as --confirm")
    .addHelpText("after", '\nExample:\n  assay contest set spring --end "2027-03-01 12:30" --freeze none')
    .action(set);
  contest
    .command("list")
    .description("print the contests: running, then upcoming, then past")
    .option("--json", "print them as the API gives them")
    .action(list);
}

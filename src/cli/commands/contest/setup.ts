import { type Command, Option } from "commander";
import { visitOf } from "../../../actions/contests/find.js";
import { createContest } from "../../../actions/contests/lifecycle.js";
import { listContests } from "../../../actions/contests/list.js";
import { warningsOf } from "../../../actions/contests/warnings.js";
import { withoutBom } from "../../../files/text.js";
import { OPERATOR } from "../../../rules/access.js";
import { type ContestSettings, ENTRIES, SCORINGS } from "../../../rules/contests/contest.js";
import { HELP_KINDS } from "../../../rules/help.js";
import { message } from "../../../rules/message.js";
import { announcedTime } from "../../../rules/times.js";
import { WAYS } from "../../../rules/work.js";
import type * as Shapes from "../../../web/api/contests/setup.js";
import { withExistingSite } from "../../existing-site.js";
import { printable } from "../../printable.js";
import { tableOf } from "../../table.js";
import { commaList, readArgumentFile, terminalOf, wholeNumber } from "../../terminal.js";

type Plain =
  "title" | "about" | "scoring" | "timeZone" | "entry" | "entryCode" | "teamSize" | "ways" | "practice";

interface CreateOptions extends Partial<Pick<ContestSettings, Plain | "languages" | "penaltyMinutes">> {
  readonly start: string;
  readonly end: string;
  readonly freeze?: string;
  readonly problems?: string[];
  readonly allow?: string[];
  readonly json?: boolean;
}

// Loaded only for --json, since it brings the web's libraries with it.
const apiShapes = (): Promise<typeof Shapes> => import("../../../web/api/contests/setup.js");

async function create(slug: string, options: CreateOptions, command: Command): Promise<void> {
  const terminal = terminalOf(command);
  const about = options.about && withoutBom(await readArgumentFile(options.about)).toString();
  await withExistingSite(terminal.dataFolder, async (site) => {
    const contest = await createContest(site, OPERATOR, {
      ...options,
      slug,
      about,
      title: options.title ?? slug,
      startsAt: options.start,
      endsAt: options.end,
      freezesAt: options.freeze,
      entry: options.entry ?? (options.entryCode ? "code" : "open"),
      help: Object.fromEntries((options.allow ?? []).map((kind) => [kind, true])),
      problems: options.problems?.map((text) => {
        const [name = "", label] = text.split("=").reverse();
        return { slug: name, label };
      }),
    });
    if (options.json) {
      const { contestJson } = await apiShapes();
      return terminal.printJson(contestJson(site, OPERATOR, terminal.say, visitOf(site, OPERATOR, contest)));
    }
    const [start = "", end = ""] = [contest.startsAt, contest.endsAt].map((time) =>
      announcedTime(time, contest.timeZone),
    );
    terminal.print(message("contestSetup.cli.created", { slug: contest.slug, start, end }));
    if (contest.entry === "code")
      terminal.print(message("contestSetup.cli.code", { code: contest.entryCode }));
    for (const { text } of warningsOf(site, contest))
      terminal.tell(printable(terminal.say(message("contestSetup.cli.warning", { text }))));
  });
}

export function addCreate(contest: Command): void {
  contest
    .command("create")
    .description("create a contest")
    .argument("<slug>", "its short name, for addresses")
    .requiredOption("--start <time>", 'such as "2027-03-01 09:00"')
    .requiredOption("--end <time>", "when it ends")
    .option("--freeze <time>", "when the public standings stop changing")
    .option(
      "--time-zone <name>",
      "of times without an offset",
      Intl.DateTimeFormat().resolvedOptions().timeZone,
    )
    .option("--problems <slugs>", "in order, separated by commas; X=slug sets a letter", commaList)
    .option("--title <text>", "by default, the slug")
    .option("--about <file>", "its description, in Markdown")
    .addOption(new Option("--scoring <format>", "how it is ranked").choices(SCORINGS).default("icpc"))
    .option("--penalty-minutes <n>", "for each rejected try (default: 20)", wholeNumber)
    .addOption(new Option("--entry <how>", "who may join (default: open)").choices(ENTRIES))
    .option("--entry-code <text>", "what contestants type to join")
    .option("--team-size <n>", "the most members of a team (default: 1)", wholeNumber)
    .addOption(new Option("--ways <kind>", "what may be submitted").choices(WAYS).default("program"))
    .option("--languages <ids>", "the only ones allowed, separated by commas", commaList)
    .addOption(new Option("--allow <help...>", "kinds of help to switch on").choices(HELP_KINDS))
    .option("--no-practice", "keep its unpublished problems closed afterwards")
    .option("--json", "print it as the API gives it")
    .action(create);
}

export function addList(contest: Command): void {
  contest
    .command("list")
    .description("print the contests: running, then upcoming, then past")
    .option("--json", "print them as the API gives them")
    .action(({ json }: { json?: boolean }, command: Command) => {
      const terminal = terminalOf(command);
      return withExistingSite(terminal.dataFolder, async (site) => {
        const { rows } = listContests(site, OPERATOR, { page: 1, limit: Number.MAX_SAFE_INTEGER });
        if (json) return terminal.printJson({ contests: rows.map((await apiShapes()).contestSummaryJson) });
        if (rows.length === 0) return terminal.tell(message("contestSetup.cli.none"));
        const lines = rows.map(({ phase, contest: { slug, scoring, startsAt, endsAt, timeZone, title } }) => [
          slug,
          terminal.say(message(`contestSetup.phase.${phase}`)),
          scoring,
          announcedTime(startsAt, timeZone),
          announcedTime(endsAt, timeZone),
          printable(title),
        ]);
        const heading = ["slug", "phase", "scoring", "startsAt", "endsAt", "title"].map((name) =>
          terminal.say(message(`contestSetup.field.${name}`)),
        );
        terminal.print(tableOf([heading, ...lines], []));
      });
    });
}

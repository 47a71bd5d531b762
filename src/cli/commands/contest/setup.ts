import type { Command } from "commander";
import { managedContest } from "../../../actions/contests/find.js";
import { contestJson, contestSummaryJson } from "../../../actions/contests/json.js";
import { type ContestChange, changeContest, createContest } from "../../../actions/contests/lifecycle.js";
import { listContests } from "../../../actions/contests/list.js";
import { warningsOf } from "../../../actions/contests/warnings.js";
import type { Site } from "../../../actions/site.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { type Contest, contestSettings } from "../../../rules/contests/contest.js";
import { message } from "../../../rules/message.js";
import { EVERY_ROW } from "../../../rules/paging.js";
import { announcedTime } from "../../../rules/times.js";
import { withExistingSite } from "../../existing-site.js";
import { addFlags, changeOfFlags, tellWarnings } from "../../settings.js";
import { printList } from "../../table.js";
import { commaList, type JsonOption } from "../../terminal.js";
import { buildNamed } from "../../unbuilt.js";

interface Options extends JsonOption {
  readonly problems?: string[];
  readonly confirm?: boolean;
  readonly reveal?: boolean;
}

async function changeOf(command: Command): Promise<ContestChange> {
  const options = command.opts<Options>();
  const change = await changeOfFlags(contestSettings, command);
  return {
    ...change,
    confirm: options.confirm ?? options.reveal,
    entry: change.entry ?? (change.entryCode ? "code" : undefined),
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
  const change = await changeOf(command);
  await withExistingSite(command, async (site, terminal) => {
    await buildNamed(terminal, site, change.problems);
    const contest = await store(site, change);
    if (command.opts<Options>().json)
      return terminal.printJson(await contestJson(site, OPERATOR, terminal.say, contest));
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
  return withExistingSite(command, async (site, terminal) => {
    const { rows } = listContests(site, OPERATOR, EVERY_ROW);
    if (json) return terminal.printJson({ contests: rows.map(contestSummaryJson) });
    printList(
      terminal,
      {
        area: "contestSetup.field",
        columns: ["slug", "phase", "scoring", "startsAt", "endsAt", "title"],
        empty: "contestSetup.cli.none",
      },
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

function withSettings(command: Command, creating?: { needs: string[] }): Command {
  command.option("--problems <slugs>", "in order, separated by commas; X=slug sets a letter", commaList);
  return addFlags(command, contestSettings, creating)
    .option("--no-practice", "keep them closed")
    .option("--confirm", "go ahead even if it shows drafts or hidden results, or upsets a running contest")
    .option("--json", "print it as the API gives it");
}

export function addContestSetup(contest: Command): void {
  withSettings(contest.command("create"), { needs: ["startsAt", "endsAt"] })
    .description("create a contest")
    .argument("<slug>", "its short name, for addresses")
    .action(create);
  withSettings(contest.command("set"))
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

import type { Command } from "commander";
import { exportFeed } from "../../../actions/contests/feed-export.js";
import { importFeed, summaryOfFeed } from "../../../actions/contests/feed-import.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { closestLocale } from "../../../rules/message.js";
import { contestCommand } from "../../contests.js";
import { withExistingSite } from "../../existing-site.js";
import { printable } from "../../printable.js";
import { withSite } from "../../site.js";
import { terminalOf } from "../../terminal.js";
import { buildNamed } from "../../unbuilt.js";
import { writeOutput } from "../../write-whole.js";

interface ImportOptions {
  readonly slug: string;
  readonly problem?: string[];
  readonly confirm?: boolean;
  readonly json?: boolean;
}

async function runImport(
  path: string,
  { slug, problem, confirm, json }: ImportOptions,
  command: Command,
): Promise<void> {
  const terminal = terminalOf(command);
  const { dataFolder, say, print, printJson, tell } = terminal;
  const request = { feed: path === "-" ? process.stdin : path, slug, problems: problem, confirm };
  const report = await withSite(dataFolder, async (site) => {
    await buildNamed(
      terminal,
      site,
      problem?.map((pair) => ({ slug: pair.slice(pair.indexOf("=") + 1) })),
    );
    return importFeed(site, OPERATOR, request);
  });
  if (json) return printJson({ ...report, notes: report.notes.map(say) });
  print(printable(say(summaryOfFeed(report))));
  for (const note of report.notes) tell(note);
}

function runExport(slug: string, file: string, _options: object, command: Command): Promise<void> {
  const locale = closestLocale([Intl.DateTimeFormat().resolvedOptions().locale]);
  return withExistingSite(command, async (site, terminal) => {
    const { stream, warnings } = await exportFeed(site, OPERATOR, slug, locale);
    for (const warning of warnings) terminal.tell(warning);
    await writeOutput(terminal, file, stream);
  });
}

export function addFeedCommands(contest: Command): void {
  contest
    .command("import")
    .description("load a past contest from a CLICS event feed, or refresh one")
    .argument("<feed>", "the event feed, one JSON object a line; - is stdin")
    .requiredOption("--slug <slug>", "the name in the contest's address")
    .option(
      "--problem <label=slug>",
      "attach a problem of this site; may be repeated",
      (pair: string, pairs: string[] = []) => [...pairs, pair],
    )
    .option("--confirm", "go ahead even if it shows drafts or hidden results")
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      "\nExample:\n  assay contest import event-feed.ndjson --slug finals --problem A=two-coins",
    )
    .action(runImport);
  contestCommand(
    contest,
    "export",
    "write a contest as a CLICS event feed, for the ICPC Resolver or another site",
  )
    .argument("<file>", "the file to write, which replaces one of that name; - is stdout")
    .addHelpText("after", "\nExample:\n  assay contest export finals event-feed.ndjson")
    .action(runExport);
}

import { type Command, Option } from "commander";
import { readStandings, type Standings } from "../../../actions/contests/standings.js";
import { standingsCsv } from "../../../actions/contests/standings-csv.js";
import type { Say } from "../../../resources/catalogue.js";
import { problemJson, rowJson } from "../../../resources/standings-json.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { FORMATS } from "../../../rules/contests/formats/index.js";
import { message } from "../../../rules/message.js";
import { EVERY_ROW } from "../../../rules/paging.js";
import { contestCommand } from "../../contests.js";
import { withExistingSite } from "../../existing-site.js";
import { printable } from "../../printable.js";
import { tableOf } from "../../table.js";

interface Options {
  readonly csv?: boolean;
  readonly realNames?: boolean;
  readonly json?: boolean;
  readonly public?: boolean;
}

const TOTALS = { solved: ["solved", "penalty"], score: ["score"] } as const;

function standingsTable({ visit, rows }: Standings, say: Say): string {
  const totals = TOTALS[FORMATS[visit.contest.scoring].ranksBy];
  const heading = ["rank", "name", ...totals].map((column) => say(message(`board.${column}`)));
  const lines = rows.map((row) => [
    String(row.rank ?? say(message(row.virtual ? "board.virtual" : "board.guest"))),
    printable(row.name),
    ...totals.map((total) => String(row[total])),
  ]);
  return tableOf([heading, ...lines], [0, 2, 3]);
}

export function addStandings(contest: Command): void {
  contestCommand(contest, "standings", "print a contest's standings, with the results that a freeze hides")
    .option("--public", "print only what a visitor sees")
    .addOption(new Option("--csv", "print CSV, with each problem's columns").conflicts("json"))
    .addOption(
      new Option("--real-names", "print CSV that ends with real names and student numbers")
        .implies({ csv: true })
        .conflicts(["json", "public"]),
    )
    .option("--json", "print JSON, with each problem's cell")
    .action(async (slug: string, options: Options, command: Command) => {
      const view = { asPublic: options.public, realNames: options.realNames };
      await withExistingSite(command, async (site, terminal) => {
        if (options.csv)
          return terminal.print(printable(await standingsCsv(site, OPERATOR, slug, view)).slice(0, -1));
        const standings = readStandings(site, OPERATOR, slug, { ...EVERY_ROW, ...view });
        const { problems, rows } = standings;
        if (options.json)
          terminal.printJson({ problems: problems.map(problemJson), rows: rows.map(rowJson) });
        else if (rows.length === 0) terminal.tell(message("board.empty"));
        else terminal.print(standingsTable(standings, terminal.say));
      });
    });
}

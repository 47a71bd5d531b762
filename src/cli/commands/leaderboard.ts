import type { Command } from "commander";
import { deriveAllWithholding } from "../../actions/contests/withholding.js";
import { type Leaderboard, readLeaderboard } from "../../actions/submissions/leaderboard.js";
import { OPERATOR } from "../../rules/accounts/access.js";
import { message } from "../../rules/message.js";
import { withExistingSite } from "../existing-site.js";
import { EVERY_ROW, printTable } from "../table.js";
import { type Terminal, terminalOf } from "../terminal.js";

function printStandings(terminal: Terminal, rows: Leaderboard["rows"]): void {
  printTable(
    terminal,
    ["rank", "user", "solved", "score"].map((column) => `leaderboard.${column}`),
    rows.map(({ rank, user, solved, score }) => [rank, user, solved, Number(score.toFixed(2))].map(String)),
    [0, 2, 3],
  );
}

export function register(program: Command): void {
  program
    .command("leaderboard")
    .description("print every ranked student, best first")
    .option("--json", "print JSON, with the score on each problem")
    .action(async (options: { json?: boolean }, command: Command) => {
      const terminal = terminalOf(command);
      await withExistingSite(terminal.dataFolder, (site) => {
        // A contest may have ended while no server was running.
        deriveAllWithholding(site);
        const { rows } = readLeaderboard(site, OPERATOR, EVERY_ROW);
        if (options.json) terminal.printJson({ rows });
        else if (rows.length === 0) terminal.tell(message("leaderboard.empty"));
        else printStandings(terminal, rows);
      });
    });
}

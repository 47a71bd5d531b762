import type { Command } from "commander";
import { deriveAllWithholding } from "../../actions/contests/withholding.js";
import { type Board, readLeaderboard } from "../../actions/leaderboard.js";
import type { Say } from "../../resources/catalogue.js";
import { OPERATOR } from "../../rules/access.js";
import { message } from "../../rules/message.js";
import { withExistingSite } from "../existing-site.js";
import { tableOf } from "../table.js";
import { terminalOf } from "../terminal.js";

const EVERYONE = { page: 1, limit: Number.MAX_SAFE_INTEGER };

function standingsTable(rows: Board["rows"], say: Say): string {
  const heading = ["rank", "user", "solved", "score"].map((column) => say(message(`leaderboard.${column}`)));
  const lines = rows.map(({ rank, user, solved, score }) =>
    [rank, user, solved, Number(score.toFixed(2))].map(String),
  );
  return tableOf([heading, ...lines], [0, 2, 3]);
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
        const { rows } = readLeaderboard(site, OPERATOR, EVERYONE);
        if (options.json) terminal.printJson({ rows });
        else if (rows.length === 0) terminal.tell(message("leaderboard.empty"));
        else terminal.print(standingsTable(rows, terminal.say));
      });
    });
}

import type { Command } from "commander";
import { deriveAllWithholding } from "../../actions/contests/withholding.js";
import { readLeaderboard } from "../../actions/submissions/leaderboard.js";
import { OPERATOR } from "../../rules/accounts/access.js";
import { EVERY_ROW } from "../../rules/paging.js";
import { withExistingSite } from "../existing-site.js";
import { printList } from "../table.js";

export function register(command: Command): void {
  command
    .option("--json", "print JSON, with the score on each problem")
    .action((options: { json?: boolean }) =>
      withExistingSite(command, (site, terminal) => {
        // A contest may have ended while no server was running.
        deriveAllWithholding(site);
        const { rows } = readLeaderboard(site, OPERATOR, EVERY_ROW);
        if (options.json) return terminal.printJson({ rows });
        printList(
          terminal,
          { area: "leaderboard", columns: ["rank", "user", "solved", "score"], empty: "leaderboard.empty" },
          rows.map(({ rank, user, solved, score }) =>
            [rank, user, solved, Number(score.toFixed(2))].map(String),
          ),
          [0, 2, 3],
        );
      }),
    );
}

import type { Command } from "commander";
import stringWidth from "string-width";
import { readLeaderboard, type Standing } from "../../actions/leaderboard.js";
import type { Say } from "../../resources/catalogue.js";
import { OPERATOR } from "../../rules/access.js";
import { message } from "../../rules/message.js";
import { withExistingSite } from "../existing-site.js";
import { terminalOf } from "../terminal.js";

const EVERYONE = { page: 1, limit: Number.MAX_SAFE_INTEGER };
const COLUMNS = ["rank", "user", "solved", "score"] as const;

/** Pads by width on the screen, where a Chinese character takes two places. */
function tableOf(rows: Standing[], say: Say): string {
  const columns = COLUMNS.map((column) => {
    const texts = [
      say(message(`leaderboard.${column}`)),
      ...rows.map((row) => String(column === "score" ? Number(row.score.toFixed(2)) : row[column])),
    ];
    const width = texts.reduce((widest, text) => Math.max(widest, stringWidth(text)), 0);
    return texts.map((text) => {
      const padding = " ".repeat(width - stringWidth(text));
      return column === "user" ? text + padding : padding + text;
    });
  });
  const lineAt = (index: number): string => columns.map((texts) => texts[index]).join("  ");
  return Array.from({ length: rows.length + 1 }, (_, index) => lineAt(index)).join("\n");
}

export function register(program: Command): void {
  program
    .command("leaderboard")
    .description("print every ranked student, best first")
    .option("--json", "print JSON, with the score on each problem")
    .action(async (options: { json?: boolean }, command: Command) => {
      const terminal = terminalOf(command);
      await withExistingSite(terminal.dataFolder, (site) => {
        const { rows } = readLeaderboard(site, OPERATOR, EVERYONE);
        if (options.json) terminal.printJson({ rows });
        else if (rows.length === 0) terminal.tell(message("leaderboard.empty"));
        else terminal.print(tableOf(rows, terminal.say));
      });
    });
}

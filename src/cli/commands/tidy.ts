import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { tidy } from "../../actions/operations/tidying/tidy.js";
import type { Say } from "../../resources/catalogue.js";
import { DATABASE_FILE } from "../../resources/data-folder.js";
import { OPERATOR } from "../../rules/accounts/access.js";
import { MIB } from "../../rules/limits.js";
import { message } from "../../rules/message.js";
import { type Amount, LITTER, type TidyOutcome } from "../../rules/operations/tidying.js";
import { Refusal } from "../../rules/refusal.js";
import { userCacheFolder } from "../cache.js";
import { withSite } from "../site.js";
import { tableOf } from "../table.js";
import { terminalOf } from "../terminal.js";

function amountsTable(outcome: TidyOutcome, say: Say): string {
  const row = (key: string, { files, bytes }: Amount): string[] => [
    say(message(key)),
    String(files),
    (bytes / MIB).toFixed(1),
  ];
  const heading = [
    say(message(outcome.dryRun ? "tidy.wouldRemove" : "tidy.removed")),
    say(message("tidy.files")),
    "MiB",
  ];
  const found = LITTER.filter((kind) => outcome.kinds[kind].files > 0);
  return tableOf(
    [
      heading,
      ...found.map((kind) => row(`tidy.kind.${kind}`, outcome.kinds[kind])),
      row("tidy.total", outcome),
    ],
    [1, 2],
  );
}

export function register(command: Command): void {
  command
    .option("--dry-run", "only count them")
    .option("--json", "print JSON")
    .action(async ({ dryRun, json }: { dryRun?: boolean; json?: boolean }) => {
      const terminal = terminalOf(command);
      const folder = terminal.dataFolder;
      // A new, empty database would refer to none of the files.
      if (!existsSync(join(folder, DATABASE_FILE)))
        throw new Refusal("not_found", "account.cli.noSite", { folder });
      const outcome = await withSite(folder, (site) =>
        tidy(site, OPERATOR, { dryRun, userCache: userCacheFolder() }),
      );
      if (json) terminal.printJson(outcome);
      else
        terminal.print(outcome.files === 0 ? message("tidy.nothing") : amountsTable(outcome, terminal.say));
    });
}

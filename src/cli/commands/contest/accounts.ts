import type { Command } from "commander";
import { DEFAULT_PREFIX, generateAccounts } from "../../../actions/contests/people/accounts.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { message } from "../../../rules/message.js";
import { contestCommand } from "../../contests.js";
import { withExistingSite } from "../../existing-site.js";
import { readArgumentText, wholeNumber } from "../../terminal.js";

interface Options {
  readonly prefix: string;
  readonly count?: number;
  readonly teams?: string;
  readonly json?: boolean;
}

export function addAccounts(contest: Command): void {
  contestCommand(
    contest,
    "accounts",
    "generate accounts, enter them, and print each username, password and team, separated by tabs",
  )
    .option("--count <n>", "how many", wholeNumber)
    .option("--teams <file>", "instead, one for each team named on a line of this file; - is stdin")
    .option("--prefix <text>", "what the usernames start with", DEFAULT_PREFIX)
    .option("--json", "print JSON")
    .action(async (slug: string, { prefix, count, teams: file, json }: Options, command: Command) => {
      const teams = file && (await readArgumentText(file));
      await withExistingSite(command, async (site, terminal) => {
        const accounts = await generateAccounts(site, OPERATOR, slug, { prefix, count, teams });
        if (json) return terminal.printJson({ accounts });
        for (const { username, password, name } of accounts)
          terminal.print([username, password, name].filter(Boolean).join("\t"));
        terminal.tell(message("people.accounts.once", { count: accounts.length }));
      });
    });
}

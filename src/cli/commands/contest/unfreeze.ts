import type { Command } from "commander";
import { unfreeze } from "../../../actions/contests/thaw.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { message } from "../../../rules/message.js";
import { withExistingSite } from "../../existing-site.js";
import { terminalOf } from "../../terminal.js";

export function addUnfreeze(contest: Command): void {
  contest
    .command("unfreeze")
    .description("make every result of a contest that is over public")
    .argument("<slug>", "the contest")
    .action(async (slug: string, _options: object, command: Command) => {
      const terminal = terminalOf(command);
      await withExistingSite(terminal.dataFolder, (site) => void unfreeze(site, OPERATOR, slug));
      terminal.tell(message("standings.unfreeze.done"));
    });
}

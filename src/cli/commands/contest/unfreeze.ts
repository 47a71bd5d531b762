import type { Command } from "commander";
import { unfreeze } from "../../../actions/contests/thaw.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { message } from "../../../rules/message.js";
import { contestCommand } from "../../contests.js";
import { withExistingSite } from "../../existing-site.js";

export function addUnfreeze(contest: Command): void {
  contestCommand(contest, "unfreeze", "make every result of a contest that is over public").action(
    (slug: string, _options: object, command: Command) =>
      withExistingSite(command, (site, { tell }) => {
        unfreeze(site, OPERATOR, slug);
        tell(message("standings.unfreeze.done"));
      }),
  );
}

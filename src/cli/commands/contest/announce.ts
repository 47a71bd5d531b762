import type { Command } from "commander";
import { announce } from "../../../actions/contests/clarifications.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { message } from "../../../rules/message.js";
import { contestCommand } from "../../contests.js";
import { withExistingSite } from "../../existing-site.js";

export function addAnnounce(contest: Command): void {
  contestCommand(contest, "announce", "announce something to every participant")
    .argument("<text>", "what to say, as plain text")
    .option("--problem <label>", "the problem that it is about, such as A")
    .action((slug: string, text: string, { problem }: { problem?: string }, command: Command) =>
      withExistingSite(command, (site, terminal) => {
        announce(site, OPERATOR, slug, { text, problem });
        terminal.print(message("clarification.announce.done"));
      }),
    );
}

import type { Command } from "commander";
import { announce } from "../../../actions/contests/clarifications.js";
import { OPERATOR } from "../../../rules/accounts/access.js";
import { message } from "../../../rules/message.js";
import { withExistingSite } from "../../existing-site.js";
import { terminalOf } from "../../terminal.js";

export function addAnnounce(contest: Command): void {
  contest
    .command("announce")
    .description("announce something to every participant")
    .argument("<slug>", "the contest")
    .argument("<text>", "what to say, as plain text")
    .option("--problem <label>", "the problem that it is about, such as A")
    .action((slug: string, text: string, { problem }: { problem?: string }, command: Command) => {
      const terminal = terminalOf(command);
      return withExistingSite(terminal.dataFolder, (site) => {
        announce(site, OPERATOR, slug, { text, problem });
        terminal.print(message("clarification.announce.done"));
      });
    });
}

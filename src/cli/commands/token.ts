import type { Command } from "commander";
import { createToken, listTokens, revokeToken } from "../../actions/tokens.js";
import { OPERATOR } from "../../rules/access.js";
import { message } from "../../rules/message.js";
import { withExistingSite } from "../existing-site.js";
import { terminalOf, wholeNumber } from "../terminal.js";

export function register(program: Command): void {
  const token = program.command("token").description("make, list and revoke API tokens");

  token
    .command("create")
    .description("print a new API token for an account")
    .argument("<name>", "its username")
    .option("--label <text>", "what the token is for", "")
    .action((username: string, { label }: { label: string }, command: Command) => {
      const terminal = terminalOf(command);
      return withExistingSite(terminal.dataFolder, (site) =>
        terminal.print(createToken(site, OPERATOR, { username, label }).token),
      );
    });

  token
    .command("list")
    .description("print the id, date and label of an account's tokens, separated by tabs")
    .argument("<name>", "its username")
    .action((username: string, _options: object, command: Command) => {
      const terminal = terminalOf(command);
      return withExistingSite(terminal.dataFolder, (site) => {
        for (const { id, createdAt, label } of listTokens(site, OPERATOR, username)) {
          terminal.print([id, new Date(createdAt).toISOString(), label].join("\t"));
        }
      });
    });

  token
    .command("revoke")
    .description("stop a token from working")
    .argument("<id>", "as `token list` prints it", wholeNumber)
    .action(async (id: number, _options: object, command: Command) => {
      const terminal = terminalOf(command);
      await withExistingSite(terminal.dataFolder, (site) => revokeToken(site, OPERATOR, id));
      terminal.tell(message("account.tokens.revoked"));
    });
}

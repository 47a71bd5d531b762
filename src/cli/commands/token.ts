import type { Command } from "commander";
import { createToken, listTokens, revokeToken } from "../../actions/accounts/tokens.js";
import {
  createWorkerToken,
  listWorkerTokens,
  revokeWorkerToken,
} from "../../actions/judging/workers/access.js";
import { OPERATOR } from "../../rules/accounts/access.js";
import { message } from "../../rules/message.js";
import { withExistingSite } from "../existing-site.js";
import { wholeNumber } from "../terminal.js";

interface Options {
  readonly worker?: boolean;
}

export function register(token: Command): void {
  token
    .command("create")
    .description("print a new API token for an account")
    .argument("<name>", "its username, or with --worker any name")
    .option("--worker", "a token for `assay worker`, which can do nothing else")
    .option("--label <text>", "what the token is for", "")
    .action((username: string, { label, worker }: Options & { label: string }, command: Command) =>
      withExistingSite(command, (site, terminal) =>
        terminal.print(
          worker
            ? createWorkerToken(site, OPERATOR, `${username} ${label}`)
            : createToken(site, OPERATOR, { username, label }).token,
        ),
      ),
    );

  token
    .command("list")
    .description("print the id, date and label of an account's tokens, separated by tabs")
    .argument("[name]", "its username")
    .option("--worker", "the workers' tokens instead")
    .action((username: string | undefined, { worker }: Options, command: Command) => {
      if (!worker && username === undefined) command.error("error: missing required argument 'name'");
      return withExistingSite(command, (site, terminal) => {
        for (const { id, createdAt, label } of worker
          ? listWorkerTokens(site, OPERATOR)
          : listTokens(site, OPERATOR, username)) {
          terminal.print([id, new Date(createdAt).toISOString(), label].join("\t"));
        }
      });
    });

  token
    .command("revoke")
    .description("stop a token from working")
    .argument("<id>", "as `token list` prints it", wholeNumber)
    .option("--worker", "a worker's token")
    .action((id: number, { worker }: Options, command: Command) =>
      withExistingSite(command, (site, { tell }) => {
        (worker ? revokeWorkerToken : revokeToken)(site, OPERATOR, id);
        tell(message("account.tokens.revoked"));
      }),
    );
}

import { type Command, Option } from "commander";
import { changeUser, createUser, findUser, listUsers } from "../../actions/accounts/users.js";
import { OPERATOR, ROLES, type Role } from "../../rules/accounts/access.js";
import { checkedUsername } from "../../rules/accounts/usernames.js";
import { message } from "../../rules/message.js";
import { EVERY_ROW } from "../../rules/paging.js";
import { Refusal } from "../../rules/refusal.js";
import { withExistingSite } from "../existing-site.js";
import { ask } from "../prompts.js";
import { withSite } from "../site.js";
import { type Terminal, terminalOf } from "../terminal.js";
import { registerPrivacy } from "./user-privacy.js";

const PASSWORD_HELP = "\nThe password is asked for, or read from stdin when that is piped.";

async function readPassword(terminal: Terminal): Promise<string> {
  const keys = process.stdin.isTTY ? ["account.password", "account.passwordAgain"] : ["account.password"];
  const [password = "", again = password] = await ask(
    terminal,
    keys.map((key) => ({ key, hidden: true })),
  );
  if (password !== again) throw new Refusal("invalid", "account.error.mismatch");
  return password;
}

export function register(user: Command): void {
  user
    .command("add")
    .description("add an account")
    .argument("<name>", "its username")
    .addOption(new Option("--role <role>", "what it may do").choices(ROLES).default("student"))
    .addHelpText("after", PASSWORD_HELP)
    .action(async (name: string, { role }: { role: Role }, command: Command) => {
      const terminal = terminalOf(command);
      const username = checkedUsername(name);
      const password = await readPassword(terminal);
      await withSite(terminal.dataFolder, (site) => createUser(site, OPERATOR, { username, password, role }));
      terminal.tell(message("manage.users.added", { username }));
    });

  user
    .command("passwd")
    .description("set a password; also enables the account and lifts its wait to sign in")
    .argument("<name>", "its username")
    .addHelpText("after", PASSWORD_HELP)
    .action((name: string, _options: object, command: Command) =>
      withExistingSite(command, async (site, terminal) => {
        const { username } = findUser(site, OPERATOR, name);
        await changeUser(site, OPERATOR, username, {
          password: await readPassword(terminal),
          disabled: false,
        });
        terminal.tell(message("account.cli.passwordSet", { username }));
      }),
    );

  user
    .command("list")
    .description("print each account's name, role and state, separated by tabs")
    .action((_options: object, command: Command) =>
      withExistingSite(command, (site, terminal) => {
        const { rows } = listUsers(site, OPERATOR, "", EVERY_ROW);
        for (const { username, role, disabled } of rows) {
          terminal.print([username, role, disabled ? "disabled" : "enabled"].join("\t"));
        }
      }),
    );

  registerPrivacy(user);
}

import type { Command } from "commander";
import { findUser } from "../../actions/accounts/users.js";
import { OPERATOR } from "../../rules/accounts/access.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { withExistingSite } from "../existing-site.js";
import { writeWhole } from "../write-whole.js";

const NAME = ["<name>", "its username or nickname"] as const;

/** Each loads its action on use, as these reach into every subject and would slow the other commands on accounts. */
export function registerPrivacy(user: Command): void {
  user
    .command("nickname")
    .description("give an account a generated nickname in place of its public name, and print it")
    .argument(...NAME)
    .action((name: string, _options: object, command: Command) =>
      withExistingSite(command, async (site, terminal) => {
        const { resetNickname } = await import("../../actions/accounts/privacy/presence.js");
        terminal.print(resetNickname(site, OPERATOR, name).publicName);
      }),
    );

  user
    .command("export")
    .description("write all that the site keeps about one person")
    .argument(...NAME)
    .argument("<file>", "the zip to write; one of the same name is replaced")
    .action((name: string, file: string, _options: object, command: Command) => {
      if (!/\.zip$/i.test(file)) throw new Refusal("bad_request", "privacy.error.notZip", { file });
      return withExistingSite(command, async (site, terminal) => {
        const { exportPerson } = await import("../../actions/accounts/privacy/export.js");
        await writeWhole(file, (await exportPerson(site, OPERATOR, name, terminal.say)).stream);
        terminal.tell(message("privacy.data.wrote", { username: name, file }));
      });
    });

  user
    .command("erase")
    .description("erase one person's data, for good")
    .argument(...NAME)
    .option("--yes", "confirm it")
    .action((name: string, { yes }: { yes?: boolean }, command: Command) =>
      withExistingSite(command, async (site, terminal) => {
        const { erasePerson } = await import("../../actions/accounts/privacy/erase.js");
        const { username } = findUser(site, OPERATOR, name);
        if (!yes) throw new Refusal("bad_request", "privacy.error.needsYes", { username });
        for (const outcome of erasePerson(site, OPERATOR, username, username)) terminal.tell(outcome);
      }),
    );
}

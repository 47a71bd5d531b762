import type { Command } from "commander";
import { addAccounts } from "./contest/accounts.js";
import { addAnnounce } from "./contest/announce.js";
import { addFeedCommands } from "./contest/feed.js";
import { addPeople } from "./contest/people.js";
import { addRejudge } from "./contest/rejudge.js";
import { addContestSetup } from "./contest/setup.js";
import { addStandings } from "./contest/standings.js";
import { addUnfreeze } from "./contest/unfreeze.js";

/** Each comes from a file in contest/, and adds itself to the command that it is given. */
const SUBCOMMANDS: readonly ((contest: Command) => void)[] = [
  addContestSetup,
  addPeople,
  addAccounts,
  addStandings,
  addFeedCommands,
  addUnfreeze,
  addAnnounce,
  addRejudge,
];

export function register(contest: Command): void {
  for (const addSubcommand of SUBCOMMANDS) addSubcommand(contest);
}

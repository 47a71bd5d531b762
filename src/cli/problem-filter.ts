import { type Command, Option } from "commander";
import { DIFFICULTIES } from "../rules/problems/difficulty.js";
import { SORTS } from "../rules/problems/library.js";
import { STATES } from "../rules/problems/states.js";

/** Read them with `problemQuery`. */
export function addFilterOptions(command: Command): Command {
  return command
    .addOption(new Option("--state <state>", "only these (default: all but the archived)").choices(STATES))
    .option("--search <text>", "a number, or words of a slug, title, tag, source or statement")
    .option("--tag <tags...>", "only those with all of these tags")
    .option("--source <text>", "only those whose source holds this")
    .addOption(
      new Option("--difficulty <n>", "only those of this difficulty").choices(DIFFICULTIES.map(String)),
    )
    .addOption(new Option("--sort <order>", "a minus turns it round (default: slug)").choices(SORTS));
}

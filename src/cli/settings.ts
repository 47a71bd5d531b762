import { type Command, Option } from "commander";
import { HELP_KINDS, type Help } from "../rules/judging/help.js";
import { message, type Text } from "../rules/message.js";
import { printable } from "./printable.js";
import type { Terminal } from "./terminal.js";

/** What an option is given to take a setting away. */
export const NONE = "none";

export interface HelpOptions {
  readonly allow?: string[];
  readonly deny?: string[];
}

export function addHelpOptions(command: Command): Command {
  return command
    .addOption(new Option("--allow <help...>", "kinds of help to switch on").choices(HELP_KINDS))
    .addOption(new Option("--deny <help...>", "kinds of help to switch off").choices(HELP_KINDS));
}

export function helpOf({ allow = [], deny = [] }: HelpOptions): Partial<Help> {
  return Object.fromEntries([...allow, ...deny].map((kind) => [kind, !deny.includes(kind)]));
}

export function tellWarnings({ say, tell }: Terminal, warnings: readonly { readonly text: Text }[]): void {
  for (const { text } of warnings) tell(printable(say(message("contestSetup.cli.warning", { text }))));
}

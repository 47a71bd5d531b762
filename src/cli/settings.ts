import { type Command, Option } from "commander";
import type { z } from "zod";
import { type Change, fieldsOf } from "../rules/fields.js";
import { HELP_KINDS, type Help } from "../rules/judging/help.js";
import { message, type Text } from "../rules/message.js";
import { typedNumber } from "../rules/settings.js";
import { printable } from "./printable.js";
import { commaList, readArgumentText, type Terminal } from "./terminal.js";

/** What an option is given to take a setting away. */
export const NONE = "none";

function helpOf({ allow = [], deny = [] }: { allow?: string[]; deny?: string[] }): Partial<Help> {
  return Object.fromEntries([...allow, ...deny].map((kind) => [kind, !deny.includes(kind)]));
}

/** A command that creates has the fields that it `needs`, and its help gives the defaults of the others. */
export function addFlags(
  command: Command,
  schema: z.ZodObject,
  creating?: { needs: readonly string[] },
): Command {
  for (const { name, kind, flag, usually, choices } of fieldsOf(schema)) {
    if (kind === "help")
      command
        .addOption(new Option("--allow <help...>", "kinds of help to switch on").choices(HELP_KINDS))
        .addOption(new Option("--deny <help...>", "kinds of help to switch off").choices(HELP_KINDS));
    if (!flag) continue;
    const [usage, help] = flag;
    const option = new Option(usage, creating && usually ? `${help} (default: ${usually})` : help);
    if (choices) option.choices(choices);
    command.addOption(option.makeOptionMandatory(creating?.needs.includes(name) ?? false));
  }
  return command;
}

export async function changeOfFlags<Schema extends z.ZodObject>(
  schema: Schema,
  command: Command,
): Promise<Change<Schema>> {
  const change: Record<string, unknown> = {};
  for (const { name, kind, flag: [usage] = [], nullable, nullWord = NONE } of fieldsOf(schema)) {
    if (kind === "help") change[name] = helpOf(command.opts());
    const given = usage && command.getOptionValue(new Option(usage).attributeName());
    if (given === undefined) continue;
    if (nullable && given === nullWord) change[name] = null;
    else if (kind === "number") change[name] = typedNumber(given);
    else if (kind === "array") change[name] = commaList(given);
    else change[name] = given && usage?.endsWith("<file>") ? await readArgumentText(given) : given;
  }
  return change as Change<Schema>;
}

export function tellWarnings({ say, tell }: Terminal, warnings: readonly { readonly text: Text }[]): void {
  for (const { text } of warnings) tell(printable(say(message("contestSetup.cli.warning", { text }))));
}

import { message, type Text } from "../../../rules/message.js";

export const OUTPUT_FIELD = "output:";
/** Ticked to send an empty output, since a box left blank sends none. */
export const EMPTY_FIELD = "empty:";

/** Secrets, and what the page filled in or was chosen from a list. */
const NOT_TYPED = /^_|^empty:|password|^(next|token|revision|language|contest|on|do)$/i;
const LABELS = new Map([
  ["source", message("program.source")],
  ["input", message("program.run.yourInput")],
  ["username", message("account.username")],
]);

export interface TypedText {
  readonly label: Text;
  readonly text: string;
}

function labelOf(name: string): Text {
  return name.startsWith(OUTPUT_FIELD)
    ? message("attempt.outputFor", { name: name.slice(OUTPUT_FIELD.length) })
    : (LABELS.get(name) ?? name);
}

/** What was typed into a form that cannot be shown again, so that it can be copied. */
export function typedTexts(fields: Readonly<Record<string, unknown>>): TypedText[] {
  return Object.entries(fields).flatMap(([name, text]) =>
    typeof text === "string" && text !== "" && !NOT_TYPED.test(name) ? { label: labelOf(name), text } : [],
  );
}

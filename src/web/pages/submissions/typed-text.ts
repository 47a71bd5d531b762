import { message, type Text } from "../../../rules/message.js";
import { unpacked } from "../../../rules/submissions/code-files.js";

export const OUTPUT_FIELD = "output:";
/** Ticked to send an empty output, since a box left blank sends none. */
export const EMPTY_FIELD = "empty:";

/** Secrets, and what the page filled in or was chosen from a list. */
const NOT_TYPED = /^_|^empty:|password|^(next|token|revision|language|contest|on|do|file(:\d+)?)$/i;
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
  return Object.entries(fields).flatMap(([name, text]) => {
    if (typeof text !== "string" || text === "" || NOT_TYPED.test(name)) return [];
    if (!/^source(:\d+)?$/.test(name)) return { label: labelOf(name), text };
    const given = fields[name.replace("source", "file")];
    const label = (typeof given === "string" && given) || labelOf("source");
    return unpacked(text).map((file) => ({ label: file.name || label, text: file.text }));
  });
}

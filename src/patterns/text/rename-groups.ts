import { linesOf } from "../../rules/lines.js";
import { outermostLines } from "./tokens.js";

const NAME = /^(\s*group\s+)(?:"[^"]*"|'[^']*'|“[^”]*”|「[^」]*」|[^\s:：]+)/i;

/** A pattern's text with its groups under their new names, and without those that have none. Its comments stay. */
export function withGroupsRenamed(text: string, renaming: ReadonlyMap<string, string>): string {
  const lines: (string | undefined)[] = linesOf(text);
  for (const tokens of outermostLines(text)) {
    const name = tokens.sees("group") ? tokens.rest[1]?.text : undefined;
    if (name === undefined || renaming.get(name) === name) continue;
    const renamed = renaming.get(name);
    if (renamed === undefined)
      for (const { line } of [tokens, ...tokens.children]) lines[line - 1] = undefined;
    else lines[tokens.line - 1] = lines[tokens.line - 1]!.replace(NAME, (_, start) => start + renamed);
  }
  const edited = lines.filter((line) => line !== undefined);
  return edited.join("\n") === linesOf(text).join("\n") ? text : `${edited.join("\n").trimEnd()}\n`;
}

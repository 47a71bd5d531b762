import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { withoutBom } from "../files/text.js";
import { languageOfFile } from "../languages/table.js";
import { LIMITS } from "../rules/limits.js";
import { Refusal } from "../rules/refusal.js";
import { printable } from "./printable.js";

export const LANGUAGE_HELP =
  "such as c, cpp, python3, java, javascript, typescript or rust (default: by extension)";

interface Choice {
  readonly id: string;
  readonly extensions: readonly string[];
}

/** Refuses what a site would refuse, and reads no further than the limit. */
export async function readSource(path: string): Promise<Buffer> {
  let source = Buffer.alloc(0);
  for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
    source = Buffer.concat([source, chunk]);
    if (source.length > LIMITS.sourceBytes)
      throw new Refusal("too_large", "program.tooLarge", { kib: LIMITS.sourceBytes / 1024 });
  }
  if (withoutBom(source).toString().trim() === "") throw new Refusal("invalid", "terminal.emptySource");
  return source;
}

/** The id of the language that was named or, failing that, of the file's extension. */
export function chooseLanguage(choices: readonly Choice[], path: string, named?: string): string {
  const chosen =
    named === undefined
      ? languageOfFile(choices, basename(path))
      : choices.find(({ id }) => id.toLowerCase() === named.toLowerCase());
  if (chosen) return chosen.id;
  const languages = printable(choices.map(({ id }) => id).join(", "));
  if (named !== undefined)
    throw new Refusal("invalid", "program.unknownLanguage", { language: named, languages });
  throw new Refusal("invalid", path === "-" ? "terminal.languageOfStdin" : "terminal.whichLanguage", {
    file: path,
    languages,
  });
}

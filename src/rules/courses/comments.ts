import { MOST_LINES_SHOWN } from "../lines.js";
import { Refusal } from "../refusal.js";
import type { ListedCode } from "../submissions/code-files.js";

export const LONGEST_COMMENT = 2000;
export const COMMENTS_PER_SUBMISSION = 200;

export interface LineComment {
  readonly id: number;
  readonly authorId: number;
  /** A public name. */
  readonly author: string;
  /** From 1, counting on through all the files of the program. */
  readonly line: number;
  readonly text: string;
  readonly createdAt: number;
  readonly editedAt: number | null;
  /** When the student first saw it as it now stands. */
  readonly readAt: number | null;
}

/** The first line keeps its indentation, as it may be code. */
export function checkedComment(typed: string): string {
  const text = typed.replaceAll(/\r\n?/g, "\n").trimEnd().replace(/^\n+/, "");
  if (text === "") throw new Refusal("invalid", "review.error.empty");
  if (text.length > LONGEST_COMMENT)
    throw new Refusal("too_large", "review.error.long", { most: LONGEST_COMMENT });
  return text;
}

/** The number in the whole listing of a line of one file, by default the first. */
export function checkedLine(files: readonly ListedCode[], line: number, name?: string): number {
  const file = files.find((each) => !name || each.name === name);
  if (!file) throw new Refusal("invalid", "code.noSuchFile", { name: name ?? "" });
  const most = Math.min(file.lineCount, Math.max(0, MOST_LINES_SHOWN - file.above));
  if (!Number.isInteger(line) || line < 1 || line > most)
    throw new Refusal("invalid", "review.error.line", { most });
  return file.above + line;
}

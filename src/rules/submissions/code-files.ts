// A program's files as text: packed into one draft, and listed one after another.
import { linesOf } from "../lines.js";

export interface CodeFile {
  /** Empty for a lone file. */
  readonly name: string;
  readonly text: string;
}

const PACKED = /^\{\s*"files"\s*:\s*\[/;

/** A lone file is its own text, and anything else is JSON. src/client/file-tabs.ts packs in the same way. */
export function packed(files: readonly CodeFile[]): string {
  const [first = { name: "", text: "" }] = files;
  if (files.length <= 1 && first.name === "") return first.text;
  return JSON.stringify({ files: files.map(({ name, text }) => ({ name, text })) });
}

function isCodeFile(file: Partial<CodeFile> | null): file is CodeFile {
  return typeof file?.name === "string" && typeof file.text === "string";
}

export function unpacked(text: string): CodeFile[] {
  try {
    const files: (Partial<CodeFile> | null)[] = PACKED.test(text) ? JSON.parse(text).files : [];
    if (files.length > 0 && files.every(isCodeFile)) return files;
  } catch {
    // It only starts like JSON.
  }
  return [{ name: "", text }];
}

/** Comments and matching parts number the lines of all files together, as one listing. */
export interface ListedCode extends CodeFile {
  /** How many lines the files above it have. */
  readonly above: number;
  readonly lineCount: number;
}

export function listed(files: readonly CodeFile[]): ListedCode[] {
  let total = 0;
  return files.map((file) => {
    const [above, lineCount] = [total, linesOf(file.text).length];
    total += lineCount;
    return { ...file, above, lineCount };
  });
}

export function joined(files: readonly CodeFile[]): string {
  return files.flatMap(({ text }) => linesOf(text)).join("\n");
}

/** Where a line of the whole listing is. `file` is set only if there are several. */
export function placeOf(files: readonly ListedCode[], line: number): { file?: string; line: number } {
  const file = files.length > 1 ? files.findLast(({ above }) => above < line) : undefined;
  return file ? { file: file.name, line: line - file.above } : { line };
}

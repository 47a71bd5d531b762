// Reads the line at fault from what a runtime writes when a program dies.
import type { Counterexample, CrashSite } from "../rules/judging/help.js";
import { blamedLine, type OwnLine } from "./blame.js";
import { fileNamedIn, javaNames, type SourceTexts } from "./source.js";

const RECURSION = /\.(stackOverflow|recursionLimit)$/;
/** Python lists the innermost call last, and the others list it first. */
const PYTHON_FRAME = /^ +File "(?<file>[^"]+)", line (?<line>\d+)/gm;
const PASCAL_FRAME = /^ +\$[\dA-F]+ .*line (?<line>\d+) of (?<file>\S+)$/gm;
const FRAME = /(?:^\s+at (?:.*\()?|panicked at |\] in |^\t(?=\S+\.go:))(?<file>[^\s():]+):(?<line>\d+)/gm;

/** Beside a driver a lone file is called `solution`, and `main` may be the driver. */
function isLoneFile(file: string, source: string, driven: boolean, required: readonly string[]): boolean {
  if (required.includes(file) || (file.endsWith(".java") && file === javaNames(source).source)) return true;
  return (driven ? /^solution\.\w+$/ : /^main\.\w+$/i).test(file);
}

/** The innermost line of the submission itself. Nothing unless the program died with a trace that names one. */
export function tracedSite(
  { verdict, note: cause, log = "" }: Pick<Counterexample, "verdict" | "note" | "log">,
  source: SourceTexts,
  driven = false,
  required: readonly string[] = [],
): CrashSite | undefined {
  if (verdict !== "RE" || !cause) return undefined;
  const frames = [
    ...[...log.matchAll(PYTHON_FRAME)].reverse(),
    ...log.matchAll(FRAME),
    ...log.matchAll(PASCAL_FRAME),
  ].flatMap(({ groups: { file = "", line } = {} }): OwnLine[] => {
    if (typeof source === "string")
      return isLoneFile(file, source, driven, required) ? [{ line: Number(line) }] : [];
    const own = fileNamedIn(source, file);
    return own ? [{ file: own, line: Number(line) }] : [];
  });
  const blamed = blamedLine(frames, source, RECURSION.test(cause.key));
  return blamed && { ...blamed, cause, report: log, traced: true };
}

// Reads the line at fault from what a runtime writes when a program dies.
import type { Counterexample, CrashSite } from "../rules/judging/help.js";
import { commonest } from "../rules/lists.js";
import { javaNames } from "./source.js";

const LINE_LENGTH = 300;
const RECURSION = /\.(stackOverflow|recursionLimit)$/;
/** Python lists the innermost call last, and the others list it first. */
const PYTHON_FRAME = /^ +File "(?<file>[^"]+)", line (?<line>\d+)/gm;
const FRAME = /(?:^\s+at (?:.*\()?|panicked at )(?<file>[^\s():]+):(?<line>\d+)/gm;

/** Beside a driver the submission is called `solution`, and `main` may be the driver. */
function isOwn(file: string, source: string, driven: boolean): boolean {
  if (file.endsWith(".java") && file === javaNames(source).source) return true;
  return (driven ? /^solution\.\w+$/ : /^main\.\w+$/i).test(file);
}

/** The innermost line of the submission itself. Nothing unless the program died with a trace that names one. */
export function tracedSite(
  { verdict, note: cause, log = "" }: Pick<Counterexample, "verdict" | "note" | "log">,
  source: string,
  driven = false,
): CrashSite | undefined {
  if (verdict !== "RE" || !cause) return undefined;
  const lines = [...[...log.matchAll(PYTHON_FRAME)].reverse(), ...log.matchAll(FRAME)]
    .filter(({ groups }) => isOwn(groups?.file ?? "", source, driven))
    .map(({ groups }) => Number(groups?.line));
  // The stack runs out anywhere; the call that repeats is to blame.
  const line = RECURSION.test(cause.key) ? commonest(lines) : lines[0];
  const code = line && source.split(/\r\n?|\n/)[line - 1]?.trim();
  return code ? { line, code: code.slice(0, LINE_LENGTH), cause, report: log, traced: true } : undefined;
}

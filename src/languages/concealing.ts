// Compilers and tracebacks quote the lines that they speak of, and a problem's included code may be secret.

import { linesOf } from "../rules/lines.js";
import type { Inclusion } from "../rules/problems/jury.js";
import { linesBefore, type ProgramLayout } from "./layout.js";
import type { SourceFiles } from "./types.js";

/** What GCC, rustc and esbuild put before a line that they quote. */
const GUTTER = /^( *)(\d+)( [|│] )/;
/** What stands under a quoted line to point into it. */
const POINTER = /^ *[|│╵]|^[\s~^]+$/;
const PLACE = /([^\s"():]+)(:|", line )(\d+)/g;
/** Logs cut long lines, so lines are known by their start. */
const KNOWN_BY = 200;

function keyOf(line: string): string {
  return line.replace(/\s+/g, "").slice(0, KNOWN_BY);
}

function keysOf(texts: readonly unknown[]): Set<string> {
  return new Set(texts.flatMap((text) => linesOf(String(text)).map(keyOf)));
}

/** Rewrites a log to quote only the submission, and to count its lines as its author does. */
export function concealer(
  submitted: Buffer | SourceFiles,
  layout: ProgramLayout,
  inclusion?: Inclusion<Buffer>,
): (log: string) => string {
  if (!inclusion) return (log) => log;
  const { before = "", after = "" } = inclusion;
  const secret = keysOf([before, after, ...layout.includedCode.map((name) => layout.files.get(name))]);
  const own = keysOf(Buffer.isBuffer(submitted) ? [submitted] : [...submitted.files.values()]);
  const shift = linesBefore(inclusion);
  const renumbered = (line: string): string =>
    line
      .replace(PLACE, (whole, file: string, between: string, number: string) => {
        if (file !== layout.own) return whole;
        return Number(number) > shift
          ? file + between + (Number(number) - shift)
          : `included${between}${number}`;
      })
      .replace(GUTTER, (whole, indent: string, number: string, bar: string) =>
        Number(number) > shift
          ? indent + String(Number(number) - shift).padStart(number.length) + bar
          : whole,
      );
  return (log) => {
    let hiding = false;
    const shown = log.split("\n").filter((line) => {
      const key = keyOf(line.replace(GUTTER, ""));
      hiding = (key !== "" && secret.has(key) && !own.has(key)) || (hiding && POINTER.test(line));
      return !hiding;
    });
    return shown.map(renumbered).join("\n");
  };
}

/** Reports of sanitizers are read with `main` as the submission's name, which an included file may have. */
export function withOwnAsMain(log: string, { own }: ProgramLayout): string {
  return log.replace(PLACE, (whole, file: string, between: string, number: string) => {
    if (file.replace(/^\.\//, "") === own) return `${own.replace(/^.*\./, "main.")}${between}${number}`;
    return /(^|\/)main\.\w+$/.test(file) ? `included${between}${number}` : whole;
  });
}

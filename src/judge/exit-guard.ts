// A submission that ends the program with status 0 would skip the rest of its driver, and the checks there.
// Its own calls are made to end with another status. The driver's are left alone.
import { readFileSync } from "node:fs";
import { HEADER, linesBefore } from "../languages/layout.js";
import { filesOf, mapFiles, sourceText } from "../languages/source.js";
import type { Source } from "../languages/types.js";
import { shipped } from "../resources/paths.js";
import { linesOf } from "../rules/lines.js";
import type { Inclusion } from "../rules/problems/jury.js";
import { drives } from "./drivers.js";

export const EARLY_EXIT = 113;

interface Joined {
  readonly source: Source;
  readonly inclusion: Inclusion<Buffer>;
}

/** The extensions of the languages that have a guard, by how their ids start. */
const FAMILIES: readonly (readonly [RegExp, string[]])[] = [
  [/^(python|pypy)/, [".py"]],
  [/^cpp/, [".cpp", ".cc", ".cxx", ".c++"]],
  [/^c\d*$/, [".c"]],
  [/^java\d*$/, [".java"]],
  [/^javascript/, [".js", ".mjs", ".cjs"]],
  [/^typescript/, [".ts", ".mts", ".cts"]],
  [/^rust/, [".rs"]],
  [/^go\d*$/, [".go"]],
  [/^csharp/, [".cs"]],
  [/^kotlin/, [".kt"]],
];
const PYTHON_START = "start_driver.py";
const C_EXITS = ["exit", "_exit", "_Exit", "quick_exit"];
const C_CALL = new RegExp(String.raw`\b(${C_EXITS.join("|")})\s*\(`);
/** Within one source file, the assembler gives these names to another function. */
const C_GUARD = `
#ifndef ASSAY_GUARD
#define ASSAY_GUARD
#include <sys/syscall.h>
extern long assay_call(long, ...) __asm__("syscall");
static void assay_leave(void) __asm__("assay_leave") __attribute__((used));
static void assay_leave(void) { assay_call(SYS_exit_group, ${EARLY_EXIT}L); }
__asm__("${C_EXITS.map((name) => `.set ${name}, assay_leave`).join("; ")}");
#endif
`;
/** After one of these, Java, JavaScript and Rust call it by its bare name. */
const IMPORTS_EXIT =
  /import static java\.lang\.System\.exit|\{[\w\s,]*\bexit\b[\w\s,]*\}\s*(from|=).{0,20}process|use std::process::(\{[\w\s,]*)?\bexit\b/;
const STRING = String.raw`"(?:\\.|[^"\\\n])*"`;
/** By a language's extension: a call up to its bracket, and what makes its argument count for nothing. */
const CALLS: Readonly<Record<string, readonly [call: string, start: string]>> = {
  ".java": [String.raw`\b(?:System|getRuntime\(\))\s*\.\s*(?:exit|halt)\s*\(`, `true ? ${EARLY_EXIT} : `],
  ".js": [String.raw`\bprocess\s*\.\s*(?:exit|reallyExit)\s*\(`, `${EARLY_EXIT}, `],
  ".ts": [String.raw`\bprocess\s*\.\s*(?:exit|reallyExit)\s*\(`, `${EARLY_EXIT}, `],
  ".rs": [String.raw`\bprocess\s*::\s*exit\s*\(`, `${EARLY_EXIT} | 0 * `],
  ".go": [String.raw`\b(?:os|syscall)\s*\.\s*Exit\s*\(`, `${EARLY_EXIT} | 0 * `],
  ".cs": [String.raw`\bEnvironment\s*\.\s*Exit\s*\((?:\s*exitCode\s*:)?`, `true ? ${EARLY_EXIT} : `],
  ".kt": [
    String.raw`\b(?:exitProcess|(?:System|getRuntime\(\))\s*\.\s*(?:exit|halt))\s*\((?:\s*status\s*=(?!=))?`,
    `if (true) ${EARLY_EXIT} else `,
  ],
};

function guardPython(source: Source, inclusion: Inclusion<Buffer>): Inclusion<Buffer> {
  const usual = inclusion.files?.["solution.py"] ? "submission.py" : "solution.py";
  const lone = inclusion.required?.find((name) => name.endsWith(".py")) ?? usual;
  const ranges = filesOf(source).map(([name, bytes], index) => {
    const first = index === 0 ? linesBefore(inclusion) + 1 : 1;
    return [name || lone, [first, first + linesOf(sourceText(bytes)).length - 1]] as const;
  });
  const terms = JSON.stringify([inclusion.main ?? ranges[0]?.[0], Object.fromEntries(ranges), EARLY_EXIT]);
  const start = `${readFileSync(shipped("languages", PYTHON_START), "utf8")}\n\nstart(*${terms})\n`;
  return {
    ...inclusion,
    files: { ...inclusion.files, [PYTHON_START]: Buffer.from(start) },
    main: PYTHON_START,
  };
}

function guardC(source: Source, inclusion: Inclusion<Buffer>, text: string): Joined {
  const { before = "", after = "", files = {}, required = [] } = inclusion;
  const hasHeader = [...required, ...filesOf(source).map(([name]) => name)].some((name) => HEADER.test(name));
  const shared = Object.entries(files).filter(
    ([name]) => hasHeader || HEADER.test(name) || text.includes(name),
  );
  // The driver's own calls would be caught too, where its code is compiled as part of the submission's.
  if ([before, after, ...shared.map(([, code]) => String(code))].some((code) => C_CALL.test(code)))
    return { source, inclusion };
  const main = Buffer.isBuffer(source) ? "" : source.main;
  return {
    source: mapFiles(source, (bytes, name) =>
      name === main ? bytes : Buffer.concat([bytes, Buffer.from(C_GUARD)]),
    ),
    inclusion: { ...inclusion, after: after + C_GUARD },
  };
}

/** Nothing where there is no driver, or no way out of it. No line changes its number. */
export function guarded(language: string, source: Source, inclusion: Inclusion<Buffer>): Joined | undefined {
  const [, extensions = []] = FAMILIES.find(([ids]) => ids.test(language)) ?? [];
  const whole = filesOf(source)
    .map(([, bytes]) => sourceText(bytes))
    .join("\n");
  if (!/exit|quit|halt/i.test(whole) || !drives(inclusion, extensions)) return undefined;
  const [extension = ""] = extensions;
  if (extension === ".py") return { source, inclusion: guardPython(source, inclusion) };
  if (extension === ".c" || extension === ".cpp") return guardC(source, inclusion, whole);
  const [qualified, start] = CALLS[extension] ?? [];
  if (!qualified) return undefined;
  const rewritten = (bytes: Buffer): Buffer => {
    const text = sourceText(bytes);
    const call = IMPORTS_EXIT.test(text) ? String.raw`${qualified}|(?<![\w.:])exit\s*\(` : qualified;
    const pattern = new RegExp(`${STRING}|(${call})`, "g");
    return Buffer.from(text.replace(pattern, (matched, found) => (found ? matched + start : matched)));
  };
  return { source: mapFiles(source, rewritten), inclusion };
}

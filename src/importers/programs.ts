import { posix } from "node:path";
import { FileTree, type TreeFile, textOf } from "../files/tree.js";
import type { LanguageInfo } from "../languages/types.js";
import { ACCEPTED } from "../packages/promises.js";
import { orSkipped } from "../packages/skipping.js";
import type { Message } from "../rules/message.js";
import { withDialects } from "../rules/problems/dialects.js";
import type { Checker, JuryProgram } from "../rules/problems/jury.js";
import type { ExampleSolution } from "../rules/problems/problem.js";
import { Refusal } from "../rules/refusal.js";
import { programAt } from "./source-programs.js";

/** What other judges call a language, such as `cpp.g++17`, `cc.cc14o2`, `py.py3` or `Clang++`. */
const LANGUAGE_NAMES: readonly (readonly [id: string, pattern: RegExp])[] = [
  ["cpp", /^(c\+\+|cpp|cc|cxx|g\+\+|clang\+\+)/],
  ["c", /^(c|gcc|clang|c\d\d)($|[. (])/],
  ["python3", /^(?!.*(2$|py2|2\.7))(python|pypy|py)/],
  ["javascript", /^(javascript|js|node)/],
  ["java", /^java/],
  ["typescript", /^(typescript|ts)($|\.)/],
  ["rust", /^(rust|rs)($|\.)/],
  ["pascal", /^(pas|pascal|fpc)($|\.)/],
  ["kotlin", /^(kt($|\.)|kotlin)/],
  ["csharp", /^(cs|c#|csharp|monocs)($|[. (])/],
  ["go", /^go(lang)?($|[. (\d])/],
];

/** How the name of a source ends. */
export const CODE = String.raw`\.(c|cc|cpp|cxx|py|java|js|ts|rs|pas|go|kt|cs)$`;
export const SOLUTION = new RegExp(
  `^(std|sol|solution|solve|solver|ac|main|answer|model|correct|标程|標程)${CODE}`,
  "i",
);

export function languageCalled(name: string, languages: readonly LanguageInfo[]): LanguageInfo | undefined {
  const called = name.trim().toLowerCase();
  const id = LANGUAGE_NAMES.find(([, pattern]) => pattern.test(called))?.[0] ?? called;
  return languages.find((language) => language.id === id);
}

/** The dialect that is nearest to a version that another judge names, such as `cc.cc14o2` or `py.pypy3`. */
const VERSIONS: readonly (readonly [id: string, pattern: RegExp])[] = [
  ["cpp14", /(cc|cpp|\+\+) ?(98|03|11|14)/],
  ["cpp17", /(cc|cpp|\+\+) ?17/],
  ["cpp", /(cc|cpp|\+\+) ?2\d/],
  ["pypy3", /pypy/],
  ["python3", /^py\.py3/],
];

/** The ids that a name stands for: the version that it names, or else its language and every dialect. */
export function versionsCalled(name: string, languages: readonly LanguageInfo[]): string[] {
  const base = languageCalled(name, languages)?.id;
  const family = base ? withDialects(base).filter((id) => languages.some((known) => known.id === id)) : [];
  const named = VERSIONS.find(([id, pattern]) => family.includes(id) && pattern.test(name.toLowerCase()));
  return named ? [named[0]] : family;
}

/** A program of one source, with the files that it may use. Without `called`, its extension gives the language. */
export async function programOf(
  source: TreeFile,
  languages: readonly LanguageInfo[],
  { called, beside = {} }: { called?: string; beside?: Readonly<Record<string, TreeFile>> } = {},
): Promise<JuryProgram<TreeFile>> {
  const language = called ? languageCalled(called, languages)?.id : undefined;
  if (called && !language) throw new Refusal("invalid", "package.program.language", { file: source.name });
  const tree = new FileTree(posix.basename(source.name), new Map([[source.name, source]]));
  const program = await programAt(tree, source.name, languages, { language });
  return { ...program, files: { ...beside, [program.main]: source } };
}

/** Those of the files whose names a source has in quotes, as it would to include or open them. */
export async function filesQuotedIn(
  source: TreeFile,
  files: readonly TreeFile[],
): Promise<Record<string, TreeFile>> {
  const quoted = new Set((await textOf(source)).match(/(?<=["'](?:\.\/)?)[^"'/\s]+(?=["'])/g));
  const named = files.map((file) => [posix.basename(file.name), file] as const);
  return Object.fromEntries(named.filter(([name, file]) => quoted.has(name) && file !== source));
}

/** Authors paste all of testlib.h, which names every convention, above their `main`. */
function withoutTestlib(code: string): string {
  if (!/^\s*#\s*define\s+_TESTLIB_H_/m.test(code)) return code;
  return code.slice([...code.matchAll(/\bmain\s*\(/g)].at(-1)?.index);
}

/** How a checker expects to be called, where its format leaves that open. */
export async function conventionIn(source: TreeFile): Promise<Checker["convention"] | undefined> {
  const whole = await textOf(source);
  // SYZOJ's own copy of testlib.h opens this file too, and reports in SYZOJ's way.
  if (/["']user_out["']/.test(whole)) return "syzoj";
  const code = withoutTestlib(whole);
  if (/\bregisterLemonChecker\s*\(/.test(code)) return "lemon";
  if (/\bregister(TestlibCmd|Interaction)\s*\(/.test(code)) return "testlib";
  return /\bargc\s*!=\s*3\b/.test(code) && !/\[\s*3\s*\]/.test(code) ? "qduoj" : undefined;
}

export async function isInteractor(source: TreeFile): Promise<boolean> {
  return /\bregisterInteraction\s*\(/.test(withoutTestlib(await textOf(source)));
}

/** For a program that no verdict depends on: one that cannot be used costs a note. */
export function optionalProgram<Program>(
  reading: Promise<Program>,
  file: string,
  skipped: Message[],
): Promise<Program | undefined> {
  return orSkipped(reading, skipped, { key: "importer.programLeftOut", file });
}

export async function acceptedSolutions(
  sources: readonly TreeFile[],
  languages: readonly LanguageInfo[],
  skipped: Message[],
): Promise<ExampleSolution<TreeFile>[]> {
  const solutions = new Map<string, ExampleSolution<TreeFile>>();
  for (const source of sources) {
    const program = await optionalProgram(programOf(source, languages), source.name, skipped);
    if (!program) continue;
    const usual = `${ACCEPTED}/${program.main}`;
    const name = solutions.has(usual) ? `${ACCEPTED}/${solutions.size + 1}-${program.main}` : usual;
    solutions.set(name, { name, folder: ACCEPTED, program });
  }
  return [...solutions.values()];
}

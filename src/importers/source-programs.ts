import { posix } from "node:path";
import { FileTree, type TreeFile, textOf } from "../files/tree.js";
import { languageOfFile } from "../languages/table.js";
import type { LanguageInfo } from "../languages/types.js";
import type { JuryProgram } from "../rules/problems/jury.js";
import { Refusal } from "../rules/refusal.js";

/** What a package states about a program, in place of what its files suggest. */
interface ProgramHints {
  readonly language?: string;
  readonly main?: string;
}

const PYTHON_2 = /^#!.*\b(python2|pypy2)/;
/** The likeliest first. */
const MAIN_NAMES = [/^__main__\.\w+$/, /^main\.\w+$/i, /\/(main|__main__)\.\w+$/i];
const MAIN_FUNCTION = /\bmain\s*\(|__name__\s*==/;
const BUILT_FILE = /\.(class|o|pyc|exe)$/i;
const SCRIPTS = ["build", "run"];
const PATH = String.raw`"?(\$\(dirname "?\$0"?\)"?|\.)?[\w./-]+"?`;
/** Lines that do no more than Assay does by itself: compile with no macros, and run with the same arguments. */
const PLAIN_SCRIPT_LINES = [
  /^(#.*|set -\w+|chmod [\w+]+ [\w./ -]+|cd "?\$\(dirname "?\$0"?\)"?|)$/,
  /^(g\+\+|gcc|c\+\+|cc|clang(\+\+)?)( (-(O\w|std=\S+|W[\w-]+|g|static|lm|pedantic|pipe|I\.|o)|[\w.*][\w.*/-]*))+$/,
  new RegExp(String.raw`^(exec )?((python3|pypy3) )?${PATH} "?\$[@*]"?$`),
];

/**
 * The program that a file or folder of the tree holds. Refuses one whose language Assay lacks, whose
 * start is unclear, or whose `build` or `run` script does anything out of the ordinary.
 */
export async function programAt(
  tree: FileTree,
  path: string,
  languages: readonly LanguageInfo[],
  hints: ProgramHints = {},
): Promise<JuryProgram<TreeFile>> {
  const single = tree.get(path);
  const folder = single ? new FileTree(path, new Map([[posix.basename(path), single]])) : tree.below(path);
  if (folder.paths.length === 0) throw new Refusal("invalid", "package.program.missing", { file: path });
  if (!single) await refuseOddScripts(folder, path);
  const files = folder
    .entries()
    .filter(([name]) => single || !(SCRIPTS.includes(name) || BUILT_FILE.test(name)));

  const languageOf = (name: string): string | undefined =>
    // An upper-case .C is C++ by an old custom.
    languageOfFile(languages, name.replace(/\.C$/, ".cpp"))?.id;
  const found = new Set((hints.main ? [hints.main] : folder.paths).flatMap((name) => languageOf(name) ?? []));
  const language = hints.language ?? (found.size === 1 ? [...found][0] : undefined);
  if (!language || !languages.some(({ id }) => id === language))
    throw new Refusal("invalid", "package.program.language", { file: path });

  const sources = files.filter(([name]) => single || name === hints.main || languageOf(name) === language);
  const [main, file] = (await startOf(sources, hints.main)) ?? [];
  if (!main || !file) throw new Refusal("invalid", "package.program.noMain", { file: path });
  if (!hints.language && PYTHON_2.test(await textOf(file)))
    throw new Refusal("invalid", "package.program.python2", { file: path });
  return { language, main, files: Object.fromEntries(files) };
}

async function startOf(
  sources: readonly [string, TreeFile][],
  stated?: string,
): Promise<[string, TreeFile] | undefined> {
  if (sources.length === 1) return sources[0];
  // Java's entry point is stated as a class.
  if (stated) return sources.find(([name]) => name === stated || posix.parse(name).name === stated);
  const [named] = MAIN_NAMES.flatMap((pattern) => sources.filter(([name]) => pattern.test(name)));
  if (named) return named;
  const starts = [];
  for (const source of sources) if (MAIN_FUNCTION.test(await textOf(source[1]))) starts.push(source);
  return starts.length === 1 ? starts[0] : undefined;
}

async function refuseOddScripts(folder: FileTree, path: string): Promise<void> {
  for (const name of SCRIPTS) {
    const script = folder.get(name);
    const lines = script ? (await textOf(script)).split("\n").map((line) => line.trim()) : [];
    if (!lines.every((line) => line.length < 300 && PLAIN_SCRIPT_LINES.some((plain) => plain.test(line))))
      throw new Refusal("invalid", "package.program.script", { file: `${path}/${name}` });
  }
}

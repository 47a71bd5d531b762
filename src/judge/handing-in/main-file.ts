import { posix } from "node:path";
import type { NamedFile } from "../../files/uploads.js";
import { isCodeOf, isSource } from "../../languages/layout.js";
import { Refusal } from "../../rules/refusal.js";
import type { FileTerms } from "./terms.js";

const OWN_TEST =
  /(?:^|\/)(?:tests?\/|test_[^/]*$|(?:conftest|setup|__init__)\.py$)|(?:[._]test|\.spec|\.config|\.d)\.\w+$/;
const NAMED_MAIN = /^(?:__main__|main)\.\w+$/i;
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
/** In the languages whose programs start at a function. */
const MAIN_FUNCTION = /\b(?:int|void|signed|fn|fun|func)\s+[mM]ain\s*\(/;
const SCRIPT = /\.(?:py|[cm]?[jt]s)$/i;
const IMPORTING_LINE = /^[ \t]*(?:import|from|mod|pub mod)\b.*|\b(?:require\(|from ["']).*/gm;
const READS_INPUT = /\binput\(|\bstdin\b|readFileSync\(0/;

function definesMain({ name, bytes }: NamedFile): boolean {
  return !SCRIPT.test(name) && MAIN_FUNCTION.test(String(bytes).replace(COMMENT, ""));
}

function defines({ bytes }: NamedFile, name: string): boolean {
  const word = name.replace(/\W/g, ".");
  const withBody = String.raw`[\w\]>*&] *\b${word} *\([^;(){}]{0,500}\)[\w\s]{0,80}\{`;
  return new RegExp(String.raw`\b(?:def|function|const|let|var) +${word}\b|${withBody}`).test(String(bytes));
}

function wordsImportedBy({ bytes }: NamedFile): Set<string> {
  return new Set(
    String(bytes)
      .match(IMPORTING_LINE)
      ?.flatMap((line) => line.split(/[^\p{L}\p{N}_-]+/u)),
  );
}

/** The file that a program starts at. A wrong guess would cost a try, so it refuses where two would do. */
export function mainAmong(files: readonly NamedFile[], terms: FileTerms): NamedFile {
  const { language, required, driven, called, imported } = terms;
  const code = files.filter(({ name }) => isCodeOf(name, language));
  const own = code.filter(({ name }) => !OWN_TEST.test(name) || required.includes(name));
  const imports = new Map(own.map((file) => [file, wordsImportedBy(file)]));
  const isImported = (file: NamedFile): boolean =>
    own.some((other) => other !== file && imports.get(other)?.has(posix.parse(file.name).name));
  const isRequired = ({ name }: NamedFile): boolean => name === imported || required.includes(name);
  const isNamedMain = ({ name }: NamedFile): boolean => NAMED_MAIN.test(posix.basename(name));
  const signs: ((file: NamedFile) => boolean)[] = [
    (file): boolean => own.includes(file),
    ({ name }): boolean => isSource(name, language),
    ...(driven
      ? [(file: NamedFile): boolean => called.some((name) => defines(file, name)), isRequired]
      : [definesMain, isNamedMain]),
    (file): boolean => !isImported(file),
    isRequired,
    ({ bytes }): boolean => READS_INPUT.test(String(bytes)),
  ];
  const likeliest = signs.reduce((left, fits) => (left.some(fits) ? left.filter(fits) : left), code);
  const [main] = likeliest;
  if (!main) throw new Refusal("invalid", "code.noCode", { extensions: language.extensions.join(", ") });
  // A linker finds the start by itself.
  if (likeliest.length === 1 || driven || isCodeOf("a.h", language)) return main;
  throw new Refusal("invalid", "code.whichMain", {
    names: likeliest.map(({ name }) => name).join(", "),
    main: usualName(language),
  });
}

export function usualName(language: FileTerms["language"]): string {
  return `${isSource("a.java", language) ? "Main" : "main"}${language.extensions[0]}`;
}

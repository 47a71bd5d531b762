// Which files a compiler is given, and under what names.
import { basename, dirname, extname, join } from "node:path";
import type { Inclusion } from "../rules/problems/jury.js";
import { Refusal } from "../rules/refusal.js";
import { javaNames, sourceText } from "./source.js";
import type { Definition } from "./table.js";
import type { LanguageInfo, SourceFiles } from "./types.js";

const MOST_FILES = 500;
/** A name is given to compilers, which would take `-x` for an option and `@x` for a file of options. */
const SAFE_PART = /^(?![-@]|\.\.?$)[^\p{Cc}\\{}]{1,80}$/u;
const DEEPEST = 8;
export const HEADER = /\.(h|hh|hpp|hxx|inc|inl|ipp|tpp)$/i;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm;

type Naming = Pick<Definition, "naming" | "extensions" | "rewrites">;

export interface ProgramLayout {
  readonly files: ReadonlyMap<string, Buffer>;
  /** The file that it starts at. */
  readonly source: string;
  /** That one, and the others to compile with it. */
  readonly sources: readonly string[];
  /** What to run. */
  readonly main: string;
  /** The submission's own first file. */
  readonly own: string;
  /** The problem's files: code, and the rest. */
  readonly includedCode: readonly string[];
  readonly includedData: readonly string[];
}

export function isSafeName(name: string): boolean {
  const parts = name.split("/");
  return parts.length <= DEEPEST && parts.every((part) => SAFE_PART.test(part));
}

/** Whether a submission's file would be taken for one of the problem's. Python prefers a folder to a module. */
export function displaces(own: string, theirs: string): boolean {
  const folders = [theirs, theirs.replace(/\.py$/, "")];
  return own === theirs || theirs.startsWith(`${own}/`) || folders.some((name) => own.startsWith(`${name}/`));
}

function checkNames(names: readonly string[]): void {
  if (names.length > MOST_FILES)
    throw new Refusal("too_large", "language.tooManyFiles", { limit: MOST_FILES });
  for (const name of names) {
    const isFolder = names.some((other) => other.startsWith(`${name}/`));
    if (isFolder || !isSafeName(name)) throw new Refusal("invalid", "language.badFileName", { name });
  }
}

export function isSource(name: string, { extensions }: Pick<LanguageInfo, "extensions">): boolean {
  return extensions.includes(extname(name).toLowerCase());
}

function isCode(name: string, language: Naming): boolean {
  return isSource(name, language) || HEADER.test(name);
}

/** A source of the language or, in C and C++, a header. */
export function isCodeOf(name: string, language: Pick<LanguageInfo, "extensions">): boolean {
  const takesHeaders = isSource("a.c", language) || isSource("a.cpp", language);
  return isSource(name, language) || (takesHeaders && HEADER.test(name));
}

/** Compilers go by the extension, and Java's by the public class too. */
function fittingName(name: string, text: string, { naming, extensions }: Naming): string {
  const wanted = naming === "java" ? javaNames(text).source : undefined;
  if (wanted) return join(dirname(name), wanted);
  return extensions.includes(extname(name)) ? name : `${name}${extensions[0]}`;
}

function rewritten(text: string, { rewrites }: Naming): string {
  return rewrites.reduce((rest, { pattern, to }) => rest.replace(new RegExp(pattern, "gm"), to), text);
}

function placed(
  files: Iterable<readonly [string, Buffer]>,
  main: string | undefined,
  language: Naming,
): { files: Map<string, Buffer>; main?: string } {
  const given = new Map(files);
  checkNames([...given.keys()]);
  if (main !== undefined && !given.has(main))
    throw new Refusal("invalid", "language.noSuchMain", { name: main });
  const result: ReturnType<typeof placed> = { files: new Map() };
  for (const [name, bytes] of given) {
    const text = name === main || isCode(name, language) ? rewritten(sourceText(bytes), language) : undefined;
    const fitting =
      name === main || isSource(name, language) ? fittingName(name, text ?? "", language) : name;
    const path = given.has(fitting) ? name : fitting;
    result.files.set(path, text === undefined ? bytes : Buffer.from(text));
    if (name === main) result.main = path;
  }
  return result;
}

function asLines(text = ""): string {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

/** How many lines the problem puts above a submission's first. */
export function linesBefore({ before }: Inclusion<Buffer>): number {
  return asLines(before).split("\n").length - 1;
}

/** A lone file has a fixed name, so that a driver can import it and it shadows no library. */
function loneName(
  text: string,
  language: Naming,
  taken: ReadonlyMap<string, Buffer>,
  driven: boolean,
): string {
  const usual = language.naming === "java" ? "Main" : "main";
  const names = [...(driven ? [] : [usual]), "solution"].map((stem) => stem + language.extensions[0]);
  const candidates = names.map((name) => fittingName(name, text, language));
  return candidates.find((name) => !taken.has(name)) ?? `submission${language.extensions[0]}`;
}

/** A source that another one includes would otherwise be defined twice. */
function sourcesAmong(files: ReadonlyMap<string, Buffer>, first: string, language: Naming): string[] {
  const others = [...files.keys()].filter((name) => name !== first && isSource(name, language));
  if (others.length === 0) return [first];
  const included = [...files]
    .filter(([name]) => isCode(name, language))
    .flatMap(([, bytes]) =>
      Array.from(bytes.toString().matchAll(INCLUDE), ([, path = ""]) => basename(path)),
    );
  return [first, ...others.filter((name) => !included.includes(basename(name))).sort()];
}

/** Refuses names that are unsafe. The problem's files replace a submission's of the same name. */
export function layOut(
  submitted: Buffer | SourceFiles,
  language: Naming,
  inclusion: Inclusion<Buffer> = {},
): ProgramLayout {
  const given = Buffer.isBuffer(submitted)
    ? { main: "main", files: new Map([["main", submitted]]) }
    : submitted;
  const added = placed(Object.entries(inclusion.files ?? {}), inclusion.main, language);
  const { files, main = "" } = placed(given.files, given.main, language);
  const required = inclusion.required?.find((name) => isCodeOf(name, language));
  const { before, after } = inclusion;
  const body = String(files.get(main));
  const text = asLines(before) + (after ? asLines(body) + after : body);
  const includedNames = [...added.files.keys()];
  // A header is compiled only where it is included, so it keeps its name if a source can include it.
  const firstSource = [...includedNames, ...files.keys()].find(
    (name) => name !== main && isSource(name, language),
  );
  const named = HEADER.test(given.main) && firstSource ? given.main : main;
  const own =
    files.size > 1 ? named : (required ?? loneName(text, language, added.files, added.main !== undefined));
  files.delete(main);
  const owned = [...files.set(own, Buffer.from(text))].filter(
    ([name]) => !includedNames.some((theirs) => displaces(name, theirs)),
  );
  const all = new Map([...owned, ...added.files]);
  checkNames([...all.keys()]);
  const source = added.main ?? (HEADER.test(own) ? (firstSource ?? own) : own);
  return {
    files: all,
    source,
    sources: sourcesAmong(all, source, language).filter(
      (name) => inclusion.linked !== false || name === source || !added.files.has(name),
    ),
    main: language.naming === "java" ? javaNames(String(all.get(source))).main : "main",
    own,
    includedCode: includedNames.filter((name) => isCode(name, language)),
    includedData: includedNames.filter((name) => !isCode(name, language)),
  };
}

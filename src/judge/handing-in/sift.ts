// Finds the program in what a student uploads, which is often the whole folder of a project.
import { posix } from "node:path";
import { LEAVES_FOLDER, LITTER } from "../../files/names.js";
import { bytesOf, fileHolding, type TreeFile } from "../../files/tree.js";
import { type ListedFile, listZip } from "../../files/unzip.js";
import { isArchive, type NamedFile } from "../../files/uploads.js";
import { HEADER, isCodeOf, isSource } from "../../languages/layout.js";
import { type Message, message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { demandWithinLimits, type FileTerms, isProvided, type NamedLanguage } from "./terms.js";

/** What editors, build tools and package managers keep beside the sources. */
export const OF_TOOLS =
  /(?:^|\/)(?:\.[^/]|(?:__pycache__|node_modules|venv|site-packages|CMakeFiles|cmake-build-[^/]*|nbproject|[^/]+\.(?:dSYM|xcodeproj))\/)/;
/** A student may also call a folder of their own by one of these names. */
const OF_BUILDS = /(?:^|\/)(?:target|build|dist|out|bin|obj|x64|Debug|Release|src\/test)\//;
/** Nobody wonders why these are left out. */
const UNREMARKABLE =
  /\.(?:o|obj|a|so|exe|out|class|jar|pyc|iml|sln|vcxproj|filters|user|cbp|dev|layout|depend|win)$|(?:^|\/)[^./]+$/i;
const MOST_NAMED = 8;

export interface Sifted {
  readonly language: string;
  readonly files: readonly NamedFile[];
  /** What was left out. */
  readonly notes: readonly Message[];
}

/** Notepad adds its own extension. */
export function withoutTxt(name: string, languages: readonly NamedLanguage[]): string {
  const bare = name.replace(/\.txt$/i, "");
  return HEADER.test(bare) || languages.some((language) => isSource(bare, language)) ? bare : name;
}

/** Lists the uploads and what their zips hold, without unpacking anything. */
export async function listUploads(uploads: readonly NamedFile[]): Promise<TreeFile[]> {
  const listed: ListedFile[] = [];
  for (const upload of uploads) {
    const name = upload.name.replaceAll("\\", "/");
    listed.push(
      ...(isArchive(upload) ? await listZip(name, upload.bytes) : [fileHolding(name, upload.bytes)]),
    );
  }
  return listed
    .filter(({ name, isLink }) => !isLink && !name.endsWith("/") && !LEAVES_FOLDER.test(name))
    .map((file) => ({ ...file, name: posix.normalize(file.name).normalize() }))
    .filter(({ name }) => !LITTER.test(name) && !OF_TOOLS.test(name));
}

/** The preferred language if any source is in it, or else the one that has most of the files. */
function languageAmong(
  names: readonly string[],
  offered: readonly NamedLanguage[],
  preferred?: string,
): NamedLanguage {
  const rank = (language: NamedLanguage): number => {
    const sources = names.filter((name) => isSource(name, language)).length;
    const isPreferred = language.id === preferred;
    if (sources > 0) return isPreferred ? Infinity : 2 + sources;
    return names.some((name) => isCodeOf(name, language)) ? 1 + Number(isPreferred) : 0;
  };
  const best = offered.reduce<NamedLanguage | undefined>(
    (first, next) => (rank(next) > (first ? rank(first) : 0) ? next : first),
    undefined,
  );
  if (best) return best;
  const extensions = new Set(offered.flatMap(({ extensions: [usual] }) => usual ?? []));
  throw new Refusal("invalid", "code.noCode", { extensions: [...extensions].join(", ") });
}

/** The folder that the first required file is in, or else the one that holds them all. With its slash. */
function rootOf(names: readonly string[], { required, language }: FileTerms): string {
  const anchor = required.find((name) => isCodeOf(name, language));
  const anchors = anchor ? names.filter((name) => `/${name}`.endsWith(`/${anchor}`)) : [];
  const [shallowest] = anchors.sort((one, other) => one.length - other.length);
  if (anchor && shallowest) return shallowest.slice(0, -anchor.length);
  const code = names.filter((name) => isCodeOf(name, language));
  let root = code[0]?.replace(/[^/]*$/, "") ?? "";
  while (!code.every((name) => name.startsWith(root))) root = root.replace(/[^/]*\/$/, "");
  return root;
}

/** A build tool would tell the compiler of `include/` and `src/`, and Java's needs no folders at all. */
function losesFolders(files: readonly NamedFile[], { language, required }: FileTerms): boolean {
  const bare = new Set(files.map(({ name }) => posix.basename(name)));
  if (bare.size < files.length || required.some((name) => name.includes("/"))) return false;
  if (isSource("a.java", language)) return true;
  const includesByPath = ({ bytes }: NamedFile): boolean =>
    /^[ \t]*#[ \t]*include[ \t]*"(?!bits)[^"\n]*[/\\]/m.test(String(bytes));
  return isCodeOf("a.h", language) && !files.some(includesByPath);
}

/** Gives each file its name in the program. One that lies outside of the program gets none. */
function namer(files: readonly NamedFile[], terms: FileTerms): (path: string) => string | undefined {
  if (losesFolders(files, terms)) return (path) => posix.basename(path);
  const root = rootOf(
    files.map(({ name }) => name),
    terms,
  );
  return (path) => {
    if (path.startsWith(root)) return path.slice(root.length);
    const name = posix.basename(path);
    return !isCodeOf(name, terms.language) && terms.required.includes(name) ? name : undefined;
  };
}

function noteOn(key: string, paths: readonly string[]): Message[] {
  const names = [...new Set(paths.map((path) => posix.basename(path)))];
  const shown = [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ["…"] : [])];
  return names.length > 0 ? [message(key, { names: shown.join(", ") })] : [];
}

/** Keeps the code of one language, and what the problem requires. Limits are checked before anything is unpacked. */
export async function sift(
  listed: readonly TreeFile[],
  offered: readonly NamedLanguage[],
  termsFor: (language: NamedLanguage) => Promise<FileTerms>,
  preferred?: string,
): Promise<Sifted> {
  const renamed = listed.map((file) => ({ ...file, name: withoutTxt(file.name, offered) }));
  const unbuilt = renamed.filter(({ name }) => !OF_BUILDS.test(name));
  const hasCode = unbuilt.some(({ name }) => offered.some((language) => isCodeOf(name, language)));
  const all = hasCode ? unbuilt : renamed;
  const language = languageAmong(
    all.map(({ name }) => name),
    offered,
    preferred,
  );
  const terms = await termsFor(language);
  const asked = new Set(terms.required.map((name) => posix.basename(name).toLowerCase()));
  const wanted = all.filter(
    ({ name }) => isCodeOf(name, language) || asked.has(posix.basename(name).toLowerCase()),
  );
  demandWithinLimits(wanted.map(({ size }) => size));

  const read: NamedFile[] = [];
  for (const file of wanted) read.push({ name: file.name, bytes: await bytesOf(file) });
  const nameOf = namer(read, terms);
  const inside = read.flatMap(({ name: path, bytes }) => {
    const name = nameOf(path);
    return name === undefined ? [] : { name, bytes };
  });
  const theirs = inside.filter(({ name }) => isProvided(name, terms.provided));
  const strays = [
    ...all.filter((file) => !wanted.includes(file) && !UNREMARKABLE.test(file.name)),
    ...renamed.filter((file) => !all.includes(file) && isCodeOf(file.name, language)),
    ...read.filter(({ name }) => nameOf(name) === undefined),
  ];
  const rank = ({ name }: NamedFile): number => terms.required.indexOf(name) >>> 0;
  const files = inside
    .filter((file) => !theirs.includes(file))
    .sort((one, other) => rank(one) - rank(other) || (one.name < other.name ? -1 : 1));
  if (theirs[0] && files.length === 0)
    throw new Refusal("invalid", "code.provided", { name: theirs[0].name });
  return {
    language: language.id,
    files,
    notes: [
      ...noteOn(
        "code.leftOut.provided",
        theirs.map(({ name }) => name),
      ),
      ...noteOn(
        "code.leftOut.other",
        strays.map(({ name }) => name),
      ),
    ],
  };
}

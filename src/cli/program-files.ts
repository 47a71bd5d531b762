// The files of a program that a command is given: several, a folder or a zip.
import assert from "node:assert";
import { createReadStream } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { Blobs } from "../blobs/blobs.js";
import { ARCHIVE_NAME, LITTER } from "../files/names.js";
import type { TreeFile } from "../files/tree.js";
import type { NamedFile } from "../files/uploads.js";
import { takenLanguages } from "../judge/drivers.js";
import { arrange } from "../judge/handing-in/arrange.js";
import { listUploads, OF_TOOLS, type Sifted, sift } from "../judge/handing-in/sift.js";
import { type FileTerms, fileTermsOf, type NamedLanguage } from "../judge/handing-in/terms.js";
import { HEADER } from "../languages/layout.js";
import type { ProgramSource, Source } from "../languages/types.js";
import { LIMITS, MIB } from "../rules/limits.js";
import type { ProblemSpec } from "../rules/problems/problem.js";
import { Refusal } from "../rules/refusal.js";
import { chooseLanguage, readSource } from "./source.js";

export const SOURCES_HELP = "the program's files, a folder or a zip of them, or - for stdin";

/** The path, if it is just one file whose language its name or `--language` gives. */
export async function loneSource(paths: readonly string[]): Promise<string | undefined> {
  const [path = "-", second] = paths;
  if (second !== undefined || ARCHIVE_NAME.test(path) || HEADER.test(path)) return undefined;
  const found = path === "-" ? undefined : await stat(path).catch(() => undefined);
  return found?.isDirectory() ? undefined : path;
}

async function gather(path: string, root: string, found: TreeFile[]): Promise<void> {
  const about = await stat(path);
  if (!about.isDirectory()) {
    found.push({ name: relative(root, path), size: about.size, open: async () => createReadStream(path) });
    if (found.length > LIMITS.files) throw new Refusal("too_large", "files.tooMany", { limit: LIMITS.files });
    return;
  }
  for (const entry of await readdir(path, { withFileTypes: true })) {
    const name = entry.isDirectory() ? `${entry.name}/` : entry.name;
    if ((entry.isFile() || entry.isDirectory()) && !OF_TOOLS.test(name) && !LITTER.test(name))
      await gather(join(path, entry.name), root, found);
  }
}

async function listArchive(path: string): Promise<TreeFile[]> {
  if ((await stat(path)).size > LIMITS.uploadBytes)
    throw new Refusal("too_large", "site.error.tooLarge", { mib: LIMITS.uploadBytes / MIB });
  return listUploads([{ name: path, bytes: await readFile(path) }]);
}

/** Each is named from the folder that holds them all, so no more of this machine's paths is told. */
export async function listProgramFiles(paths: readonly string[]): Promise<TreeFile[]> {
  const plain = [...new Set(paths.filter((path) => !ARCHIVE_NAME.test(path)).map((path) => resolve(path)))];
  let root = plain[0] ?? "";
  if (root && !(await stat(root)).isDirectory()) root = dirname(root);
  while (plain.some((path) => /^\.\.(\/|$)/.test(relative(root, path)))) root = dirname(root);
  const found: TreeFile[] = [];
  for (const path of plain) await gather(path, root, found);
  for (const path of paths) if (ARCHIVE_NAME.test(path)) found.push(...(await listArchive(path)));
  return found;
}

/** A program as it was given, before its problem is known. */
export type GivenProgram = { readonly language?: string } & (
  | { readonly lone: NamedFile }
  | { readonly listed: TreeFile[] }
);

export async function givenProgram(
  paths: readonly string[],
  languages: readonly NamedLanguage[],
  named?: string,
): Promise<GivenProgram> {
  const path = await loneSource(paths);
  if (path === undefined)
    return { language: named && chooseLanguage(languages, "", named), listed: await listProgramFiles(paths) };
  const language = chooseLanguage(languages, path, named);
  return { language, lone: { name: path === "-" ? "" : basename(path), bytes: await readSource(path) } };
}

/** As a site would take it, with what it would say of the files that it left out. */
export async function arrangedFor(
  spec: ProblemSpec,
  given: GivenProgram,
  known: readonly NamedLanguage[],
  blobs: Blobs,
): Promise<ProgramSource<Source> & Pick<Sifted, "notes">> {
  const taken = await takenLanguages(spec, known, blobs);
  if (taken && given.language && !taken.includes(given.language))
    throw new Refusal("invalid", "program.unknownLanguage", {
      language: given.language,
      languages: taken.join(", "),
    });
  const offered = known.filter(({ id }) =>
    given.language ? id === given.language : (taken?.includes(id) ?? true),
  );
  const termsFor = (language: NamedLanguage): Promise<FileTerms> => fileTermsOf(spec, language, known, blobs);
  const { language, files, notes } =
    "lone" in given
      ? { language: given.language, files: [given.lone], notes: [] }
      : await sift(given.listed, offered, termsFor);
  const chosen = offered.find(({ id }) => id === language);
  assert(chosen);
  const terms = await termsFor(chosen);
  // An author keeps many solutions, which cannot all have the one required name.
  const named = "lone" in given && terms.required.length === 1 ? [{ ...given.lone, name: "" }] : files;
  return { language: chosen.id, source: arrange(named, terms).source, notes };
}

import { posix } from "node:path";
import { isBinary, withoutBom } from "../../files/text.js";
import type { NamedFile } from "../../files/uploads.js";
import { isCodeOf, isSafeName } from "../../languages/layout.js";
import type { Source } from "../../languages/types.js";
import { Refusal } from "../../rules/refusal.js";
import { mainAmong } from "./main-file.js";
import { demandWithinLimits, type FileTerms, isProvided } from "./terms.js";

export interface Arranged {
  readonly source: Source;
  /** Of a lone file, if the problem requires it. */
  readonly main?: string;
}

export function isBlank({ bytes }: NamedFile): boolean {
  return String(bytes).trim() === "";
}

/** Without the tabs that were added and never used. A lone file with no name takes the one that is required. */
export function tidiedFiles(sent: readonly NamedFile[], { required, language }: FileTerms): NamedFile[] {
  demandWithinLimits(sent.map(({ bytes }) => bytes.length));
  const files = sent
    .map(({ name, bytes }) => ({
      name: name.trim().normalize().replaceAll("\\", "/"),
      bytes: withoutBom(bytes),
    }))
    .filter((file) => file.name !== "" || !isBlank(file));
  const [lone, second] = files;
  if (lone?.name !== "" || second) return files;
  return [{ ...lone, name: required.find((name) => isCodeOf(name, language)) ?? "" }];
}

/** Names as they differ on one system but not on another, or after a second download. */
function roughly(name: string): string {
  return posix
    .parse(name.replace(/\.txt$/i, ""))
    .name.replace(/ ?\(\d+\)$/, "")
    .replace(/[\s_-]/g, "")
    .toLowerCase();
}

function demandRequired(files: readonly NamedFile[], required: readonly string[]): void {
  const missing = required.filter((name) => !files.some((file) => file.name === name));
  const spare = files.filter(({ name }) => name !== "" && !required.includes(name));
  for (const wanted of missing) {
    const alike = spare.filter(({ name }) => roughly(name) === roughly(wanted));
    const near =
      alike.find(({ name }) => posix.extname(name).toLowerCase() === posix.extname(wanted)) ?? alike[0];
    if (near) throw new Refusal("invalid", "code.misnamed", { name: near.name, wanted });
  }
  if (missing.length > 0) throw new Refusal("invalid", "code.missing", { names: missing.join(", ") });
  const blank = files.find(
    (file) => required.includes(file.name) && isBlank(file) && !file.name.endsWith("__init__.py"),
  );
  if (blank) throw new Refusal("invalid", "code.blank", { name: blank.name });
}

export function demandGoodNames(
  files: readonly NamedFile[],
  { language, required, provided }: FileTerms,
): void {
  const names = files.map(({ name }) => name.toLowerCase());
  for (const [index, { name, bytes }] of files.entries()) {
    const lower = name.toLowerCase();
    if (name === "") throw new Refusal("invalid", "code.unnamed");
    if (!isSafeName(name) || names.some((other) => other.startsWith(`${lower}/`)))
      throw new Refusal("invalid", "code.badName", { name });
    if (names.indexOf(lower) < index) throw new Refusal("invalid", "code.twice", { name });
    if (isProvided(name, provided)) throw new Refusal("invalid", "code.provided", { name });
    if (!isCodeOf(name, language) && !required.includes(name))
      throw new Refusal("invalid", "code.notCode", {
        name,
        language: language.name,
        extension: language.extensions[0] ?? "",
      });
    if (isBinary(bytes)) throw new Refusal("invalid", "code.binary", { name });
  }
}

/** Makes a program of a student's files, or says what is wrong with them. `start` names its main file. */
export function arrange(sent: readonly NamedFile[], terms: FileTerms, start?: string): Arranged {
  const files = tidiedFiles(sent, terms);
  const [first, second] = files;
  if (!first || files.every(isBlank)) throw new Refusal("invalid", "program.empty");
  demandRequired(files, terms.required);
  if (!second && terms.required.length === 0) return { source: first.bytes };
  demandGoodNames(files, terms);
  if (second && terms.imported) demandRequired(files, [terms.imported]);
  const named = files.find(({ name }) => name === start && isCodeOf(name, terms.language));
  if (start !== undefined && !named) throw new Refusal("invalid", "language.noSuchMain", { name: start });
  const { name: main, bytes } = named ?? mainAmong(files, terms);
  if (!second) return { source: bytes, main };
  return { source: { main, files: new Map(files.map((file) => [file.name, file.bytes])) } };
}

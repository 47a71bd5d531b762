// A driver is included code that runs the submission, so a program without it is not judged by the problem at all.

import { extname } from "node:path";
import type { Blobs } from "../blobs/blobs.js";
import { HEADER } from "../languages/layout.js";
import type { LanguageInfo } from "../languages/types.js";
import { entryIn } from "../rules/problems/dialects.js";
import type { Inclusion, Inclusions } from "../rules/problems/jury.js";
import type { ProblemSpec } from "../rules/problems/problem.js";
import { driverFor } from "./functions/compiler.js";

type Language = Pick<LanguageInfo, "id" | "extensions">;

/** In these languages, a program starts in whichever file defines `main`. */
const LINKED = /\.(c|cc|cpp|cxx|c\+\+|go)$/i;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
const MAIN_FUNCTION = /(\b(int|int32_t|signed|void|fn|func)\s+|^)main\s*\([^;{]*\{/m;

export async function inclusionFor(
  language: string,
  included: Inclusions,
  blobs: Blobs,
  wanted: (name: string) => boolean = () => true,
): Promise<Inclusion<Buffer> | undefined> {
  const inclusion = entryIn(included, language) ?? included.default;
  if (!inclusion) return undefined;
  const named = Object.entries(inclusion.files ?? {}).filter(([name]) => wanted(name));
  return { ...inclusion, files: Object.fromEntries(await blobs.readEach(named)) };
}

function definesMain(code: Buffer | string): boolean {
  return MAIN_FUNCTION.test(String(code).replace(COMMENT, ""));
}

/** Whether a language with these extensions gets a driver from it. */
export function drives(inclusion: Inclusion<Buffer>, extensions: readonly string[]): boolean {
  const { main, before = "", after = "", files = {}, linked } = inclusion;
  const isOwn = (name: string): boolean => extensions.includes(extname(name).toLowerCase());
  if (main !== undefined) return isOwn(main) || extname(main) === "";
  if (after.trim() !== "" || definesMain(before)) return true;
  if (linked === false) return false;
  const takesHeaders = extensions.includes(".c") || extensions.includes(".cpp");
  return Object.entries(files).some(
    ([name, code]) =>
      (HEADER.test(name) ? takesHeaders : LINKED.test(name) && isOwn(name)) && definesMain(code),
  );
}

/** The ids of the only languages that a problem takes: those that it names and, if it has drivers, has one for. */
export async function takenLanguages(
  { languages: named, included, functions }: Pick<ProblemSpec, "languages" | "included" | "functions">,
  known: readonly Language[],
  blobs: Blobs,
): Promise<readonly string[] | undefined> {
  if (functions) return (named ?? known.map(({ id }) => id)).filter((id) => driverFor(id, functions));
  if (!included) return named;
  const driven = new Set<string>();
  const isCode = (name: string): boolean => LINKED.test(name) || HEADER.test(name);
  for (const { id, extensions } of known) {
    const inclusion = await inclusionFor(id, included, blobs, isCode);
    if (inclusion && drives(inclusion, extensions)) driven.add(id);
  }
  // A driver counts even if this site lacks its language.
  for (const [id, { main, after }] of Object.entries(included))
    if (id !== "default" && (main || after?.trim()) && !known.some((language) => language.id === id))
      driven.add(id);
  const both = [...driven].filter((id) => named?.includes(id) ?? true);
  return both.length > 0 ? both : named;
}

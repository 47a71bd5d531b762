import type { Blobs } from "../../blobs/blobs.js";
import { displaces, HEADER, isCodeOf, isSource } from "../../languages/layout.js";
import type { LanguageInfo } from "../../languages/types.js";
import { LIMITS } from "../../rules/limits.js";
import { entryIn } from "../../rules/problems/dialects.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { drives, inclusionFor } from "../drivers.js";

export type NamedLanguage = Pick<LanguageInfo, "id" | "name" | "extensions">;

/** What a problem asks of the files of a program in one language. */
export interface FileTerms {
  readonly language: NamedLanguage;
  readonly required: readonly string[];
  /** The problem's own files, which are put beside them. */
  readonly provided: readonly string[];
  /** The problem's code runs the program, which needs no start of its own. */
  readonly driven: boolean;
  /** The functions that it calls. */
  readonly called: readonly string[];
  /** The name by which a driver imports it, if the problem requires none. */
  readonly imported?: string;
}

/** A name that is code in any of the `known` languages binds only those. */
export function requiredIn(
  { requiredFiles = [] }: Pick<ProblemSpec, "requiredFiles">,
  language: NamedLanguage,
  known: readonly NamedLanguage[],
): string[] {
  const isCode = (name: string): boolean => HEADER.test(name) || known.some((other) => isSource(name, other));
  return requiredFiles.filter((name) => isCodeOf(name, language) || !isCode(name));
}

export function isProvided(name: string, provided: readonly string[]): boolean {
  return provided.some((theirs) => displaces(name, theirs));
}

export async function fileTermsOf(
  spec: ProblemSpec,
  language: NamedLanguage,
  known: readonly NamedLanguage[],
  blobs: Blobs,
): Promise<FileTerms> {
  const inclusion = await inclusionFor(language.id, spec.included ?? {}, blobs, (name) =>
    isCodeOf(name, language),
  );
  const { files = {} } = entryIn(spec.included, language.id) ?? spec.included?.default ?? {};
  const provided = Object.keys({ ...files, ...spec.unitTests?.files });
  const required = requiredIn(spec, language, known).filter((name) => !isProvided(name, provided));
  const hasDriver = inclusion !== undefined && drives(inclusion, language.extensions);
  const importsByName = ["a.py", "a.js", "a.ts", "a.rs"].some((name) => isSource(name, language));
  const imports =
    hasDriver && inclusion.main && importsByName && !required.some((name) => isSource(name, language));
  return {
    language,
    required,
    provided,
    driven: hasDriver || Boolean(spec.functions ?? spec.unitTests),
    called: spec.functions?.map(({ name }) => name) ?? [],
    imported: imports ? `solution${language.extensions[0]}` : undefined,
  };
}

/** Takes the size of each file, so that nothing need be unpacked first. */
export function demandWithinLimits(sizes: readonly number[]): void {
  if (sizes.length > LIMITS.sourceFiles)
    throw new Refusal("too_large", "code.tooMany", { most: LIMITS.sourceFiles });
  if (sizes.reduce((sum, size) => sum + size, 0) > LIMITS.sourceBytes)
    throw new Refusal("too_large", "program.tooLarge", { kib: LIMITS.sourceBytes / 1024 });
}

import type { NamedFile } from "../../files/uploads.js";
import { listUploads, type Sifted, sift } from "../../judge/handing-in/sift.js";
import { type FileTerms, fileTermsOf, type NamedLanguage } from "../../judge/handing-in/terms.js";
import type { LanguageStatus } from "../../languages/types.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import type { Site } from "../site.js";

export async function knownLanguages(site: Site): Promise<LanguageStatus[]> {
  return [...(await site.runner()).status.languages, ...site.fleet.languages];
}

export async function fileTermsOn(
  site: Site,
  spec: ProblemSpec,
  language: NamedLanguage,
): Promise<FileTerms> {
  return fileTermsOf(spec, language, await knownLanguages(site), site.blobs);
}

/** The program among some uploads, in one of `languages`. */
export async function siftUploads(
  site: Site,
  spec: ProblemSpec,
  uploads: readonly NamedFile[],
  languages: readonly NamedLanguage[],
  preferred?: string,
): Promise<Sifted> {
  return sift(
    await listUploads(uploads),
    languages,
    (language) => fileTermsOn(site, spec, language),
    preferred,
  );
}

import { requiredIn } from "../../judge/handing-in/terms.js";
import { madeStarter } from "../../judge/starters.js";
import { isCodeOf } from "../../languages/layout.js";
import { sourceText } from "../../languages/source.js";
import type { LanguageInfo } from "../../languages/types.js";
import { entryIn } from "../../rules/problems/dialects.js";
import type { ProblemContent, ProblemSpec } from "../../rules/problems/problem.js";
import type { CodeFile } from "../../rules/submissions/code-files.js";
import { contentOf, type Problem } from "../../store/problems/problems.js";
import type { Site } from "../site.js";
import { knownLanguages } from "../submissions/handing-in.js";
import { fetchVersion } from "./versions.js";

export interface Starter {
  readonly language: string;
  readonly files: readonly CodeFile[];
  /** The problem's author wrote it. */
  readonly written: boolean;
}

/** The author's own, or else the one that the problem makes, or else the language's. Each required file is in it. */
export async function starterIn(
  site: Site,
  spec: ProblemSpec,
  starters: ProblemContent["starters"],
  language: LanguageInfo,
): Promise<Starter> {
  const required = requiredIn(spec, language, await knownLanguages(site));
  const first = required.find((name) => isCodeOf(name, language));
  const stored = await site.blobs.readEach(Object.entries(entryIn(starters, language.id) ?? {}));
  const written = stored.map(([name, bytes]) => ({ name, text: sourceText(bytes).replace(/\r\n?/g, "\n") }));
  const [lone = { name: "", text: madeStarter(spec, language) ?? (first ? "" : language.starter) }] = written;
  const usual = required.length > 0 ? lone.name || `main${language.extensions[0]}` : "";
  const given =
    written.length > 1 || required.includes(lone.name) ? written : [{ ...lone, name: first ?? usual }];
  const files = [
    ...required.map((name) => given.find((file) => file.name === name) ?? { name, text: "" }),
    ...given.filter(({ name }) => !required.includes(name)),
  ];
  return { language: language.id, files, written: written.length > 0 };
}

/** What the editor opens with, for someone who may see the problem. */
export function startersOf(
  site: Site,
  problem: Pick<Problem, "id" | "versionId">,
  languages: readonly LanguageInfo[],
): Promise<Starter[]> {
  const { spec } = fetchVersion(site, problem.versionId);
  const { starters } = contentOf(site.db, problem.id);
  return Promise.all(languages.map((language) => starterIn(site, spec, starters, language)));
}

import { filesOf, sourceText } from "../languages/source.js";
import type { LanguageInfo, Source } from "../languages/types.js";
import type { ProblemSpec } from "../rules/problems/problem.js";
import type { Inspection } from "../syntax/breaches.js";
import { familyOf } from "../syntax/grammars.js";

export type NamedLanguage = Pick<LanguageInfo, "id" | "name" | "extensions">;

/** The functions of a submission that the judge calls. Code of the author's own may call any. */
function entriesOf({ functions, unitTests, included }: ProblemSpec): string[] | undefined {
  if (unitTests || included) return undefined;
  return functions?.map(({ name }) => name) ?? ["main"];
}

/** Nothing if there is no grammar to read the language by. */
export function inspectionOf(
  spec: ProblemSpec,
  { id, extensions }: NamedLanguage,
  source: Source,
): Inspection | undefined {
  const family = familyOf([id, ...extensions]);
  const files = filesOf(source).map(([name, bytes]) => [name, sourceText(bytes)] as const);
  return family && { rules: spec.sourceRules ?? {}, family, files, entries: entriesOf(spec) };
}

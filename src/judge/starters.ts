import type { LanguageInfo } from "../languages/types.js";
import type { ProblemSpec } from "../rules/problems/problem.js";

type Maker = (spec: ProblemSpec, language: Pick<LanguageInfo, "id" | "extensions">) => string | undefined;

/** Each gives nothing for a problem of another kind. */
const MAKERS: readonly Maker[] = [];

/** The starter code that follows from a problem itself. Its author's own comes before it. */
export const madeStarter: Maker = (spec, language) =>
  MAKERS.map((make) => make(spec, language)).find((starter) => starter !== undefined);

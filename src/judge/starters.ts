import type { LanguageInfo } from "../languages/types.js";
import type { ProblemSpec } from "../rules/problems/problem.js";
import { driverFor } from "./functions/compiler.js";

type Maker = (spec: ProblemSpec, language: Pick<LanguageInfo, "id" | "extensions">) => string | undefined;

/** Each gives nothing for a problem of another kind. */
const MAKERS: readonly Maker[] = [
  ({ functions }, { id }): string | undefined =>
    functions?.length ? driverFor(id, functions)?.starter(functions, id) : undefined,
];

/** The starter code that follows from a problem itself. Its author's own comes before it. */
export const madeStarter: Maker = (spec, language) =>
  MAKERS.map((make) => make(spec, language)).find((starter) => starter !== undefined);

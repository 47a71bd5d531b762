import type { Progress } from "../../../rules/problems/library.js";
import type { State } from "../../../rules/problems/states.js";
import type { MetProblem } from "../met-problem.js";

/** A sealed problem has no source, count or estimate: they are hints, and would tell how a contest is going. */
export interface ListedProblem extends MetProblem {
  /** The actor's best; absent until they have tried. */
  readonly score: number | undefined;
  readonly state: State;
  readonly progress: Progress;
  readonly source: string | undefined;
  /** How many students have full marks, without withheld results. */
  readonly solvedBy: number | undefined;
  /** Only where staff have set none. */
  readonly estimatedDifficulty: number | undefined;
  /** Its slug, titles and tags, and its source, each made `searchable`. */
  readonly searched: { readonly names: string; readonly source: string };
}

import type { Try } from "../courses/grades.js";
import { impasseOf } from "../courses/progress.js";
import { FULL_SCORE } from "../problems/problem.js";

export const STANDINGS = ["solved", "stuck", "pending", "tried"] as const;

/** How one student stands on one problem. */
export interface Cell {
  readonly standing: (typeof STANDINGS)[number];
  readonly best: number;
  readonly tries: number;
  /** The one that solved it, or else the latest. */
  readonly submission: number;
}

/** Null until they have tried. `tries` come oldest first, and one without a verdict has no score yet. */
export function cellOf(tries: readonly Pick<Try, "id" | "verdict" | "score">[]): Cell | null {
  const counted = tries.filter(({ verdict }) => verdict !== "JE");
  const latest = counted.at(-1);
  if (!latest) return null;
  const figures = {
    best: counted.reduce((best, { score }) => Math.max(best, score), 0),
    tries: counted.length,
  };
  const solution = counted.find(({ score }) => score === FULL_SCORE);
  if (solution) return { ...figures, standing: "solved", submission: solution.id };
  const unsolved = { ...figures, submission: latest.id };
  if (counted.some(({ verdict }) => verdict === null)) return { ...unsolved, standing: "pending" };
  const impasse = impasseOf(
    counted.map((each) => ({ ...each, excluded: null, costsATry: false })),
    null,
  );
  return { ...unsolved, standing: impasse ? "stuck" : "tried" };
}

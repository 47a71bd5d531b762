/** The scale is Hydro's, so that its problems keep their difficulty. */
export const DIFFICULTY = { least: 1, most: 10, whole: true } as const;
export const DIFFICULTIES = Array.from({ length: DIFFICULTY.most }, (_, index) => index + 1);

/** How many students have a score on a problem, and how many of them have full marks. */
export interface Tally {
  readonly tried: number;
  readonly solved: number;
}

const FEWEST_TO_ESTIMATE = 5;

/** From the share who have not solved it. One more of each kind keeps a small class from the ends of the scale. */
export function estimateDifficulty({ tried, solved }: Tally): number | undefined {
  if (tried < FEWEST_TO_ESTIMATE) return undefined;
  const failing = (tried - solved + 1) / (tried + 2);
  return DIFFICULTY.least + Math.round(failing * (DIFFICULTY.most - DIFFICULTY.least));
}

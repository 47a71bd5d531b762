import { FULL_SCORE } from "../rules/problems/problem.js";

/** The same groups, with scores in hundredths that add up to FULL_SCORE. At least one must be above 0. */
export function scaledToFull<Scored extends { readonly score: number }>(groups: readonly Scored[]): Scored[] {
  const total = groups.reduce((sum, { score }) => sum + score, 0);
  // Rounding the running total, not each score, keeps the sum whole.
  const hundredths = (points: number): number => Math.round((points / total) * FULL_SCORE * 100);
  let before = 0;
  return groups.map((group) => {
    const score = (hundredths(before + group.score) - hundredths(before)) / 100;
    before += group.score;
    return { ...group, score };
  });
}

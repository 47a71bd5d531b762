import type { Group } from "./problem.js";
import type { GroupResult } from "./verdict.js";

export type OwnOutcome = Exclude<GroupResult["outcome"], "blocked">;

/** The groups that one requires, directly or through others. */
export function neededGroups(groups: readonly Group[], name: string): string[] {
  const needed = new Set([name]);
  for (const other of needed) {
    for (const next of groups.find((group) => group.name === other)?.requires ?? []) needed.add(next);
  }
  return [...needed].slice(1);
}

/** A group scores in full when its own tests pass and so does every group that it needs. */
export function scoreGroups(
  groups: readonly Group[],
  ownOutcome: (group: string) => OwnOutcome,
): GroupResult[] {
  return groups.map(({ name, score: maxScore }) => {
    const own = ownOutcome(name);
    const blocked =
      own === "passed" && neededGroups(groups, name).some((other) => ownOutcome(other) !== "passed");
    const outcome = blocked ? "blocked" : own;
    return { name, outcome, score: outcome === "passed" ? maxScore : 0, maxScore };
  });
}

/** Rounded, so that three thirds make exactly the full score. */
export function totalScore(groups: readonly GroupResult[]): number {
  return Math.round(groups.reduce((sum, group) => sum + group.score, 0) * 100) / 100;
}

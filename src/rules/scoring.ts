import type { Group } from "./problem.js";
import type { GroupResult } from "./verdict.js";

export type OwnOutcome = Exclude<GroupResult["outcome"], "blocked">;

/** A group scores in full when its own tests pass and so does every group that it needs. */
export function scoreGroups(
  groups: readonly Group[],
  ownOutcome: (group: string) => OwnOutcome,
): GroupResult[] {
  const byName = new Map(groups.map((group) => [group.name, group]));
  return groups.map(({ name, score: maxScore, requires }) => {
    const needed = new Set(requires);
    for (const other of needed) for (const next of byName.get(other)?.requires ?? []) needed.add(next);
    const own = ownOutcome(name);
    const blocked = own === "passed" && [...needed].some((other) => ownOutcome(other) !== "passed");
    const outcome = blocked ? "blocked" : own;
    return { name, outcome, score: outcome === "passed" ? maxScore : 0, maxScore };
  });
}

/** Rounded, so that three thirds make exactly the full score. */
export function totalScore(groups: readonly GroupResult[]): number {
  return Math.round(groups.reduce((sum, group) => sum + group.score, 0) * 100) / 100;
}

import type { ContestProblem } from "../../rules/contests/contest.js";
import { Refusal } from "../../rules/refusal.js";

export function labelledProblem<Problem extends ContestProblem>(
  problems: readonly Problem[],
  label: string,
): Problem {
  const wanted = label.trim().toUpperCase();
  const problem = problems.find((candidate) => candidate.label.toUpperCase() === wanted);
  if (!problem) throw new Refusal("invalid", "clarification.error.problem", { label });
  return problem;
}

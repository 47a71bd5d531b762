import type { ProblemSpec } from "../../../rules/problems/problem.js";

/** What an author can ask students for, and how each blank draft differs. The first is the default. */
export const STARTS = {
  program: {},
} as const satisfies Record<string, Partial<ProblemSpec>>;

export type StartName = keyof typeof STARTS;
export const START_NAMES = Object.keys(STARTS) as [StartName, ...StartName[]];

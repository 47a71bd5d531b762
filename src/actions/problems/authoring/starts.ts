import type { ProblemSpec } from "../../../rules/problems/problem.js";
import { grouped, SCORED_GROUP } from "../../../rules/problems/unit-tests/settings.js";

/** What an author can ask students for, and how each blank draft differs. The first is the default. */
export const STARTS = {
  program: {},
  "unit-test": {
    timeLimitMs: 2000,
    unitTests: { framework: "unittest", language: "python3", files: {}, testFiles: [], bodies: [] },
    ...grouped([]),
    defaultGroup: SCORED_GROUP,
  },
} as const satisfies Record<string, Partial<ProblemSpec>>;

export type StartName = keyof typeof STARTS;
export const START_NAMES = Object.keys(STARTS) as [StartName, ...StartName[]];

import { FULL_SCORE, type ProblemSpec, SAMPLE_GROUP } from "../../../rules/problems/problem.js";
import { grouped, SCORED_GROUP } from "../../../rules/problems/unit-tests/settings.js";

/** What an author can ask students for, and how each blank draft differs. The first is the default. */
export const STARTS = {
  program: {},
  function: {
    functions: [],
    // Scored by test, so that no failure spares a later call its row in the table.
    groups: [
      { name: SAMPLE_GROUP, score: 0, aggregation: "sum", requires: [] },
      { name: "main", score: FULL_SCORE, aggregation: "sum", requires: [] },
    ],
  },
  "unit-test": {
    timeLimitMs: 2000,
    unitTests: { framework: "unittest", language: "python3", files: {}, testFiles: [], bodies: [] },
    ...grouped([]),
    defaultGroup: SCORED_GROUP,
  },
} as const satisfies Record<string, Partial<ProblemSpec>>;

export type StartName = keyof typeof STARTS;
export const START_NAMES = Object.keys(STARTS) as [StartName, ...StartName[]];

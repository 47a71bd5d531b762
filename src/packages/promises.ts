import { inHundredths, isAccepted } from "../rules/judging/scoring.js";
import type { Result, TestResult, Verdict } from "../rules/judging/verdict.js";
import { followedBy, type Message, message } from "../rules/message.js";
import {
  type ExampleSolution,
  type Expectation,
  FULL_SCORE,
  type FurtherExpectation,
} from "../rules/problems/problem.js";

/** The package format has one verdict for all of these. */
export const CRASHES: readonly Verdict[] = ["RE", "MLE", "OLE"];
export const FAILURES: readonly Verdict[] = ["WA", "TLE", ...CRASHES];

type Promiser = Omit<ExampleSolution, "name" | "program">;

export const ACCEPTED = "accepted";
const PARTIAL = "partially_accepted";
/** Scores are kept in hundredths, and so are most that authors write down. */
const SCORE_SLACK = 0.02;

/** For each folder of submissions/, the failures that it permits. If it permits any, it requires one. */
export const PROMISES: ReadonlyMap<string, readonly Verdict[]> = new Map([
  [ACCEPTED, []],
  [PARTIAL, FAILURES],
  ["wrong_answer", ["WA"]],
  ["time_limit_exceeded", ["TLE"]],
  ["run_time_error", CRASHES],
  ["brute_force", ["TLE", ...CRASHES]],
  ["rejected", FAILURES],
]);

/** To the package format, an output that earns part of the marks is accepted. */
export function promisedVerdict(test: TestResult): Verdict {
  return isAccepted(test) ? "AC" : test.verdict;
}

/** What it states, or else what its folder does. */
export function expectationOf({ folder, permitted, required, score }: Promiser): Expectation {
  const usual = PROMISES.get(folder);
  return {
    permitted: permitted ?? ["AC", ...(usual ?? FAILURES)],
    required: required ?? (folder === PARTIAL ? [] : (usual ?? [])),
    score,
  };
}

/** What the groups of these tests earned. */
function scoreOn(tests: readonly TestResult[], { groups }: Result): number {
  const names = new Set(tests.map(({ group }) => group));
  return inHundredths(groups.reduce((sum, { name, score }) => (names.has(name) ? sum + score : sum), 0));
}

function breachOf(promise: FurtherExpectation, result: Result, folder?: string): Message | undefined {
  const { permitted, required = [], score, message: words } = promise;
  const named = promise.tests && new Set(promise.tests);
  const tests = result.tests.filter(({ name }) => named?.has(name) ?? true);
  const stray = permitted && tests.find((test) => !permitted.includes(promisedVerdict(test)));
  if (stray) {
    const { verdict, name, group, difference, note, feedback, staffFeedback } = stray;
    const first = folder
      ? message("package.solutions.notPermitted", { verdict, name, group, folder })
      : message("package.solutions.ruledOut", { verdict, name, group });
    return followedBy(first, difference?.summary ?? staffFeedback ?? feedback ?? note);
  }
  if (required.length > 0 && !tests.some((test) => required.includes(promisedVerdict(test))))
    return message("package.solutions.lacks", { verdicts: required.join(", ") });
  const says = ({ staffFeedback, difference }: TestResult): boolean =>
    // The format leaves the default validator's wording open.
    !!difference || !!staffFeedback?.includes(words ?? "");
  if (words && !tests.some(says)) return message("package.solutions.noMessage", { words });
  if (!score) return undefined;
  const earned = named ? scoreOn(tests, result) : result.score;
  if (earned >= score.min - SCORE_SLACK && earned <= score.max + SCORE_SLACK) return undefined;
  const bounds = new Set([score.min, score.max].map((bound) => Number(bound.toFixed(2))));
  return message("package.solutions.otherScore", { score: earned, expected: [...bounds].join("–") });
}

/** How a solution's result breaks its promises, if it does. */
export function surpriseIn(solution: Promiser, result: Result): Message | undefined {
  if (result.verdict === "CE" || result.verdict === "JE") return result.message;
  const { folder, score, further = [] } = solution;
  const breach = breachOf(expectationOf(solution), result, folder);
  if (breach) return breach;
  for (const promise of further) {
    const reason = breachOf(promise, result);
    if (reason) return promise.about ? message("package.inFile", { file: promise.about, reason }) : reason;
  }
  const scored = score ?? further.find((promise) => promise.score && !promise.tests);
  if (!scored && folder === PARTIAL && (result.score === 0 || result.score === FULL_SCORE))
    return message("package.solutions.notPartial", { score: result.score });
  return undefined;
}

import { type Message, message } from "../rules/message.js";
import { type ExampleSolution, FULL_SCORE } from "../rules/problem.js";
import type { Result, TestResult, Verdict } from "../rules/verdict.js";

/** The package format has one verdict for all of these. */
export const CRASHES: readonly Verdict[] = ["RE", "MLE", "OLE"];
export const FAILURES: readonly Verdict[] = ["WA", "TLE", ...CRASHES];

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
export function promisedVerdict({ verdict, credit }: TestResult): Verdict {
  return credit === undefined ? verdict : "AC";
}

/** How a solution's result breaks its promise, if it does. */
export function surpriseIn(
  solution: Omit<ExampleSolution, "name" | "program">,
  result: Result,
): Message | undefined {
  if (result.verdict === "CE" || result.verdict === "JE") return result.message;
  const { folder, score } = solution;
  const usual = PROMISES.get(folder);
  const permitted = solution.permitted ?? ["AC", ...(usual ?? FAILURES)];
  const stray = result.tests.find((test) => !permitted.includes(promisedVerdict(test)));
  if (stray) {
    const { verdict, name, group, difference, note, feedback } = stray;
    const first = message("package.solutions.notPermitted", { verdict, name, group, folder });
    const second = difference?.summary ?? feedback ?? note;
    return second ? message("result.then", { first, second }) : first;
  }
  const required = solution.required ?? (folder === PARTIAL ? [] : (usual ?? []));
  if (required.length > 0 && !result.tests.some((test) => required.includes(promisedVerdict(test))))
    return message("package.solutions.lacks", { verdicts: required.join(", ") });
  if (score && (result.score < score.min - SCORE_SLACK || result.score > score.max + SCORE_SLACK)) {
    const bounds = new Set([score.min, score.max].map((bound) => Number(bound.toFixed(2))));
    return message("package.solutions.otherScore", { score: result.score, expected: [...bounds].join("–") });
  }
  if (!score && folder === PARTIAL && (result.score === 0 || result.score === FULL_SCORE))
    return message("package.solutions.notPartial", { score: result.score });
  return undefined;
}

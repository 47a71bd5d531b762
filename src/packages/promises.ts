import { type Message, message } from "../rules/message.js";
import { FULL_SCORE } from "../rules/problem.js";
import type { Result, Verdict } from "../rules/verdict.js";

/** The package format has one verdict for all of these. */
const CRASHES: readonly Verdict[] = ["RE", "MLE", "OLE"];
const FAILURES: readonly Verdict[] = ["WA", "TLE", ...CRASHES];

export const ACCEPTED = "accepted";
const PARTIAL = "partially_accepted";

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

/** How a solution's result breaks the promise of its folder, if it does. */
export function surpriseIn(folder: string, result: Result): Message | undefined {
  if (result.verdict === "CE" || result.verdict === "JE") return result.message;
  const permitted = PROMISES.get(folder) ?? [];
  const stray = result.tests.find(({ verdict }) => verdict !== "AC" && !permitted.includes(verdict));
  if (stray) {
    const { verdict, name, group, difference, note } = stray;
    const first = message("package.solutions.notPermitted", { verdict, name, group, folder });
    const second = difference?.summary ?? note;
    return second ? message("result.then", { first, second }) : first;
  }
  if (permitted.length > 0 && result.verdict === "AC") return message("package.solutions.passes", { folder });
  if (folder === PARTIAL && (result.score === 0 || result.score === FULL_SCORE))
    return message("package.solutions.notPartial", { score: result.score });
  return undefined;
}

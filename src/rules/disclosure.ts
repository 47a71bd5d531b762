import { message } from "./message.js";
import type { Result, TestResult } from "./verdict.js";
import type { Work } from "./work.js";

/** A result as its student may see it. Even the place of a mistake would give a handed-out answer away, piece by piece. */
export function forStudent(result: Result, work: Work): Result {
  const handouts = new Set(work.answers.filter((answer) => answer.handout).map((answer) => answer.name));
  const tests = result.tests.map((test): TestResult => {
    if (!handouts.has(test.name) || test.verdict === "AC") return test;
    return {
      name: test.name,
      group: test.group,
      verdict: test.verdict,
      note: message("result.handoutHidden"),
    };
  });
  return { ...result, tests };
}

/** The result's message, followed by what the reader may know of the first failure. */
export function withFirstFailure(result: Result): Result {
  const { difference, note } = result.tests.find((test) => test.verdict !== "AC") ?? {};
  const details = [difference?.summary, difference?.hint, note].filter((detail) => detail !== undefined);
  return {
    ...result,
    message: details.reduce((first, second) => message("result.then", { first, second }), result.message),
  };
}

import { isUtf8 } from "node:buffer";
import { type Blobs, digestOf } from "../../blobs/blobs.js";
import type { Example } from "../../kit/explore.js";
import type { Counterexample } from "../../rules/judging/help.js";
import type { ProblemSpec, TestCase } from "../../rules/problems/problem.js";

/** A longer one is of no use to a reader. */
export const LONGEST_ANSWER = 32 * 1024;

/** The tests as examples, the shortest first. Handouts are left out: their answers are what students hand in. */
export async function* storedExamples(tests: readonly TestCase[], blobs: Blobs): AsyncGenerator<Example> {
  const usable = tests.filter(({ visibility }) => visibility !== "handout");
  for (const test of usable.sort((one, other) => one.inputBytes - other.inputBytes)) {
    const answer = await blobs.read(test.answer);
    if (answer.length > LONGEST_ANSWER) continue;
    const input = await blobs.read(test.input);
    // As text it would no longer be the same test, and a right program might fail it.
    if (isUtf8(input) && isUtf8(answer)) yield { input: input.toString(), answer: answer.toString() };
  }
}

/** A test's own answer may be meant only for its checker, and then it has another to show. */
export async function asShown(
  failure: Counterexample,
  { tests }: ProblemSpec,
  blobs: Blobs,
): Promise<Counterexample> {
  const input = digestOf(failure.input);
  const shown = tests.find((test) => test.input === input)?.display?.answer;
  return shown
    ? { ...failure, expected: (await blobs.read(shown)).toString("utf8", 0, LONGEST_ANSWER) }
    : failure;
}

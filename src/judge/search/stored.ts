import { isUtf8 } from "node:buffer";
import type { Blobs } from "../../blobs/blobs.js";
import type { Example } from "../../kit/explore.js";
import type { TestCase } from "../../rules/problem.js";

/** A longer one is of no use to a reader. */
const LONGEST_ANSWER = 32 * 1024;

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

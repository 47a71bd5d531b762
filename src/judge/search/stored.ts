import type { Blobs } from "../../blobs/blobs.js";
import type { Example } from "../../kit/explore.js";
import type { TestCase } from "../../rules/problem.js";

/** A probe compares only the start of an output, which a longer answer might not fit into. */
const LONGEST_ANSWER = 32 * 1024;

/** The tests as examples, the shortest first. Handouts are left out: their answers are what students hand in. */
export async function* storedExamples(tests: readonly TestCase[], blobs: Blobs): AsyncGenerator<Example> {
  const usable = tests.filter(({ visibility }) => visibility !== "handout");
  for (const test of usable.sort((one, other) => one.inputBytes - other.inputBytes)) {
    const answer = await blobs.read(test.answer);
    if (answer.length > LONGEST_ANSWER) continue;
    yield { input: (await blobs.read(test.input)).toString(), answer: answer.toString() };
  }
}

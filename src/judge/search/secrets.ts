import { type Blobs, digestOf } from "../../blobs/blobs.js";
import { readCall } from "../../calls/read.js";
import { keyOfCall } from "../../patterns/calls/inputs.js";
import type { ProblemSpec, TestCase } from "../../rules/problems/problem.js";

/** A test is read only if spacing could make up the difference in length. */
const MOST_PADDING = { times: 4, bytes: 8192 };

/** The same for inputs that differ only in white space. */
export function essenceOf(input: string): string {
  return digestOf(input.trim().split(/\s+/).join(" "));
}

/** Tells whether an input is, but for how it is written, a test that students may not see. */
export function secretsOf(
  { tests, functions }: ProblemSpec,
  fromTests: boolean,
  blobs: Blobs,
): (input: string) => Promise<boolean> {
  const samples = tests.filter(({ visibility }) => visibility === "sample");
  const hidden = tests.filter(
    ({ visibility }) => visibility === "handout" || (visibility === "secret" && !fromTests),
  );
  // A set or a dict is the same in any order.
  const keyOf = functions ? (input: string): string => digestOf(keyOfCall(readCall(input))) : essenceOf;
  const essences = new Map<string, Promise<string>>();

  async function isAmong(some: readonly TestCase[], input: string): Promise<boolean> {
    const essence = keyOf(input);
    const longest = MOST_PADDING.times * input.length + MOST_PADDING.bytes;
    for (const test of some) {
      if (test.inputBytes > longest) continue;
      const known = essences.get(test.input) ?? blobs.read(test.input).then(String).then(keyOf);
      essences.set(test.input, known);
      if ((await known) === essence) return true;
    }
    return false;
  }

  return async (input) => (await isAmong(hidden, input)) && !(await isAmong(samples, input));
}

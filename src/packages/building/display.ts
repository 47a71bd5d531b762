import type { Blobs } from "../../blobs/blobs.js";
import type { TreeFile } from "../../files/tree.js";
import type { TestCase, TestDisplay } from "../../rules/problems/problem.js";
import { storedFiles } from "./store.js";

/** Adds to each built test what its package says students see of it. */
export async function withDisplays(
  built: readonly TestCase[],
  stated: readonly TestDisplay<TreeFile>[],
  blobs: Blobs,
): Promise<TestCase[]> {
  const tests: TestCase[] = [];
  for (const [index, test] of built.entries()) {
    const { display, fullFeedback, hint } = stated[index] ?? {};
    tests.push({
      ...test,
      ...(display && { display: await storedFiles(blobs, display) }),
      ...(fullFeedback !== undefined && { fullFeedback }),
      ...(hint && { hint }),
    });
  }
  return tests;
}

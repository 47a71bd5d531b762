import type { Blobs } from "../../blobs/blobs.js";
import { withoutBom } from "../../files/text.js";
import { bytesOf, type TreeFile } from "../../files/tree.js";
import type { TestCase, TestDisplay } from "../../rules/problems/problem.js";

/** Adds to each built test what its package says students see of it. */
export async function withDisplays(
  built: readonly TestCase[],
  stated: readonly TestDisplay<TreeFile>[],
  blobs: Blobs,
): Promise<TestCase[]> {
  const tests: TestCase[] = [];
  for (const [index, test] of built.entries()) {
    const { display, fullFeedback, hint } = stated[index] ?? {};
    const files: [string, string][] = [];
    for (const [role, file] of Object.entries(display ?? {}))
      files.push([role, await blobs.put(withoutBom(await bytesOf(file)))]);
    tests.push({
      ...test,
      ...(display && { display: Object.fromEntries(files) }),
      ...(fullFeedback !== undefined && { fullFeedback }),
      ...(hint && { hint }),
    });
  }
  return tests;
}

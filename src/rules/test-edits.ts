import type { ProblemSpec, TestCase } from "./problem.js";

/** All that instructors have changed in a problem's tests, apart from what its package holds. */
export interface TestEdits {
  readonly added: readonly TestCase[];
  /** Package tests given another group or visibility. */
  readonly moved: readonly Pick<TestCase, "name" | "group" | "visibility">[];
  /** Names of package tests. */
  readonly removed: readonly string[];
}

export const NO_EDITS: TestEdits = { added: [], moved: [], removed: [] };

/** Lays the edits over a package, which may have been upgraded since they were made. */
export function withEdits(spec: ProblemSpec, edits: TestEdits): ProblemSpec {
  const moved = new Map(edits.moved.map((test) => [test.name, test]));
  const gone = new Set([...edits.removed, ...edits.added.map((test) => test.name)]);
  const order = new Map(spec.groups.map((group, index) => [group.name, index]));
  const tests = spec.tests
    .filter((test) => !gone.has(test.name))
    .map((test): TestCase => ({ ...test, ...moved.get(test.name) }))
    .concat(edits.added)
    .map((test) => (order.has(test.group) ? test : { ...test, group: spec.defaultGroup }))
    .sort((a, b) => (order.get(a.group) ?? 0) - (order.get(b.group) ?? 0));
  return { ...spec, tests };
}

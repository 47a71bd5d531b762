import type { Ways } from "../../submissions/work.js";
import { planPersonal } from "../authoring/personal.js";
import { kindOf } from "../kinds/index.js";
import { type Group, type ProblemSpec, SAMPLE_GROUP, type TestCase } from "../problem.js";
import { foldedName, testNamer } from "./names.js";
import { unlimitedGroup } from "./unlimited-group.js";

/** Where a test is to be. `input` is the one that was validated against that group. */
export type Move = Pick<TestCase, "name" | "group" | "visibility" | "input"> & {
  /** In place of its own. An empty one leaves it without. */
  readonly title?: TestCase["title"];
};

/** All that instructors have changed in a problem's tests, apart from what its package holds. */
export interface TestEdits {
  readonly added: readonly TestCase[];
  /** Package tests given another group or visibility. */
  readonly moved: readonly Move[];
  /** Names of package tests. */
  readonly removed: readonly string[];
  /** Added tests that the package's validator rejects. They come back with a release that takes them. */
  readonly setAside?: readonly TestCase[];
  /** What the problem took before its kind of judging left no choice, and takes again afterwards. */
  readonly formerWays?: Ways;
}

export const NO_EDITS: TestEdits = { added: [], moved: [], removed: [] };

/** Lays the edits over a package, which may have been upgraded since they were made. */
export function withEdits(
  { plansPersonal, chosenHere, ...spec }: ProblemSpec,
  edits: TestEdits,
): ProblemSpec {
  const edited = { ...spec, tests: editedTests(spec, reconciled(spec, edits)) };
  return plansPersonal ? { ...edited, personal: planPersonal(edited) } : edited;
}

/** In judging order. The edits must be reconciled with the package. */
export function editedTests(
  spec: ProblemSpec,
  edits: TestEdits,
  handsOut = kindOf(spec).handsOutTests,
): TestCase[] {
  const moved = new Map(edits.moved.map((move) => [move.name, move]));
  const order = new Map(spec.groups.map((group, index) => [group.name, index]));
  const fits = ({ group, visibility }: TestCase): boolean =>
    order.has(group) && (group !== SAMPLE_GROUP || visibility === "sample");
  const usualPoints = new Map(spec.tests.map(({ group, points }) => [group, points]));
  // Points are in the package's own units, so an added test is worth what its neighbour is.
  const weighed = (test: TestCase): TestCase => {
    const points = usualPoints.get(test.group);
    return points === undefined ? test : { points, ...test };
  };
  // What is stored keeps its own visibility, for when the problem takes programs again.
  const dealt = (test: TestCase): TestCase =>
    handsOut && test.group !== SAMPLE_GROUP ? { ...test, visibility: "handout" } : test;
  const tests = keptTests(spec, edits)
    .map((test): TestCase => {
      const { group, visibility, input, title = test.title } = moved.get(test.name) ?? test;
      // An input that an upgrade has replaced is known to fit only the group that its package gives it.
      return titled({ ...test, visibility, group: input === test.input ? group : test.group }, title);
    })
    .concat(edits.added.map(weighed));
  const unlimited = unlimitedGroup({ ...spec, tests });
  return tests
    .map((test) => dealt(fits(test) ? test : { ...test, group: unlimited }))
    .sort((a, b) => (order.get(a.group) ?? 0) - (order.get(b.group) ?? 0));
}

export function titled({ title: former, ...test }: TestCase, title = former): TestCase {
  return title ? { ...test, title } : test;
}

function keptTests(spec: ProblemSpec, edits: TestEdits): TestCase[] {
  const removed = new Set(edits.removed);
  return spec.tests.filter(({ name }) => !removed.has(name));
}

/** Scored groups without a test. Any output would win them. */
export function emptyGroups(groups: readonly Group[], tests: readonly TestCase[]): string[] {
  const filled = new Set([SAMPLE_GROUP, ...tests.map(({ group }) => group)]);
  return groups.map(({ name }) => name).filter((name) => !filled.has(name));
}

/**
 * Mends what an upgrade of the package can break: a group that is left empty gets its package tests
 * back, and an added test whose name the package now uses gets a suffix.
 */
export function reconciled(spec: ProblemSpec, edits: TestEdits): TestEdits {
  const empty = emptyGroups(spec.groups, editedTests(spec, edits));
  const needed = new Set(spec.tests.filter(({ group }) => empty.includes(group)).map(({ name }) => name));
  if (needed.size > 0) {
    return reconciled(spec, {
      ...edits,
      moved: edits.moved.filter(({ name }) => !needed.has(name)),
      removed: edits.removed.filter((name) => !needed.has(name)),
    });
  }
  const kept = keptTests(spec, edits);
  const used = new Set(kept.map(({ name }) => foldedName(name)));
  const nameOf = testNamer([...kept, ...edits.added]);
  const added = edits.added.map((test) =>
    used.has(foldedName(test.name)) ? { ...test, name: nameOf(test.name) } : test,
  );
  return { ...edits, added };
}

import type { PackageTest, ProblemPackage } from "../packages/package.js";
import { SECRET_GROUP } from "../rules/problems/package-files.js";
import { FULL_SCORE, type Group, SAMPLE_GROUP } from "../rules/problems/problem.js";
import { testNamer } from "../rules/problems/tests/names.js";
import { Refusal } from "../rules/refusal.js";
import { scaledToFull } from "./scores.js";

type Without<Test> = Test extends unknown ? Omit<Test, "group"> : never;
export type LooseTest = Without<PackageTest>;

/** A scored group as another judge has it. */
export interface Subtask extends Pick<Group, "aggregation" | "metBy" | "penalty"> {
  readonly name: string;
  /** On any scale. */
  readonly points: number;
  /** Names of other subtasks, earlier or later, or SAMPLE_GROUP. */
  readonly requires?: readonly string[];
  readonly tests: readonly LooseTest[];
}

/** The one subtask of a problem that has none: each test earns its share. */
export function wholeProblem(tests: readonly LooseTest[]): Subtask {
  return { name: SECRET_GROUP, points: FULL_SCORE, aggregation: "sum", tests };
}

export function totalOf(parts: readonly { readonly points?: number }[]): number {
  return parts.reduce((sum, { points = 0 }) => sum + points, 0);
}

/** `2` reads better as `subtask2`. */
export function subtaskName(id: string | number): string {
  return /^\d+$/.test(`${id}`) ? `subtask${id}` : `${id}`;
}

/** Each after those that it requires, and otherwise as listed. */
function inOrderOfNeed(subtasks: readonly Subtask[], file: string): Subtask[] {
  const placed = new Set([SAMPLE_GROUP]);
  const waiting = [...subtasks];
  return subtasks.map(() => {
    const index = waiting.findIndex(({ requires = [] }) => requires.every((name) => placed.has(name)));
    const [next] = waiting.splice(Math.max(index, 0), 1) as [Subtask];
    const other = next.requires?.find((name) => !placed.has(name));
    if (other) throw new Refusal("invalid", "importer.badDependency", { file, group: next.name, other });
    if (placed.has(next.name))
      throw new Refusal("invalid", "importer.groupTwice", { file, group: next.name });
    placed.add(next.name);
    return next;
  });
}

/** Groups and tests in judging order, with safe, distinct names, and scores that add up to FULL_SCORE. */
export function arrange(
  samples: readonly LooseTest[],
  subtasks: readonly Subtask[],
  file: string,
): Pick<ProblemPackage, "groups" | "tests"> {
  const hasTests = subtasks.some(({ tests }) => tests.length > 0);
  const ordered = hasTests ? inOrderOfNeed(subtasks, file) : [wholeProblem([])];
  const empty = hasTests && ordered.find(({ tests, points }) => tests.length === 0 && points > 0);
  if (empty) throw new Refusal("invalid", "importer.emptyGroup", { file, group: empty.name });
  const kept = ordered.filter(({ tests }) => !hasTests || tests.length > 0);
  if (!(totalOf(kept) > 0)) throw new Refusal("invalid", "importer.noPoints", { file });

  const safeGroup = testNamer([{ name: SAMPLE_GROUP }]);
  const names = new Map([
    [SAMPLE_GROUP, SAMPLE_GROUP],
    ...kept.map(({ name }) => [name, safeGroup(name)] as const),
  ]);
  const groups = kept.map(
    ({ name, points, aggregation, metBy, penalty, requires = [] }): Group => ({
      name: names.get(name) ?? name,
      score: points,
      ...(aggregation && { aggregation }),
      ...(metBy && { metBy }),
      ...(penalty && { penalty }),
      requires: [...new Set(requires.flatMap((other) => names.get(other) ?? []))],
    }),
  );
  const safeTest = testNamer([]);
  const tests = [{ name: SAMPLE_GROUP, tests: samples }, ...kept].flatMap(({ name, tests }) =>
    tests.map((test) => ({ ...test, name: safeTest(test.name), group: names.get(name) ?? name })),
  );
  return { groups: [{ name: SAMPLE_GROUP, score: 0, requires: [] }, ...scaledToFull(groups)], tests };
}

import { groupedBy } from "../rules/lists.js";
import { type LooseTest, type Subtask, subtaskName, totalOf, wholeProblem } from "./subtasks.js";

const POINTS_IN_NAME = /\[(\d{1,6})\]/;
const USUAL_POINTS = 10;

export function hasPointsInName({ name }: LooseTest): boolean {
  return POINTS_IN_NAME.test(name);
}

/** HUSTOJ scores by names: `big[20]` is worth 20, and `a.1` and `a.2` are won together or not at all. */
export function subtasksByName(tests: readonly LooseTest[]): Subtask[] {
  const weighted = tests.map((test) => ({
    ...test,
    points: Number(POINTS_IN_NAME.exec(test.name)?.[1] ?? USUAL_POINTS),
  }));
  const members = groupedBy(weighted, ({ name }) => /^([^.]+)\./.exec(name)?.[1] ?? "");
  const bundles = [...members].filter(([stem, own]) => stem && own.length > 1);
  if (bundles.length === 0) return [wholeProblem(tests.some(hasPointsInName) ? weighted : tests)];
  const bundled = new Set(bundles.flatMap(([, own]) => own));
  const rest = weighted.filter((test) => !bundled.has(test));
  return [
    ...bundles.map(([stem, own]) => ({ name: subtaskName(stem), points: totalOf(own), tests: own })),
    { ...wholeProblem(rest), points: totalOf(rest) },
  ];
}

import { byGroup } from "../../judging/scoring.js";
import { type ProblemSpec, SAMPLE_GROUP, type TestCase } from "../problem.js";

/** Groups with equal limits can have tests of rather different lengths, so only a wide gap tells. */
const SIZE_GAP = 2;
const BYTES_GAP = 4;
const FEWEST_BYTES = 16;

interface Extent {
  readonly bytes: number;
  /** The largest that a test was generated at, or 0. */
  readonly size: number;
}

function extentOf(tests: readonly TestCase[]): Extent {
  return {
    bytes: tests.reduce((most, { inputBytes }) => Math.max(most, inputBytes), FEWEST_BYTES),
    size: tests.reduce((most, { recipe }) => Math.max(most, recipe?.size ?? 0), 0),
  };
}

function outgrows(one: Extent, other: Extent): boolean {
  if (one.size > 0 && other.size > 0) return one.size >= SIZE_GAP * other.size && one.bytes >= other.bytes;
  return one.bytes >= BYTES_GAP * other.bytes;
}

/** A `problem.ts` states each group's limits. */
export function isTyped({ module }: ProblemSpec): boolean {
  return module !== undefined && !module.programs;
}

/**
 * The group that takes every legal input. Unless the author has said which, it is the last whose tests no
 * other group's outgrow: a limit that stands only in a label shows in the tests that keep to it.
 */
export function unlimitedGroup(spec: ProblemSpec): string {
  const { defaultGroup } = spec;
  const testsOf = byGroup(spec.tests);
  if (spec.defaultGroupChosen || isTyped(spec) || testsOf(defaultGroup).length === 0) return defaultGroup;
  const tested = spec.groups
    .filter(({ name, score }) => name === defaultGroup || (name !== SAMPLE_GROUP && score > 0))
    .filter(({ name }) => testsOf(name).length > 0)
    .map(({ name }) => ({ name, ...extentOf(testsOf(name)) }));
  return tested.findLast((group) => !tested.some((other) => outgrows(other, group)))?.name ?? defaultGroup;
}

/** Whether an input can be legal in one group and illegal in another. */
export function checksGroupLimits(spec: ProblemSpec): boolean {
  const scored = spec.groups.filter(({ name }) => name !== SAMPLE_GROUP);
  if (isTyped(spec)) return scored.length > 1;
  if (scored.length > 1 && /^group\s/m.test(spec.module?.programs?.pattern?.text ?? "")) return true;
  return (spec.module?.programs?.validators ?? []).some(({ args, groupArgs = {} }) => {
    const own = new Map(Object.entries(groupArgs));
    return new Set(scored.map(({ name }) => JSON.stringify(own.get(name) ?? args))).size > 1;
  });
}

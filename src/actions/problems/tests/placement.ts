import { kindOf } from "../../../rules/problems/kinds/index.js";
import { type ProblemSpec, SAMPLE_GROUP, type TestCase } from "../../../rules/problems/problem.js";
import { unlimitedGroup } from "../../../rules/problems/tests/unlimited-group.js";
import { Refusal } from "../../../rules/refusal.js";

export type TestPlacement = Pick<TestCase, "group" | "visibility">;

export function usualVisibility(spec: ProblemSpec): TestPlacement["visibility"] {
  return kindOf(spec).handsOutTests ? "handout" : "secret";
}

/** Where a test is to go. What is not asked for stays as it is, or for a new test takes the default. */
export function placementOf(
  spec: ProblemSpec,
  wanted: Partial<TestPlacement>,
  current?: TestPlacement,
): TestPlacement {
  const group = wanted.group ?? current?.group ?? unlimitedGroup(spec);
  const visibility = wanted.visibility ?? current?.visibility ?? usualVisibility(spec);
  const groups = spec.groups.map(({ name }) => name);
  if (!groups.includes(group)) {
    throw new Refusal("invalid", "package.command.unknownGroup", { group, groups: groups.join(", ") });
  }
  const isSample = group === SAMPLE_GROUP && visibility === "sample";
  if (kindOf(spec).handsOutTests && visibility !== "handout" && !isSample)
    throw new Refusal("invalid", "tests.error.outputOnly");
  if (group !== SAMPLE_GROUP || visibility === "sample") return { group, visibility };
  if (current?.group === SAMPLE_GROUP) return { group: unlimitedGroup(spec), visibility };
  throw new Refusal("invalid", "tests.error.onlySamples");
}

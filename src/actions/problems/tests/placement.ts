import { type ProblemSpec, SAMPLE_GROUP, type TestCase } from "../../../rules/problems/problem.js";
import { unlimitedGroup } from "../../../rules/problems/tests/unlimited-group.js";
import { Refusal } from "../../../rules/refusal.js";

export type TestPlacement = Pick<TestCase, "group" | "visibility">;

export function usualVisibility({ outputOnly }: ProblemSpec): TestPlacement["visibility"] {
  return outputOnly ? "handout" : "secret";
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
  if (spec.outputOnly && visibility !== "handout" && !(group === SAMPLE_GROUP && visibility === "sample"))
    throw new Refusal("invalid", "tests.error.outputOnly");
  if (group !== SAMPLE_GROUP || visibility === "sample") return { group, visibility };
  if (current?.group === SAMPLE_GROUP) return { group: unlimitedGroup(spec), visibility };
  throw new Refusal("invalid", "tests.error.onlySamples");
}

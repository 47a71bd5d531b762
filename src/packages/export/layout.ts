import { type Group, type ProblemSpec, SAMPLE_GROUP, type TestCase } from "../../rules/problem.js";
import { byGroup } from "../../rules/scoring.js";
import { SECRET_GROUP } from "../groups.js";
import { areLegalAndSorted, numbered } from "./names.js";

/** A group as other judges are to see it. */
export interface PlacedGroup extends Group {
  /** Its folder under data/, which is also what the format calls it. */
  readonly path: string;
  readonly scoredBy: "pass-fail" | "sum" | "min";
  /** Each with the path of its files, less their extension. */
  readonly tests: readonly (TestCase & { readonly stem: string })[];
}

export interface Layout {
  /** Those with tests, the samples first. */
  readonly groups: readonly PlacedGroup[];
  /** False for a problem that is simply passed or failed. */
  readonly scoring: boolean;
  /** What scores are multiplied by, since the format's are whole numbers. */
  readonly scale: number;
}

function isPassFail(groups: readonly Group[], hasSamples: boolean): boolean {
  const [only, ...others] = groups;
  const needsSamples = !hasSamples || only?.requires.includes(SAMPLE_GROUP);
  return (
    others.length === 0 && only?.name === SECRET_GROUP && !only.aggregation && !only.label && !!needsSamples
  );
}

export function layoutOf(spec: ProblemSpec): Layout {
  const testsOf = byGroup(spec.tests);
  const filled = spec.groups.filter(({ name }) => testsOf(name).length > 0);
  const scored = filled.filter(({ name }) => name !== SAMPLE_GROUP);
  const scoring = !isPassFail(scored, scored.length < filled.length);
  const keepsNames = areLegalAndSorted(scored.map(({ name }) => name));
  const pathOf = (group: Group): string => {
    if (group.name === SAMPLE_GROUP || !scoring) return group.name;
    return `${SECRET_GROUP}/${keepsNames ? group.name : numbered(group.name, scored.indexOf(group), scored.length)}`;
  };
  // Where no test can be partly right, the minimum is all or nothing, and other groups may require it.
  const whole = !spec.checker && !spec.interactor;
  const groups = filled.map((group): PlacedGroup => {
    const path = pathOf(group);
    return {
      ...group,
      path,
      requires: group.requires.filter((name) => name === SAMPLE_GROUP || testsOf(name).length > 0),
      scoredBy:
        !group.aggregation || (group.aggregation === "min" && whole) ? "pass-fail" : group.aggregation,
      tests: testsOf(group.name).map((test, index, { length }) => ({
        ...test,
        stem: `data/${path}/${numbered(test.name, index, length)}`,
      })),
    };
  });
  const makesWhole = (factor: number): boolean =>
    scored.every(({ score }) => Math.round(score * 100) % (100 / factor) === 0);
  return { groups, scoring, scale: [1, 10].find(makesWhole) ?? 100 };
}

/** The format has one limit for all tests, so other judges get the most that any test is allowed. */
export function widestLimits(spec: ProblemSpec): Pick<ProblemSpec, "timeLimitMs" | "memoryLimitMiB"> {
  const most = (limit: "timeLimitMs" | "memoryLimitMiB"): number =>
    spec.tests.reduce((top, test) => Math.max(top, test[limit] ?? spec[limit]), 0);
  return { timeLimitMs: most("timeLimitMs"), memoryLimitMiB: most("memoryLimitMiB") };
}

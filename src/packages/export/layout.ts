import { byGroup } from "../../rules/judging/scoring.js";
import type { ExportFormat } from "../../rules/problems/exports.js";
import { SECRET_GROUP } from "../../rules/problems/package-files.js";
import { type Group, type ProblemSpec, SAMPLE_GROUP, type TestCase } from "../../rules/problems/problem.js";
import { areLegalAndSorted, numbered } from "./names.js";

const SHARE_STEPS = 10_000;

export interface PlacedTest extends TestCase {
  /** The path of its files, less their extension. */
  readonly stem: string;
  /** Its share of a `sum` group's score, or else all of it. */
  readonly worth: number;
}

/** A group as other judges are to see it. */
export interface PlacedGroup extends Group {
  /** Its folder under data/, which is also what the format calls it. */
  readonly path: string;
  readonly scoredBy: "pass-fail" | "sum" | "min";
  /** Each test has a folder of its own, since only a folder can have a score or flags in `testdata.yaml`. */
  readonly split: boolean;
  readonly tests: readonly PlacedTest[];
}

export interface ExportLayout {
  readonly spec: ProblemSpec;
  readonly format: ExportFormat;
  /** Those with tests, the samples first. */
  readonly groups: readonly PlacedGroup[];
  /** Whether the scored groups have folders, and assay.yaml lists them. */
  readonly grouped: boolean;
  /** False for a problem that is simply passed or failed. */
  readonly scoring: boolean;
  /** What scores are multiplied by, since those of 2025-09 are whole numbers. */
  readonly scale: number;
}

function isPassFail(groups: readonly Group[], hasSamples: boolean): boolean {
  const [only, ...others] = groups;
  const needsSamples = !hasSamples || only?.requires.includes(SAMPLE_GROUP);
  return (
    others.length === 0 && only?.name === SECRET_GROUP && !only.aggregation && !only.label && !!needsSamples
  );
}

/** Rounded so that they still add up to the score. */
function sharesOf(score: number, tests: readonly TestCase[]): number[] {
  const total = tests.reduce((sum, { points = 1 }) => sum + points, 0) || 1;
  let [weight, given] = [0, 0];
  return tests.map(({ points = 1 }) => {
    const before = given;
    weight += points;
    given = Math.round((score * SHARE_STEPS * weight) / total);
    return (given - before) / SHARE_STEPS;
  });
}

function areCheckedAlike(tests: readonly TestCase[]): boolean {
  const terms = tests.map(({ comparison, checkerArgs, points }) => [comparison, checkerArgs, points]);
  return new Set(terms.map((one) => JSON.stringify(one))).size === 1;
}

export function layoutOf(spec: ProblemSpec, format: ExportFormat): ExportLayout {
  const testsOf = byGroup(spec.tests);
  const filled = spec.groups.filter(({ name }) => testsOf(name).length > 0);
  const scored = filled.filter(({ name }) => name !== SAMPLE_GROUP);
  const grouped = !isPassFail(scored, scored.length < filled.length);
  const keepsNames = areLegalAndSorted(scored.map(({ name }) => name));
  const pathOf = (group: Group): string => {
    if (group.name === SAMPLE_GROUP || !grouped) return group.name;
    return `${SECRET_GROUP}/${keepsNames ? group.name : numbered(group.name, scored.indexOf(group), scored.length)}`;
  };
  // Where no test can be partly right, the minimum is all or nothing, and other groups may require it.
  const whole = !spec.checker && !spec.interactor;
  const groups = filled.map((group): PlacedGroup => {
    const [path, tests] = [pathOf(group), testsOf(group.name)];
    const scoredBy =
      !group.aggregation || (group.aggregation === "min" && whole) ? "pass-fail" : group.aggregation;
    const split = format === "domjudge" && (scoredBy !== "pass-fail" || !areCheckedAlike(tests));
    const shares = scoredBy === "sum" ? sharesOf(group.score, tests) : [];
    return {
      ...group,
      path,
      requires: group.requires.filter((name) => name === SAMPLE_GROUP || testsOf(name).length > 0),
      scoredBy,
      split,
      tests: tests.map((test, index) => {
        const name = numbered(test.name, index, tests.length);
        const stem = `data/${path}/${split ? `${name}/` : ""}${name}`;
        return { ...test, stem, worth: shares[index] ?? group.score };
      }),
    };
  });
  if (format === "domjudge") {
    const scoring = scored.length > 1 || groups.some(({ scoredBy }) => scoredBy !== "pass-fail");
    return { spec, format, groups, grouped, scoring, scale: 1 };
  }
  const makesWhole = (factor: number): boolean =>
    scored.every(({ score }) => Math.round(score * 100) % (100 / factor) === 0);
  return { spec, format, groups, grouped, scoring: grouped, scale: [1, 10].find(makesWhole) ?? 100 };
}

/** The format has one limit for all tests, so other judges get the most that any test is allowed. */
export function widestLimits(spec: ProblemSpec): Pick<ProblemSpec, "timeLimitMs" | "memoryLimitMiB"> {
  const most = (limit: "timeLimitMs" | "memoryLimitMiB"): number =>
    spec.tests.reduce((top, test) => Math.max(top, test[limit] ?? spec[limit]), 0);
  return { timeLimitMs: most("timeLimitMs"), memoryLimitMiB: most("memoryLimitMiB") };
}

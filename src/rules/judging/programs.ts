import { followedBy, type Message, message } from "../message.js";
import {
  type Group,
  type ProblemSpec,
  specFor,
  type TestCase,
  type TestFiles,
  type TestSettings,
} from "../problems/problem.js";
import { BROKEN_RULES } from "../problems/source-rules.js";
import { labelOf, withTitles } from "../problems/tests/titles.js";
import {
  byGroup,
  creditOf,
  decidingTest,
  endsGroup,
  isAccepted,
  isPartlyRight,
  isSetback,
  lookOf,
  neededGroups,
  scoreGroups,
  setbacksToBlock,
  totalScore,
} from "./scoring.js";
import type { GroupResult, Report, Result, TestResult } from "./verdict.js";

export const JUDGE_ERROR: Result = {
  verdict: "JE",
  score: 0,
  message: message("result.judgeError"),
  groups: [],
  tests: [],
};

/**
 * Which tests still matter, given the results so far: a group stops once its score is settled, and is
 * skipped if a group that it needs has failed. The order in which results arrive makes no difference.
 */
export class TestPlan {
  readonly #tests: ProblemSpec["tests"];
  readonly #needs: ReadonlyMap<string, readonly string[]>;
  readonly #groups: ReadonlyMap<string, Group>;
  readonly #testsOf: (group: string) => readonly TestCase[];
  readonly #setbacks = new Map<string, number>();
  readonly #results: (TestResult | undefined)[] = [];
  readonly #failed = new Set<string>();
  /** By group, the first test after which it stops. */
  readonly #ends = new Map<string, number>();

  constructor({ tests, groups }: ProblemSpec) {
    this.#tests = tests;
    this.#needs = neededGroups(groups);
    this.#groups = new Map(groups.map((group) => [group.name, group]));
    this.#testsOf = byGroup(tests);
  }

  record(index: number, result: TestResult): void {
    const { group } = result;
    this.#results[index] = result;
    const { aggregation, metBy } = this.#groups.get(group) ?? {};
    const setbacks = (this.#setbacks.get(group) ?? 0) + Number(isSetback(metBy, result));
    this.#setbacks.set(group, setbacks);
    if (setbacks >= setbacksToBlock(metBy, this.#testsOf(group).length)) this.#failed.add(group);
    if (endsGroup(aggregation, result, metBy))
      this.#ends.set(group, Math.min(index, this.#ends.get(group) ?? index));
  }

  isOpen(index: number): boolean {
    return !this.#results[index] && this.#matters(index);
  }

  results(): TestResult[] {
    return this.#results.filter((result, index): result is TestResult => !!result && this.#matters(index));
  }

  #matters(index: number): boolean {
    const group = this.#tests[index]?.group ?? "";
    const blocked = this.#needs.get(group)?.some((needed) => this.#failed.has(needed));
    return !blocked && index <= (this.#ends.get(group) ?? index);
  }
}

/** The finished tests that the final result is sure to hold: all that could cut one off have finished too. */
export function settledTests(spec: ProblemSpec, finished: readonly TestResult[]): TestResult[] {
  const byName = new Map(finished.map((result) => [result.name, result]));
  const testsOf = byGroup(spec.tests);
  const passed = new Set<string>();
  return spec.groups.flatMap(({ name, aggregation, requires, metBy }) => {
    if (!requires.every((needed) => passed.has(needed))) return [];
    const results = testsOf(name).map((test) => byName.get(test.name));
    const setbacks = results.filter((result) => !result || isSetback(metBy, result));
    if (setbacks.length < setbacksToBlock(metBy, results.length)) passed.add(name);
    const last = results.findIndex((result) => !result || endsGroup(aggregation, result, metBy));
    return (last < 0 ? results : results.slice(0, last + 1)).filter((result) => result !== undefined);
  });
}

/** Two stored copies of one thing may list its fields in different orders. */
export function keyOf(parts: object): string {
  return JSON.stringify(parts, (_, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value,
  );
}

/**
 * Equal for two versions whose tests differ only by what `testKey` covers. It names the fields that it leaves
 * out, so a new one counts until it is shown not to.
 */
export function rulesKey(spec: ProblemSpec): string {
  const { groups, defaultGroup, defaultGroupChosen, tests, module, personal, ...terms } = spec;
  const {
    outputOnly,
    languages,
    codeLimitKiB,
    timeLimitMs,
    memoryLimitMiB,
    comparison,
    checker,
    interactor,
    ...rest
  } = terms;
  const programs = [checker, interactor].map((jury) => jury && { ...jury, args: undefined });
  return keyOf([rest, programs]);
}

/** All of one test that bears on its result. A new field counts here too. */
export function testKey(spec: ProblemSpec, test: TestFiles & TestSettings & Partial<TestCase>): string {
  const {
    name,
    group,
    visibility,
    recipe,
    inputBytes,
    display,
    title,
    afterDeadline,
    fullFeedback,
    hint,
    points = 1,
    checkerArgs,
    ...rest
  } = test;
  const { timeLimitMs, memoryLimitMiB, comparison, checker, interactor } = specFor(spec, test);
  // A checker's absolute score is a part of the points.
  const jury = (checker || interactor) && [checker?.args, interactor?.args, points];
  // What a unit test said while it could read the hidden ones must never come to be shown.
  const shown = spec.unitTests && visibility === "sample";
  return keyOf({ ...rest, timeLimitMs, memoryLimitMiB, comparison, jury, shown });
}

/** The results of an earlier version that still hold, under the names and groups that their tests have now. */
export function resultsThatHold(
  earlier: readonly TestResult[],
  was: ProblemSpec,
  now: ProblemSpec,
): TestResult[] {
  if (rulesKey(was) !== rulesKey(now)) return [];
  const byName = new Map(earlier.map((result) => [result.name, result]));
  const byKey = new Map(
    was.tests.flatMap((test) => (byName.has(test.name) ? [[testKey(was, test), byName.get(test.name)]] : [])),
  );
  return now.tests.flatMap((test) => {
    const result = byKey.get(testKey(now, test));
    // A limit that follows the answers may have grown with no field changed.
    return result && result.verdict !== "OLE" ? { ...result, name: test.name, group: test.group } : [];
  });
}

function withUsage(group: GroupResult, tests: readonly TestResult[]): GroupResult {
  if (tests.length === 0) return group;
  const most = (measure: "timeMs" | "memoryKiB"): number =>
    tests.reduce((top, test) => Math.max(top, test[measure] ?? 0), 0);
  return { ...group, timeMs: most("timeMs"), memoryKiB: most("memoryKiB") };
}

export function verdictMessage(tests: readonly TestResult[]): Message {
  const failure = decidingTest(tests);
  if (!failure) return message("result.programRight", { count: tests.length });
  return message("result.failedOn", {
    verdict: message(`site.verdict.${lookOf(failure)}`),
    name: labelOf(failure),
  });
}

export function programResult(spec: ProblemSpec, { tests: results, compilation }: Report): Result {
  const tests = withTitles(results, spec);
  const compilerLog = compilation?.log || undefined;
  if (compilation?.failed) {
    const { cause } = compilation;
    const reason = cause?.key === BROKEN_RULES ? cause : followedBy(message("result.compileError"), cause);
    return { verdict: "CE", score: 0, message: reason, groups: [], tests: [], compilerLog };
  }
  const casesOf = byGroup(spec.tests);
  const hasTests = (group: string): boolean => casesOf(group).length > 0;
  // Passing no test proves nothing.
  if (spec.groups.some(({ name, score }) => score > 0 && !hasTests(name))) {
    return { ...JUDGE_ERROR, message: message("result.groupWithoutTests") };
  }
  const testsOf = byGroup(tests);
  const byName = new Map(tests.map((test) => [test.name, test]));
  const shares = spec.tests.map(({ name, group, points }) => {
    const test = byName.get(name);
    return {
      group,
      points,
      credit: test && creditOf(test),
      accepted: test && isAccepted(test),
      failed: !!test && test.verdict !== "AC",
    };
  });
  const groups = scoreGroups(spec.groups, byGroup(shares))
    .filter(({ name }) => hasTests(name))
    // A program leaves a group open only by being skipped on it.
    .map((group): GroupResult => (group.outcome === "open" ? { ...group, outcome: "blocked" } : group))
    .map((group) => withUsage(group, testsOf(group.name)));
  const deciding = decidingTest(tests);
  return {
    verdict: deciding?.verdict ?? "AC",
    score: totalScore(spec.groups, groups),
    partial: (deciding && isPartlyRight(deciding)) || undefined,
    message: verdictMessage(tests),
    groups,
    tests,
    compilerLog,
  };
}

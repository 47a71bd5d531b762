import { type Message, message } from "./message.js";
import type { ProblemSpec, TestCase } from "./problem.js";
import { neededGroups, type OwnOutcome, scoreGroups, totalScore } from "./scoring.js";
import type { GroupResult, Report, Result, TestResult } from "./verdict.js";

export const JUDGE_ERROR: Result = {
  verdict: "JE",
  score: 0,
  message: message("result.judgeError"),
  groups: [],
  tests: [],
};

/**
 * Which tests still matter, given those that have failed: a group stops at its first failure, and is
 * skipped if a group that it needs has failed. The order in which results arrive makes no difference.
 */
export class TestPlan {
  readonly #tests: readonly TestCase[];
  readonly #needs: ReadonlyMap<string, readonly string[]>;
  readonly #results: (TestResult | undefined)[] = [];
  readonly #firstFailure = new Map<string, number>();

  constructor({ tests, groups }: ProblemSpec) {
    this.#tests = tests;
    this.#needs = new Map(groups.map(({ name }) => [name, neededGroups(groups, name)]));
  }

  record(index: number, result: TestResult): void {
    this.#results[index] = result;
    if (result.verdict === "AC") return;
    this.#firstFailure.set(result.group, Math.min(index, this.#firstFailure.get(result.group) ?? index));
  }

  isOpen(index: number): boolean {
    return !this.#results[index] && this.#matters(index);
  }

  results(): TestResult[] {
    return this.#results.filter((result, index): result is TestResult => !!result && this.#matters(index));
  }

  #matters(index: number): boolean {
    const group = this.#tests[index]?.group ?? "";
    const blocked = this.#needs.get(group)?.some((needed) => this.#firstFailure.has(needed));
    return !blocked && index <= (this.#firstFailure.get(group) ?? index);
  }
}

/** The results of an earlier version that still hold, under the names and groups that their tests have now. */
export function resultsThatHold(
  earlier: readonly TestResult[],
  was: ProblemSpec,
  now: ProblemSpec,
): TestResult[] {
  const rules = ({
    timeLimitMs,
    memoryLimitMiB,
    outputLimitMiB,
    fileName,
    comparison,
  }: ProblemSpec): string =>
    JSON.stringify([timeLimitMs, memoryLimitMiB, outputLimitMiB, fileName, comparison]);
  if (rules(was) !== rules(now)) return [];
  const content = ({ input, answer }: TestCase): string => input + answer;
  const byName = new Map(earlier.map((result) => [result.name, result]));
  const byContent = new Map(
    was.tests.flatMap((test) => (byName.has(test.name) ? [[content(test), byName.get(test.name)]] : [])),
  );
  return now.tests.flatMap((test) => {
    const result = byContent.get(content(test));
    return result ? { ...result, name: test.name, group: test.group } : [];
  });
}

function withUsage(group: GroupResult, tests: readonly TestResult[]): GroupResult {
  if (tests.length === 0) return group;
  const most = (measure: "timeMs" | "memoryKiB"): number =>
    tests.reduce((top, test) => Math.max(top, test[measure] ?? 0), 0);
  return { ...group, timeMs: most("timeMs"), memoryKiB: most("memoryKiB") };
}

export function verdictMessage(tests: readonly TestResult[]): Message {
  const failure = tests.find((test) => test.verdict !== "AC");
  if (!failure) return message("result.programRight", { count: tests.length });
  return message("result.failedOn", {
    verdict: message(`site.verdict.${failure.verdict}`),
    name: failure.name,
  });
}

export function programResult(spec: ProblemSpec, { tests, compilation }: Report): Result {
  const compilerLog = compilation?.log || undefined;
  if (compilation?.failed) {
    const failed = message("result.compileError");
    const reason = compilation.cause
      ? message("result.then", { first: failed, second: compilation.cause })
      : failed;
    return { verdict: "CE", score: 0, message: reason, groups: [], tests: [], compilerLog };
  }
  const hasTests = (group: string): boolean => spec.tests.some((test) => test.group === group);
  // Passing no test proves nothing.
  if (spec.groups.some(({ name, score }) => score > 0 && !hasTests(name))) {
    return { ...JUDGE_ERROR, message: message("result.groupWithoutTests") };
  }
  const testsOf = (group: string): TestResult[] => tests.filter((test) => test.group === group);
  const ownOutcome = (group: string): OwnOutcome =>
    testsOf(group).every(({ verdict }) => verdict === "AC") ? "passed" : "failed";
  const groups = scoreGroups(spec.groups, ownOutcome)
    .filter(({ name }) => hasTests(name))
    .map((group) => withUsage(group, testsOf(group.name)));
  const verdict = tests.find((test) => test.verdict !== "AC")?.verdict ?? "AC";
  return { verdict, score: totalScore(groups), message: verdictMessage(tests), groups, tests, compilerLog };
}

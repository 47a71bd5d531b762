import { verdictMessage } from "../judging/programs.js";
import { decidingTest, inHundredths, percentOf } from "../judging/scoring.js";
import type { Result, TestResult, Usage, Verdict } from "../judging/verdict.js";
import { followedBy, type Message, message } from "../message.js";
import { type ProblemSpec, SAMPLE_GROUP, type TestCase } from "../problems/problem.js";
import { withTitles } from "../problems/tests/titles.js";
import { unitMessage, unitTestsFor } from "./unit-results.js";
import type { AnswersWork, Work } from "./work.js";

const TIME_STEP_MS = 50;
const MEMORY_STEP_KIB = 8 * 1024;

/** A program could spell a secret input out in the exact time and memory that it uses. */
function rounded({ timeMs, memoryKiB }: Usage): Usage {
  const up = (value: number | undefined, step: number): number | undefined =>
    value === undefined ? undefined : Math.max(1, Math.ceil(value / step)) * step;
  return { timeMs: up(timeMs, TIME_STEP_MS), memoryKiB: up(memoryKiB, MEMORY_STEP_KIB) };
}

/** Likewise in the last digits of a credit, so it is given in whole percent. */
function coarse(credit: number | undefined): number | undefined {
  return credit && percentOf(credit) / 100;
}

/** Whether a student is shown how their program did on a test. A package may open a secret one to those who fail it. */
export function isOpen({ visibility, fullFeedback }: TestCase, verdict: Verdict | undefined): boolean {
  return visibility === "sample" || (!!fullFeedback && verdict !== undefined && verdict !== "AC");
}

function withHint(test: TestResult, hint?: string): TestResult {
  if (!hint || test.verdict === "AC") return test;
  const second = message("package.testHint", { hint });
  return { ...test, note: test.note ? followedBy(test.note, second) : second };
}

/** Of a test that is not open, a student learns only its title, the verdict, its cause and its credit: even its name may tell. */
export function testsForStudent(tests: readonly TestResult[], spec: ProblemSpec): TestResult[] {
  if (spec.unitTests) return unitTestsFor(tests, spec, "student");
  const counts = new Map<string, number>();
  const cases = new Map<string, { readonly known: TestCase; readonly alias: string }>();
  for (const known of spec.tests) {
    const { name, group } = known;
    counts.set(group, (counts.get(group) ?? 0) + 1);
    cases.set(name, { known, alias: `${group}/${counts.get(group)}` });
  }
  return withTitles(tests, spec).map(({ staffFeedback, ...test }) => {
    const { known, alias = "" } = cases.get(test.name) ?? {};
    const { name, title, group, verdict, note, credit } = test;
    if (known && !isOpen(known, verdict))
      return { name: alias, title, group, verdict, note, credit: coarse(credit) };
    return known?.fullFeedback === false
      ? { name, title, group, verdict, note, credit }
      : withHint(test, known?.hint);
  });
}

function programForStudent(result: Result, spec: ProblemSpec): Result {
  if (result.tests.length === 0) return result;
  const tests = testsForStudent(result.tests, spec);
  const secret = new Set(spec.tests.filter((test) => test.visibility !== "sample").map((test) => test.group));
  const groups = result.groups.map((group) =>
    secret.has(group.name)
      ? {
          ...group,
          ...rounded(group),
          score: group.outcome === "passed" ? group.score : inHundredths(group.score),
        }
      : group,
  );
  return { ...result, message: (spec.unitTests ? unitMessage : verdictMessage)(tests), tests, groups };
}

/** Even the place of a mistake would give a handed-out answer away, piece by piece. */
function answersForStudent(result: Result, work: AnswersWork, hidesMistakes: boolean): Result {
  const handouts = new Set(work.answers.filter((answer) => answer.handout).map((answer) => answer.name));
  const tests = result.tests.map(({ staffFeedback, ...test }): TestResult => {
    const { name, group, verdict, credit } = test;
    if (!handouts.has(name) && !hidesMistakes) return test;
    const why = handouts.has(name) ? "result.handoutHidden" : "elsewhere.mistakeHidden";
    return { name, group, verdict, credit, note: verdict === "AC" ? undefined : message(why) };
  });
  return { ...result, tests };
}

/** A result as its student may see it. `spec` is the version that it was judged on. */
export function forStudent(result: Result, work: Work, spec: ProblemSpec, hidesMistakes = false): Result {
  return work.kind === "answers"
    ? answersForStudent(result, work, hidesMistakes)
    : programForStudent(result, spec);
}

/** Without the samples of scored groups, since whether those are run depends on secret tests. */
export function samplesOnly(spec: ProblemSpec): ProblemSpec {
  return {
    ...spec,
    groups: spec.groups.filter(({ name }) => name === SAMPLE_GROUP),
    tests: spec.tests.filter(({ group }) => group === SAMPLE_GROUP),
  };
}

/** The result's message, followed by what the reader may know of the first failure. */
export function withFirstFailure(result: Result): Result {
  const { difference, note } = decidingTest(result.tests) ?? {};
  return {
    ...result,
    message: [difference?.summary, difference?.hint, note].reduce<Message>(followedBy, result.message),
  };
}

/** What the owner of a hidden result is told, given how the samples went. */
export function withheldMessage(samples: readonly TestResult[]): Message {
  const second = message("submissions.withheld");
  if (samples.length === 0) return second;
  const first = decidingTest(samples) ? verdictMessage(samples) : message("submissions.samplesPassed");
  return followedBy(first, second);
}

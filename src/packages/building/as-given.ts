// Tidying a test's line ends changes its meaning where a problem counts or copies characters.
import type { TreeFile } from "../../files/tree.js";
import type { WorkPool } from "../../pool/work-pool.js";
import { creditOf } from "../../rules/judging/scoring.js";
import type { Verdict } from "../../rules/judging/verdict.js";
import { type Message, message } from "../../rules/message.js";
import { kindOf } from "../../rules/problems/kinds/index.js";
import type { ExampleSolution, ProblemSpec, TestCase } from "../../rules/problems/problem.js";
import type { ProblemPackage } from "../package.js";
import { ACCEPTED } from "../promises.js";
import { judgeSolutions } from "../solutions.js";
import { GENEROUS_MS } from "../time-limit.js";

type Untimed = Omit<ProblemSpec, "timeLimitMs">;

interface Options {
  /** The package's files that were not stored byte for byte. */
  readonly tidied: ReadonlySet<TreeFile>;
  readonly skipped: Message[];
  readonly signal?: AbortSignal;
}

/** A tidied test, and the package's files for it. */
interface Changed {
  readonly test: TestCase;
  readonly input: TreeFile;
  readonly answer: TreeFile;
}

/** What one solution earned on one test. */
interface Mark {
  readonly file: string;
  readonly name: string;
  readonly verdict: Verdict;
  readonly credit: number;
}

const MOST_SOLUTIONS = 4;
/** A busy machine must not decide how tests are stored. */
const PATIENCE = 3;

export function ownSolutions({ module }: Untimed, solutions: readonly ExampleSolution[]): ExampleSolution[] {
  const accepted = solutions.filter(({ folder }) => folder === ACCEPTED);
  const { solver, solverFileName } = module?.programs ?? {};
  // A collection without solvers may hold thousands of problems, with anyone's solutions in every language.
  if (!solver) return accepted.slice(0, 1);
  if (accepted.length > 0 || solverFileName) return accepted.slice(0, MOST_SOLUTIONS);
  return [{ name: solver.main, folder: ACCEPTED, program: solver }];
}

function totalOf(marks: readonly Mark[]): number {
  return marks.reduce((sum, { credit }) => sum + credit, 0);
}

/** Each solution's mark on each test. None where this machine cannot run it. */
export function marksOf(
  solutions: readonly ExampleSolution[],
  spec: ProblemSpec,
  pool: WorkPool,
  signal?: AbortSignal,
): Promise<Mark[]> {
  const patient: ProblemSpec = {
    ...spec,
    timeLimitMs: Math.min(spec.timeLimitMs * PATIENCE, Math.max(spec.timeLimitMs, GENEROUS_MS)),
    // Under `sum`, a failure stops nothing. Without points, a group may have none of these tests.
    groups: spec.groups.map((group) => ({ ...group, aggregation: "sum", score: 0 })),
    tests: spec.tests.map((test) => ({
      ...test,
      timeLimitMs: test.timeLimitMs && test.timeLimitMs * PATIENCE,
    })),
  };
  return pool.memo.get<Mark[]>(
    ["marks", patient, solutions],
    (kept) => kept.length === solutions.length * spec.tests.length,
    async () => {
      const { judged } = await judgeSolutions(solutions, { ...patient, sourceRules: undefined }, pool, {
        signal,
      });
      return judged.flatMap(({ name: file, result }) => {
        const byName = new Map(result.tests.map((test) => [test.name, test]));
        return spec.tests.map(({ name }) => {
          const outcome = byName.get(name) ?? result;
          return { file, name, verdict: outcome.verdict, credit: creditOf(outcome) };
        });
      });
    },
  );
}

/** The tests with their inputs as given, and then with their answers too. */
async function* waysAsGiven(
  changed: readonly Changed[],
  tidied: ReadonlySet<TreeFile>,
  { blobs }: WorkPool,
): AsyncGenerator<TestCase[]> {
  let tests = changed.map(({ test }) => test);
  for (const part of ["input", "answer"] as const) {
    if (!changed.some((files) => tidied.has(files[part]))) continue;
    tests = [...tests];
    for (const [index, files] of changed.entries()) {
      const { digest, bytes } = await blobs.putStream(await files[part].open());
      const size = part === "input" && { inputBytes: bytes };
      tests[index] = { ...(tests[index] ?? files.test), [part]: digest, ...size };
    }
    yield tests;
  }
}

/** The problem's tests: tidied, unless its own solutions do better on them as they were given. */
export async function testsThatWork(
  pkg: ProblemPackage,
  untimed: Untimed,
  examples: readonly ExampleSolution[],
  pool: WorkPool,
  { tidied, skipped, signal }: Options,
): Promise<readonly TestCase[]> {
  const changed = pkg.tests.flatMap((given, index): Changed[] => {
    const test = untimed.tests[index];
    if (!test || !("input" in given) || !given.answer) return [];
    const { input, answer } = given;
    return tidied.has(input) || tidied.has(answer) ? [{ test, input, answer }] : [];
  });
  const solutions = ownSolutions(untimed, examples);
  if (changed.length === 0 || solutions.length === 0 || !kindOf(untimed).runsPrograms) return untimed.tests;

  const timeLimitMs = typeof pkg.timeLimit === "number" ? pkg.timeLimit : GENEROUS_MS;
  const marksOn = (tests: readonly TestCase[]): Promise<Mark[]> =>
    marksOf(solutions, { ...untimed, timeLimitMs, tests }, pool, signal);
  const tidy = await marksOn(changed.map(({ test }) => test));
  if (totalOf(tidy) === tidy.length) return untimed.tests;

  let best = { tests: [] as TestCase[], marks: tidy };
  for await (const tests of waysAsGiven(changed, tidied, pool)) {
    const given = await marksOn(tests);
    // A sample that was typed into a form may need the tidying that harms the other tests.
    const harmed = new Set(
      given.filter(({ credit }, index) => credit < (tidy[index]?.credit ?? 0)).map(({ name }) => name),
    );
    const marks = given.map((mark, index) => (harmed.has(mark.name) && tidy[index]) || mark);
    if (totalOf(marks) > totalOf(best.marks))
      best = { tests: tests.filter(({ name }) => !harmed.has(name)), marks };
    if (totalOf(marks) === marks.length) break;
  }

  const helped = best.marks.find(({ credit }, index) => credit > (tidy[index]?.credit ?? 0));
  if (helped) skipped.push(message("importer.asGiven.kept", { file: helped.file }));
  const failed = best.marks.find(({ credit }) => credit === 0);
  if (failed) {
    const { file, name, verdict } = failed;
    skipped.push(message("importer.asGiven.failsEitherWay", { file, name, verdict }));
  }
  const kept = new Map(best.tests.map((test) => [test.name, test]));
  return untimed.tests.map((test) => kept.get(test.name) ?? test);
}

// What a reader is told of the tests of a test file. Every page, answer and command that shows one asks here.
import type { Result, TestResult } from "../judging/verdict.js";
import { type Message, message, type Text } from "../message.js";
import type { ProblemSpec, TestCase } from "../problems/problem.js";
import { sightOf } from "../problems/unit-tests/settings.js";
import type { TestSight } from "../problems/unit-tests/sights.js";

/** Staff, and whoever has the package, see all of every test. */
export type Reader = "student" | "author";

export interface ListedUnitTest {
  readonly title: Text;
  readonly maxPoints: number;
  readonly visibility: TestSight;
}

function listed(test: TestCase, index: number, reader: Reader): ListedUnitTest {
  const visibility = sightOf(test);
  const isNameless = reader === "student" && visibility === "after-deadline";
  return {
    title: isNameless ? message("unit.hiddenTest", { number: index + 1 }) : (test.title ?? test.name),
    maxPoints: test.points ?? 1,
    visibility,
  };
}

export function listUnitTests({ tests }: ProblemSpec, reader: Reader): ListedUnitTest[] {
  return tests.map((test, index) => listed(test, index, reader));
}

/** Of a test that is not shown, a student gets nothing that the test or their program wrote, nor its time. */
export function unitTestsFor(tests: readonly TestResult[], spec: ProblemSpec, reader: Reader): TestResult[] {
  if (!spec.unitTests) return [...tests];
  const cases = new Map(spec.tests.map((known, index) => [known.name, { known, index }]));
  return tests.flatMap((test) => {
    const { known, index = 0 } = cases.get(test.name) ?? {};
    if (!known) return [];
    const facts = listed(known, index, reader);
    const scored = { ...facts, points: test.verdict === "AC" ? facts.maxPoints : 0 };
    if (reader === "author") return { ...test, ...scored };
    const { staffFeedback, ...told } = test;
    if (facts.visibility === "shown") return { ...told, ...scored };
    const { group, verdict, note } = test;
    return { name: `${group}/${index + 1}`, group, verdict, note, ...scored };
  });
}

export function unitMessage(tests: readonly TestResult[]): Message {
  const passed = tests.filter(({ verdict }) => verdict === "AC").length;
  return message("unit.result.passed", { passed, count: tests.length });
}

/** Any other kind of problem's result is given back as it is. */
export function unitResultForAuthor(result: Result, spec: ProblemSpec): Result {
  if (!spec.unitTests || result.tests.length === 0) return result;
  const tests = unitTestsFor(result.tests, spec, "author");
  return { ...result, message: unitMessage(tests), tests };
}

import type { Report, TestResult } from "../rules/judging/verdict.js";
import { message } from "../rules/message.js";
import type { ProblemSpec, TestCase } from "../rules/problems/problem.js";
import type { Answer, AnswersWork } from "../rules/submissions/work.js";
import { namingTest } from "./checkers/fault.js";
import { judgeOutput } from "./judge-output.js";
import type { Comparer } from "./tools.js";

/** A personal input is judged as the tests of its group are. A handed-out one brings its own terms. */
function testLike({ group, handout }: Answer, { tests }: ProblemSpec): TestCase | undefined {
  return handout ? undefined : tests.find((test) => test.group === group);
}

async function judgeAnswer(sent: Answer, spec: ProblemSpec, comparer: Comparer): Promise<TestResult> {
  const { name, group, formerAnswer } = sent;
  const question = { ...testLike(sent, spec), ...sent };
  const output = comparer.blobs.path(sent.output);
  const { difference, ...ruling } = await judgeOutput(question, output, spec, comparer);
  if (!difference) return { name, group, ...ruling };
  const former =
    formerAnswer && (await judgeOutput({ ...question, answer: formerAnswer }, output, spec, comparer));
  const hint = former && former.verdict === "AC" ? message("result.formerInput") : difference.hint;
  return { name, group, ...ruling, difference: { ...difference, hint } };
}

export async function judgeAnswers(
  work: AnswersWork,
  spec: ProblemSpec,
  comparer: Comparer,
): Promise<Report> {
  const tests: TestResult[] = [];
  for (const sent of work.answers) tests.push(await namingTest(sent.name, judgeAnswer(sent, spec, comparer)));
  return { tests };
}

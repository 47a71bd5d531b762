import { message } from "../rules/message.js";
import type { Comparison } from "../rules/problem.js";
import type { Report, TestResult } from "../rules/verdict.js";
import type { Answer, AnswersWork } from "../rules/work.js";
import type { Comparer } from "./tools.js";

async function judgeAnswer(sent: Answer, comparison: Comparison, comparer: Comparer): Promise<TestResult> {
  const { name, group, answer, formerAnswer } = sent;
  const output = comparer.blobs.path(sent.output);
  const difference = await comparer.compareOutput(answer, output, comparison);
  if (!difference) return { name, group, verdict: "AC" };
  const answersFormerInput =
    formerAnswer && !(await comparer.compareOutput(formerAnswer, output, comparison));
  const hint = answersFormerInput ? message("result.formerInput") : difference.hint;
  return { name, group, verdict: "WA", difference: { ...difference, hint } };
}

export async function judgeAnswers(
  work: AnswersWork,
  comparison: Comparison,
  comparer: Comparer,
): Promise<Report> {
  const tests: TestResult[] = [];
  for (const answer of work.answers) tests.push(await judgeAnswer(answer, comparison, comparer));
  return { tests };
}

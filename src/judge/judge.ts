import { message } from "../rules/message.js";
import type { Comparison, Digest, ProblemSpec } from "../rules/problem.js";
import type { Difference, TestResult } from "../rules/verdict.js";
import type { Answer, Work } from "../rules/work.js";

/** Plain JSON, and all that judging needs besides the files that it names by digest. */
export interface Job {
  readonly spec: ProblemSpec;
  readonly work: Work;
}

/** What happened on each test. Scoring it is the server's business. */
export interface Report {
  readonly tests: readonly TestResult[];
}

export interface Tools {
  compare(answer: Digest, output: Digest, comparison: Comparison): Promise<Difference | undefined>;
}

async function judgeAnswer(sent: Answer, comparison: Comparison, tools: Tools): Promise<TestResult> {
  const { name, group, answer, output, formerAnswer } = sent;
  const difference = await tools.compare(answer, output, comparison);
  if (!difference) return { name, group, verdict: "AC" };
  const answersFormerInput = formerAnswer && !(await tools.compare(formerAnswer, output, comparison));
  const hint = answersFormerInput ? message("result.formerInput") : difference.hint;
  return { name, group, verdict: "WA", difference: { ...difference, hint } };
}

export async function judge({ spec, work }: Job, tools: Tools): Promise<Report> {
  const tests: TestResult[] = [];
  for (const answer of work.answers) tests.push(await judgeAnswer(answer, spec.comparison, tools));
  return { tests };
}

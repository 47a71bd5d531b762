import type { Execution, Program } from "../../languages/types.js";
import type { TestResult } from "../../rules/judging/verdict.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import type { Output, Turn } from "../../sandbox/types.js";
import type { Comparer, TestToRun } from "../tools.js";

interface Tested extends Execution {
  readonly ruling: Pick<TestResult, "verdict" | "feedback">;
  /** Empty, since the framework's message is the feedback and what was printed is the log. */
  readonly transcript: Output;
}

export async function runUnitTest(
  program: Program,
  { input }: TestToRun,
  spec: ProblemSpec,
  { blobs }: Comparer,
  turn?: Turn,
): Promise<Tested> {
  const ran = await program.run(blobs.path(input), spec, turn);
  const ruling = { verdict: ran.verdict ?? "AC", feedback: ran.output.head.toString() || undefined } as const;
  return { ...ran, ruling, transcript: { head: Buffer.alloc(0), bytes: 0 } };
}

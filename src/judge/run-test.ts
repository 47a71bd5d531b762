import type { Program } from "../languages/types.js";
import { shipped } from "../resources/paths.js";
import type { TestResult } from "../rules/judging/verdict.js";
import { type Digest, type ProblemSpec, specFor, type TestSettings } from "../rules/problems/problem.js";
import { discardOutput } from "../sandbox/output.js";
import type { Turn } from "../sandbox/types.js";
import type { Stakes } from "./checkers/convention.js";
import { type Interacted, interact } from "./interact.js";
import { judgeOutput } from "./judge-output.js";
import { withOutputRoom } from "./output-room.js";
import type { Comparer } from "./tools.js";

/** A test, or a student's own input, which may have no answer. */
export interface TestToRun extends TestSettings, Stakes {
  readonly input: Digest;
  readonly answer?: Digest;
}

export interface TestRun {
  readonly outcome: Omit<TestResult, "name" | "group">;
  /** The start of what the program printed, or of its dialogue with an interactor, and the size of it all. */
  readonly printed: { readonly head: Buffer; readonly bytes: number };
}

function runOn(
  program: Program,
  test: TestToRun,
  spec: ProblemSpec,
  { blobs, jury }: Comparer,
  turn?: Turn,
): Promise<Interacted> {
  const input = blobs.path(test.input);
  const { interactor } = spec;
  if (!interactor) return program.run(input, spec, turn);
  const answer = test.answer ? blobs.path(test.answer) : shipped("languages", "empty.in");
  return interact(program, { ...test, input, answer }, { ...spec, interactor }, jury, turn);
}

/** Runs a program on one input. With no answer to judge by, a run that ends normally is AC. */
export async function runTest(
  program: Program,
  test: TestToRun,
  problem: ProblemSpec,
  comparer: Comparer,
  turn?: Turn,
): Promise<TestRun> {
  const { answer } = test;
  const spec = withOutputRoom(specFor(problem, test), comparer.blobs, answer);
  const ran = await runOn(program, test, spec, comparer, turn);
  const { verdict, cause, timeMs, memoryKiB, output, log } = ran;
  const submission = { ...program.origin, timeMs, memoryKiB };
  try {
    const ruling: Pick<TestResult, "verdict"> =
      ran.ruling ??
      (!verdict && answer
        ? await judgeOutput({ ...test, answer, submission }, output, spec, comparer, turn)
        : { verdict: verdict ?? "AC" });
    return {
      outcome: { ...ruling, timeMs: Math.round(timeMs), memoryKiB, note: cause, log: log || undefined },
      printed: ran.transcript ?? output,
    };
  } finally {
    await discardOutput(output);
  }
}

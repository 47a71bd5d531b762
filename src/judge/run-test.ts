import type { Program } from "../languages/types.js";
import type { TestResult } from "../rules/judging/verdict.js";
import { type KindName, kindNameOf } from "../rules/problems/kinds/index.js";
import { type ProblemSpec, specFor } from "../rules/problems/problem.js";
import { discardOutput } from "../sandbox/output.js";
import type { Turn } from "../sandbox/types.js";
import { runCall } from "./functions/run-call.js";
import { storedCall } from "./functions/shown.js";
import { interact } from "./interact.js";
import { judgeOutput } from "./judge-output.js";
import { withOutputRoom } from "./output-room.js";
import type { Comparer, TestToRun } from "./tools.js";
import { runUnitTest } from "./unit-tests/run.js";

export interface TestRun {
  readonly outcome: Omit<TestResult, "name" | "group">;
  /** The start of what the program printed, or of its dialogue with an interactor, and the size of it all. */
  readonly printed: { readonly head: Buffer; readonly bytes: number };
}

const plainly: typeof interact = (program, { input }, spec, { blobs }, turn) =>
  program.run(blobs.path(input), spec, turn);

/** How each kind of problem runs a program on a test. */
const RUNS: Record<KindName, typeof interact | typeof runUnitTest> = {
  standard: plainly,
  "output-only": plainly,
  interactive: interact,
  function: runCall,
  "unit-test": runUnitTest,
};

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
  const ran = await RUNS[kindNameOf(spec)](program, test, spec, comparer, turn);
  const { verdict, cause, timeMs, memoryKiB, output, log } = ran;
  const submission = { ...program.origin, timeMs, memoryKiB };
  try {
    const ruling: Pick<TestResult, "verdict"> =
      ran.ruling ??
      (!verdict && answer
        ? await judgeOutput({ ...test, answer, submission }, output, spec, comparer, turn)
        : { verdict: verdict ?? "AC" });
    // No one reads a secret call that passed, and there may be thousands.
    const isRead = ruling.verdict !== "AC" || test.visibility !== "secret";
    const shown = { output: verdict ? undefined : output.head, language: program.origin?.language };
    const call = isRead ? await storedCall(spec, test, comparer.blobs, shown) : undefined;
    return {
      outcome: {
        ...ruling,
        ...(call && { call }),
        timeMs: Math.round(timeMs),
        memoryKiB,
        note: cause,
        log: log || undefined,
      },
      printed: ran.transcript ?? output,
    };
  } finally {
    await discardOutput(output);
  }
}

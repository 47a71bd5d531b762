import assert from "node:assert";
import type { Execution, Program } from "../languages/types.js";
import { shipped } from "../resources/paths.js";
import { MIB } from "../rules/limits.js";
import { type ProblemSpec, SAMPLE_GROUP } from "../rules/problems/problem.js";
import { discardOutput } from "../sandbox/output.js";
import type { Output, Turn } from "../sandbox/types.js";
import { OUTPUT } from "./checkers/convention.js";
import { type Ruling, rulingOf } from "./checkers/ruling.js";
import { callOf } from "./checkers/run-checker.js";
import type { Comparer, TestToRun } from "./tools.js";

/** After any other exit status, nothing that the submission does can matter. testlib gives points with 7. */
const PASSING = { icpc: [42], testlib: [0, 7] };

/** With neither a `verdict` nor a `ruling`, `output` is what a testlib interactor wrote, and is yet to be checked. */
interface Interacted extends Execution {
  readonly ruling?: Ruling;
  /** What the two said, on a sample. */
  readonly transcript?: Output;
}

/**
 * Runs a program against an interactor. The first of these decides: the interactor's own fault, which is thrown;
 * its rejection, if it ended first; the submission's failure; the interactor's verdict.
 */
export async function interact(
  program: Program,
  test: TestToRun,
  spec: ProblemSpec,
  { blobs, jury }: Comparer,
  turn?: Turn,
): Promise<Interacted> {
  const { interactor } = spec;
  assert(interactor);
  const { convention } = interactor;
  const writes = convention === "testlib" && !interactor.decides;
  const answer = test.answer ? blobs.path(test.answer) : shipped("languages", "empty.in");
  const usual = callOf(interactor, { input: blobs.path(test.input), answer }, test);
  const outputBytes = Math.max(usual.outputBytes, spec.outputLimitMiB * MIB);
  const call = { ...usual, outputBytes, outputFile: writes ? OUTPUT : undefined };
  const terms = { passing: PASSING[convention], transcribed: test.group === SAMPLE_GROUP };
  const { execution, run, interactorFirst, transcript } = await jury.using(interactor.program, (executable) =>
    program.converse(executable.asInteractor(call, terms), spec, turn),
  );
  let unchecked = false;
  try {
    const ruling = rulingOf(run, interactor, test, "interactor");
    // One that gives partial marks with another status has the submission stopped too.
    const stopped = ruling.credit === undefined || !terms.passing.includes(run.exitCode ?? 0);
    const rejected = ruling.verdict === "WA" && stopped;
    if (execution.verdict && !(rejected && interactorFirst)) return { ...execution, transcript };
    unchecked = writes && run.exitCode === 0 && ruling.verdict === "AC";
    if (unchecked) return { ...execution, transcript, output: run.output };
    return { ...execution, transcript, verdict: undefined, cause: undefined, ruling };
  } finally {
    if (!unchecked) await discardOutput(run.output);
  }
}

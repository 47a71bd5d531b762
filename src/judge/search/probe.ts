import { digestOf } from "../../blobs/blobs.js";
import { withTemporaryFile } from "../../files/temporary.js";
import type { Example } from "../../kit/explore.js";
import type { Program, ProgramSource } from "../../languages/types.js";
import type { Counterexample } from "../../rules/judging/help.js";
import type { Difference } from "../../rules/judging/verdict.js";
import { outputLimitFor } from "../../rules/problems/output-limit.js";
import {
  type Comparison,
  type ProblemSpec,
  specFor,
  type TestSettings,
} from "../../rules/problems/problem.js";
import { discardOutput } from "../../sandbox/output.js";
import type { Output, Turn } from "../../sandbox/types.js";
import { JuryFault } from "../checkers/fault.js";
import type { Ruling } from "../checkers/ruling.js";
import { judgeOutput } from "../judge-output.js";
import type { Comparer } from "../tools.js";

const SHOWN_BYTES = 4096;

/** Runs a program on an example, and gives nothing if it passes. Calls may overlap. */
export type Probe = (example: Example) => Promise<Counterexample | undefined>;

/** In a tiny input nearly any mistake is off by one, so saying so would only mislead. */
function withoutIdleHint({ hint, ...difference }: Difference): Difference {
  return hint && hint.key !== "compare.hint.offByOne" ? { ...difference, hint } : difference;
}

/** Each of the ways in which the problem's tests are judged. */
export function waysOf({ tests }: ProblemSpec): TestSettings[] {
  const ways = tests.map(({ comparison, checkerArgs }) => ({ comparison, checkerArgs }));
  return ways.length === 0 ? [{}] : [...new Map(ways.map((way) => [JSON.stringify(way), way])).values()];
}

/** An accepted program is itself only within the tolerance, so a right one may be twice that far from it. */
function besideProgram({ absoluteTolerance, relativeTolerance, ...comparison }: Comparison): Comparison {
  return {
    ...comparison,
    absoluteTolerance: absoluteTolerance && 2 * absoluteTolerance,
    relativeTolerance: relativeTolerance && 2 * relativeTolerance,
  };
}

interface Judging {
  readonly spec: ProblemSpec;
  readonly comparer: Comparer;
  readonly turn?: Turn;
  readonly submission?: ProgramSource;
  /** `waysOf(spec)`, for a caller that asks often. */
  readonly ways?: readonly TestSettings[];
}

/** An input that is no test might belong to any group, so its output is wrong only if it is so in each. */
export async function rejectionOf(
  example: Example,
  output: Output | Buffer,
  { spec, comparer, turn, submission, ways = waysOf(spec) }: Judging,
  test?: TestSettings,
): Promise<Ruling | undefined> {
  const files = { input: Buffer.from(example.input), answer: Buffer.from(example.answer), submission };
  const byProgram = !test && spec.module?.programs !== undefined;
  const whole = Buffer.isBuffer(output) ? output : output.path ? undefined : output.head;
  if (byProgram && whole?.equals(files.answer)) return undefined;
  let first: Ruling | undefined;
  for (const way of test ? [test] : ways) {
    const terms = byProgram ? { ...way, comparison: besideProgram(way.comparison ?? spec.comparison) } : way;
    const ruling = await judgeOutput({ ...terms, ...files }, output, spec, comparer, turn).catch(
      (error: unknown) => {
        // The input may be illegal, or the output better than the reference's.
        if (byProgram && error instanceof JuryFault) return undefined;
        throw error;
      },
    );
    if (!ruling || ruling.verdict === "AC") return undefined;
    first ??= ruling;
  }
  return first;
}

/** `mostMs` may only shorten the time limit. */
export function probeOf(
  program: Program,
  spec: ProblemSpec,
  comparer: Comparer,
  turn?: Turn,
): (example: Example, mostMs?: number) => ReturnType<Probe> {
  const tests = new Map(spec.tests.map((test) => [test.input, test]));
  const judging = { spec, comparer, turn, submission: program.origin, ways: waysOf(spec) };

  return async (example, mostMs = Number.POSITIVE_INFINITY): ReturnType<Probe> => {
    const test = tests.get(digestOf(example.input));
    const limits = {
      ...specFor(spec, test ?? {}),
      outputLimitMiB: outputLimitFor(spec, example.answer.length),
    };
    const { verdict, cause, output, log } = await withTemporaryFile(example.input, (path) =>
      program.run(path, { ...limits, timeLimitMs: Math.min(mostMs, limits.timeLimitMs) }, turn),
    );
    try {
      const ruling = verdict ? undefined : await rejectionOf(example, output, judging, test);
      if (!verdict && !ruling) return undefined;
      return {
        credit: ruling?.credit,
        feedback: ruling?.feedback,
        input: example.input,
        expected: example.answer,
        checked: spec.checker && true,
        actual: output.head.toString("utf8", 0, SHOWN_BYTES),
        verdict: verdict ?? "WA",
        difference: ruling?.difference && withoutIdleHint(ruling.difference),
        note: cause,
        log: log || undefined,
      };
    } finally {
      await discardOutput(output);
    }
  };
}

import { rm } from "node:fs/promises";
import type { Program } from "../languages/types.js";
import type { Comparison, Digest, ProblemSpec } from "../rules/problem.js";
import type { Difference, TestResult } from "../rules/verdict.js";
import type { Output, Turn } from "../sandbox/types.js";
import type { Comparer } from "./tools.js";

export interface TestRun {
  readonly outcome: Omit<TestResult, "name" | "group">;
  /** The start of what the program printed, and the size of it all. */
  readonly printed: { readonly head: Buffer; readonly bytes: number };
}

/** A wrong token in the start of an output settles it, so a flood is seldom read at all. */
async function differenceIn(
  { head, path }: Output,
  answer: Digest,
  comparison: Comparison,
  comparer: Comparer,
): Promise<Difference | undefined> {
  if (!path) return comparer.compareOutput(answer, head, comparison);
  const wholeTokens = head.subarray(0, Math.max(head.lastIndexOf("\n"), head.lastIndexOf(" "), 0));
  const early = await comparer.compareOutput(answer, wholeTokens, { ...comparison, spaceSensitive: false });
  return early?.actual.token ? early : comparer.compareOutput(answer, path, comparison);
}

/** Runs a program on one input. With no answer to compare with, a run that ends normally is AC. */
export async function runTest(
  program: Program,
  { input, answer }: { readonly input: Digest; readonly answer?: Digest },
  spec: ProblemSpec,
  comparer: Comparer,
  turn?: Turn,
): Promise<TestRun> {
  const { verdict, cause, timeMs, memoryKiB, output, log } = await program.run(
    comparer.blobs.path(input),
    spec,
    turn,
  );
  try {
    const difference =
      !verdict && answer ? await differenceIn(output, answer, spec.comparison, comparer) : undefined;
    return {
      outcome: {
        verdict: verdict ?? (difference ? "WA" : "AC"),
        timeMs: Math.round(timeMs),
        memoryKiB,
        difference,
        note: cause,
        log: log || undefined,
      },
      printed: output,
    };
  } finally {
    if (output.path) await rm(output.path, { force: true });
  }
}

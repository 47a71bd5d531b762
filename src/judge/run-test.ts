import { rm } from "node:fs/promises";
import type { Program } from "../languages/types.js";
import type { Digest, ProblemSpec } from "../rules/problem.js";
import type { TestResult } from "../rules/verdict.js";
import type { Turn } from "../sandbox/types.js";
import type { Comparer } from "./tools.js";

export interface TestRun {
  readonly outcome: Omit<TestResult, "name" | "group">;
  /** The start of what the program printed, and the size of it all. */
  readonly printed: { readonly head: Buffer; readonly bytes: number };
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
      !verdict && answer
        ? await comparer.compareOutput(answer, output.path ?? output.head, spec.comparison)
        : undefined;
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

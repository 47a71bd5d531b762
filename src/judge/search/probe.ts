import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Example } from "../../kit/explore.js";
import type { Program } from "../../languages/types.js";
import { compare } from "../../rules/compare/compare.js";
import type { Counterexample } from "../../rules/help.js";
import type { ProblemSpec } from "../../rules/problem.js";
import type { Difference } from "../../rules/verdict.js";
import type { Turn } from "../../sandbox/types.js";

const SHOWN_BYTES = 4096;

/** Runs a program on an example, and gives nothing if it passes. Calls may overlap. */
export type Probe = (example: Example) => Promise<Counterexample | undefined>;

/** Lends `work` a file that holds `text`. Thousands are tried and none is kept, so they stay out of the blobs. */
export async function withInputFile<Value>(
  text: string | Uint8Array,
  work: (path: string) => Promise<Value>,
): Promise<Value> {
  const folder = await mkdtemp(join(tmpdir(), "assay-input-"));
  try {
    await writeFile(join(folder, "input"), text);
    return await work(join(folder, "input"));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** In a tiny input nearly any mistake is off by one, so saying so would only mislead. */
function withoutIdleHint({ hint, ...difference }: Difference): Difference {
  return hint && hint.key !== "compare.hint.offByOne" ? { ...difference, hint } : difference;
}

export function probeOf(program: Program, spec: ProblemSpec, turn?: Turn): Probe {
  return async ({ input, answer }): Promise<Counterexample | undefined> => {
    const { verdict, cause, output, log } = await withInputFile(input, (path) =>
      program.run(path, spec, turn),
    );
    const printed = output.path ? await readFile(output.path) : output.head;
    if (output.path) await rm(output.path, { force: true });
    const difference = verdict ? undefined : compare(Buffer.from(answer), printed, spec.comparison);
    if (!verdict && !difference) return undefined;
    const actual = output.head.toString("utf8", 0, SHOWN_BYTES);
    return {
      input,
      expected: answer,
      actual,
      verdict: verdict ?? "WA",
      difference: difference && withoutIdleHint(difference),
      note: cause,
      log: log || undefined,
    };
  };
}

import type { Example } from "../../kit/explore.js";
import type { Execution, Program } from "../../languages/types.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import { isRefusal } from "../../rules/refusal.js";
import type { Turn } from "../../sandbox/types.js";
import type { Comparer } from "../tools.js";
import { rejectionOf } from "./probe.js";

/** A longer call costs more than a process's start. */
const LONGEST_CALL = 2000;

export interface Foreseen extends Example {
  /** Otherwise it has yet to be tried alone. */
  readonly passed: boolean;
}

/**
 * Tries many calls of a function problem in two processes: the solver's and the program's. `lead` is one that both
 * get right. It goes first, so that a call which never ends is given up early, as any but the first is.
 */
export async function foresee(
  lead: string,
  inputs: readonly string[],
  program: Program,
  { spec, comparer, turn }: { readonly spec: ProblemSpec; readonly comparer: Comparer; readonly turn?: Turn },
): Promise<Foreseen[]> {
  const solver = spec.module?.programs?.solver;
  const calls = inputs.filter(({ length }) => length <= LONGEST_CALL);
  if (!solver || calls.length < 2) return [];
  const made = async (by?: Program): Promise<readonly Execution[]> =>
    (await by?.runBatch?.([lead, ...calls], spec, turn))?.executions.slice(1) ?? [];
  const [solving, trying] = await Promise.allSettled([
    comparer.jury.using(solver, (executable) => made(executable.program), turn),
    made(program),
  ]);
  const [answers = [], own = []] = [solving, trying].map((ended) => {
    if (ended.status === "fulfilled") return ended.value;
    // A call that fits no function is refused when its own turn comes.
    if (isRefusal(ended.reason)) return [];
    throw ended.reason;
  });
  const foreseen: Foreseen[] = [];
  for (const [index, { verdict, output }] of answers.entries()) {
    if (verdict) continue;
    const [example, run] = [{ input: calls[index] ?? "", answer: String(output.head) }, own[index]];
    const passed =
      !!run && !run.verdict && !(await rejectionOf(example, run.output, { spec, comparer, turn }));
    foreseen.push({ ...example, passed });
  }
  return foreseen;
}

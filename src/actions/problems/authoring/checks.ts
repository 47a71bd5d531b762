import { isDeepStrictEqual } from "node:util";
import { ACCEPTED } from "../../../packages/promises.js";
import { type JudgedSolution, judgeSolutions } from "../../../packages/solutions.js";
import { GENEROUS_MS, suggestedTimeLimit } from "../../../packages/time-limit.js";
import { type Verification, verifyProblem } from "../../../packages/verify.js";
import type { WorkPool } from "../../../pool/work-pool.js";
import { RANGES } from "../../../rules/problems/authoring/judging.js";
import { kindOf } from "../../../rules/problems/kinds/index.js";
import type { BuiltProblem, ExampleSolution, ProblemSpec } from "../../../rules/problems/problem.js";
import type { OnProgress } from "../../../rules/progress.js";

/** The name under which the reference solver is judged. An example solution's always has a slash. */
export const REFERENCE = "solver";

export interface CheckResults extends Verification {
  readonly suggestedMs?: number;
}

/** Verifies a problem, and times its accepted solutions and its reference solver. */
export async function runChecks(
  { spec, materials }: Pick<BuiltProblem, "spec" | "materials">,
  pool: WorkPool,
  { onProgress, signal }: { onProgress: OnProgress; signal: AbortSignal },
): Promise<CheckResults> {
  const { solver, solverFileName } = spec.module?.programs ?? {};
  const { runsPrograms } = kindOf(spec);
  const isListed = materials.solutions.some(({ program }) => isDeepStrictEqual(program, solver));
  const reference =
    solver && !isListed && runsPrograms ? [{ name: REFERENCE, folder: ACCEPTED, program: solver }] : [];
  const verification = await verifyProblem({ spec, materials }, pool, {
    signal,
    onProgress: (done, total) => onProgress(done, total + reference.length),
  });

  async function timed(solution: ExampleSolution, timeLimitMs: number): Promise<JudgedSolution[]> {
    // The solver is a whole program, with its own way of reading an input. The checklist says if it breaks a rule.
    const own: Partial<ProblemSpec> =
      solution.name === REFERENCE
        ? { fileName: solverFileName, included: undefined, sourceRules: undefined }
        : {};
    return (await judgeSolutions([solution], { ...spec, ...own, timeLimitMs }, pool, { signal })).judged;
  }

  const judged = [
    ...(reference[0] ? await timed(reference[0], spec.timeLimitMs) : []),
    ...verification.judged,
  ];
  const times: JudgedSolution[] = [];
  for (const solution of judged.filter(({ folder }) => folder === ACCEPTED)) {
    const wasCutOff = solution.result.verdict === "TLE" && spec.timeLimitMs < GENEROUS_MS;
    times.push(...(wasCutOff ? await timed(solution, GENEROUS_MS) : [solution]));
  }
  const suggested = runsPrograms ? suggestedTimeLimit(times) : undefined;
  return { ...verification, judged, suggestedMs: suggested && Math.min(suggested, RANGES.time.max * 1000) };
}

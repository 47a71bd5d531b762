import type { WorkPool } from "../../pool/work-pool.js";
import { type Message, message } from "../../rules/message.js";
import type { BuiltProblem } from "../../rules/problems/problem.js";
import { isStudied, programsWith } from "../../rules/problems/study.js";
import type { JudgedSolution } from "../solutions.js";
import { promisesFullMarks } from "./candidates.js";
import { disagreementOf } from "./disagreement.js";
import { foundPatternOf } from "./learning.js";

/**
 * What a problem's pattern shows of it. A learned one may allow too much, so it gives only notes,
 * and never a finding.
 */
export async function reviewByPattern(
  built: BuiltProblem,
  judged: readonly JudgedSolution[],
  pool: WorkPool,
  signal?: AbortSignal,
): Promise<{ findings: Message[]; notes: Message[] }> {
  const { spec } = built;
  const accepted = judged.filter((one) => promisesFullMarks(one) && one.result.verdict === "AC");
  if (!isStudied(spec) || accepted.length < 2) return { findings: [], notes: [] };
  const isWritten = spec.module?.programs?.pattern !== undefined;
  const pattern = isWritten ? undefined : await foundPatternOf(built, pool);
  if (!isWritten && pattern === undefined) return { findings: [], notes: [] };
  const module = await pool.moduleOfPrograms({
    ...programsWith(spec, { pattern, jurors: [] }),
    generators: {},
  });
  const found = await disagreementOf(built, module, accepted, pool, signal);
  if (!found || isWritten) return { findings: found ? [found] : [], notes: [] };
  return { findings: [], notes: [message("study.mayBeIllegal", { finding: found })] };
}

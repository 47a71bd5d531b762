import { digestOf } from "../../blobs/blobs.js";
import type { WorkPool } from "../../pool/work-pool.js";
import type { BuiltProblem, ProblemSpec } from "../../rules/problems/problem.js";
import { isStudied, programsWith, programsWithSolver, type Study } from "../../rules/problems/study.js";
import { isFaultOfPackage } from "../skipping.js";
import { ctdPatternOf, learnedPatternOf } from "./learning.js";
import { type StudyOptions, solverChoiceOf } from "./solver.js";

/** Learning that runs out of time or memory costs the pattern, and not the solver. */
async function learned(
  built: BuiltProblem,
  pool: WorkPool,
): Promise<Pick<Study, "pattern" | "fromCtd" | "provisional">> {
  if (built.spec.module?.programs?.pattern) return {};
  try {
    const pattern = await learnedPatternOf(built, pool);
    const stated = await ctdPatternOf(built, pattern, pool);
    return stated === undefined ? { pattern } : { pattern: stated, fromCtd: true };
  } catch (error) {
    if (!isFaultOfPackage(error)) throw error;
    return { provisional: true };
  }
}

/** Learns a problem's pattern and chooses its solver. Each part is worked out only once. */
export async function studyProblem(
  built: BuiltProblem,
  pool: WorkPool,
  options: StudyOptions = {},
): Promise<Study> {
  const { spec } = built;
  if (!isStudied(spec)) return { jurors: [] };
  const learning = learned(built, pool);
  if (options.unhurried) await learning;
  const [pattern, choice] = await Promise.all([learning, solverChoiceOf(built, pool, options)]);
  const study = { ...choice, ...pattern };
  const programs = programsWith(spec, study);
  if (!spec.module && !programs.solver && !programs.pattern) return study;
  const { size, generators } = await pool.moduleOfPrograms(programs);
  return { ...study, described: { size, generators } };
}

/** A problem as help sees it. Nothing that gives a verdict may rest on this. */
export function withStudy(spec: ProblemSpec, study: Study): ProblemSpec {
  if (!study.described) return spec;
  const programs = programsWith(spec, study);
  return { ...spec, module: { digest: digestOf(JSON.stringify(programs)), programs, ...study.described } };
}

/** A problem with the solver that its study found, if it has none of its own. It rests on no learned pattern. */
export async function withSolver(
  spec: ProblemSpec,
  study: Study | undefined,
  pool: WorkPool,
): Promise<ProblemSpec> {
  const programs = programsWithSolver(spec, study);
  if (programs.solver === spec.module?.programs?.solver) return spec;
  return { ...spec, module: await pool.moduleOfPrograms(programs) };
}

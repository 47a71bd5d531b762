import { sourcesOf } from "../judge/jury.js";
import type { WorkPool } from "../pool/work-pool.js";
import { type Message, message } from "../rules/message.js";
import type { JuryProgram } from "../rules/problems/jury.js";
import type { BuiltProblem, ProblemSpec } from "../rules/problems/problem.js";
import { ACCEPTED } from "./promises.js";

async function breachesBy(
  program: JuryProgram,
  spec: ProblemSpec,
  pool: WorkPool,
): Promise<Message | undefined> {
  if (!spec.sourceRules) return undefined;
  const sources = await sourcesOf(program, pool.blobs);
  const [lone, ...others] = sources.files.values();
  return pool.breachesOf(spec, program.language, lone && others.length === 0 ? lone : sources);
}

/** A solver may break the source rules, as it need only write answers. Its author should know, though. */
export async function solverBreaches(spec: ProblemSpec, pool: WorkPool): Promise<Message[]> {
  const solver = spec.module?.programs?.solver;
  const breaches = solver && (await breachesBy(solver, spec, pool));
  return breaches ? [message("sourceRule.own.solver", { breaches })] : [];
}

/** Where a problem's solver and its accepted solutions break its source rules. */
export async function ownBreaches(
  { spec, materials }: Pick<BuiltProblem, "spec" | "materials">,
  pool: WorkPool,
): Promise<Message[]> {
  const found = await solverBreaches(spec, pool);
  for (const { name, program } of materials.solutions.filter(({ folder }) => folder === ACCEPTED)) {
    const breaches = await breachesBy(program, spec, pool);
    if (breaches) found.push(message("sourceRule.own.solution", { name, breaches }));
  }
  return found;
}

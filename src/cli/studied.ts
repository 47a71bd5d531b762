// What commands find out about a problem by themselves. One with a problem.ts need not load this.
import { foundPatternOf } from "../packages/study/learning.js";
import { solverChoiceOf } from "../packages/study/solver.js";
import { studyProblem, withSolver, withStudy } from "../packages/study/study.js";
import { message } from "../rules/message.js";
import { hasSolver, type ModuleInfo, type ProblemSpec } from "../rules/problems/problem.js";
import { isStudied, programsWith } from "../rules/problems/study.js";
import { Refusal } from "../rules/refusal.js";
import type { NamedProblem } from "./problem.js";
import type { Terminal } from "./terminal.js";

async function showing<Value>(
  { progress }: Terminal,
  key: string,
  { name: problem }: NamedProblem,
  work: Promise<Value>,
): Promise<Value> {
  progress(message(key, { problem }));
  return work.finally(() => progress(""));
}

/** The text of the pattern that the tests follow. Nothing if none fits, or the problem has no use for one. */
async function learnedPattern(terminal: Terminal, problem: NamedProblem): Promise<string | undefined> {
  const { built, study, pool, module } = problem;
  if (!built || !isStudied(built.spec) || module?.programs?.pattern) return undefined;
  return study
    ? study.pattern
    : showing(terminal, "study.cli.learning", problem, foundPatternOf(built, pool));
}

/** The problem's module, with a learned pattern if it has none of its own. It needs no solver. */
export async function moduleWithPattern(
  terminal: Terminal,
  problem: NamedProblem,
): Promise<ModuleInfo | undefined> {
  const { built, module, pool } = problem;
  const pattern = await learnedPattern(terminal, problem);
  if (!built || pattern === undefined) return module;
  const { solver, solverFileName } = module?.programs ?? {};
  return pool.moduleOfPrograms({
    ...programsWith(built.spec, { pattern, jurors: [] }),
    solver,
    solverFileName,
  });
}

/**
 * The problem, with an accepted solution as its solver if it has none. With `forOutputs` it may be one whose
 * output is right, but not all that a checker wants in an answer file.
 */
export async function withFoundSolver(
  terminal: Terminal,
  problem: NamedProblem,
  { forOutputs = false } = {},
): Promise<NamedProblem> {
  const { built, module, pool } = problem;
  if (!built || hasSolver(module) || !isStudied(built.spec)) return problem;
  const choice =
    problem.study ?? (await showing(terminal, "study.cli.choosing", problem, solverChoiceOf(built, pool)));
  if (forOutputs && choice.whyNoSolver)
    throw new Refusal("unavailable", "study.cli.noSolver", { reason: choice.whyNoSolver });
  const reference = choice.reference && { ...choice.reference, ...(forOutputs && { writesAnswers: true }) };
  return { ...problem, module: (await withSolver(built.spec, { ...choice, reference }, pool)).module };
}

/** The problem as a site's help sees it. */
export async function specForHelp(
  terminal: Terminal,
  problem: NamedProblem,
  spec: ProblemSpec,
  signal?: AbortSignal,
): Promise<ProblemSpec> {
  const { built, study, pool } = problem;
  if (!built) return spec;
  return withStudy(
    spec,
    study ?? (await showing(terminal, "study.cli.learning", problem, studyProblem(built, pool, { signal }))),
  );
}

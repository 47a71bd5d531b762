import type { TreeFile } from "../../files/tree.js";
import type { WorkPool } from "../../pool/work-pool.js";
import { type Message, message } from "../../rules/message.js";
import {
  type AuthorPrograms,
  type InputValidator,
  type JuryProgram,
  termsOf,
} from "../../rules/problems/jury.js";
import type { ModuleInfo, TestCase } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { ProblemPackage } from "../package.js";
import { orSkipped } from "../skipping.js";
import type { ProgramStore } from "./store.js";

const TESTS_TO_PROVE = 3;

function needsSolver({ tests, personal, madeGroups }: ProblemPackage): boolean {
  return !!madeGroups || personal.length > 0 || tests.some((test) => "recipe" in test || !test.answer);
}

function moduleOf(pool: WorkPool, programs: AuthorPrograms): Promise<ModuleInfo> | undefined {
  const { solver, validators, generators, pattern } = programs;
  const any = solver || pattern || validators.length + Object.keys(generators).length > 0;
  return any ? pool.moduleOfPrograms(programs) : undefined;
}

/** A program that cannot be compiled here is left out with a note, unless a test needs it. */
export async function moduleOfPrograms(
  pkg: ProblemPackage,
  store: ProgramStore,
  skipped: Message[],
): Promise<ModuleInfo | undefined> {
  if (!pkg.programs) return undefined;
  const { solver: source, validators: checks, generators: makers, ...terms } = pkg.programs;
  const compiled = (program: JuryProgram<TreeFile>, needed: boolean): Promise<JuryProgram | undefined> =>
    needed ? store.compiled(program) : orSkipped(store.compiled(program), skipped);
  const recipes = [
    ...pkg.tests.flatMap((test) => ("recipe" in test ? test.recipe : [])),
    ...pkg.personal.flatMap(({ inputs }) => inputs),
  ];
  const used = new Set(recipes.map(({ generator }) => generator));

  const solver = source && (await compiled(source, needsSolver(pkg)));
  const validators: InputValidator[] = [];
  for (const validator of checks) {
    const program = await compiled(validator.program, false);
    if (program) validators.push({ ...validator, program });
  }
  const generators: [string, JuryProgram][] = [];
  for (const [name, maker] of Object.entries(makers)) {
    const program = await compiled(maker, used.has(name));
    if (program) generators.push([name, program]);
  }
  return moduleOf(store.pool, {
    ...terms,
    ...termsOf(pkg),
    ...(solver && { solver }),
    validators,
    generators: Object.fromEntries(generators),
  });
}

/**
 * A checker may want more in an answer file than a right output, and then a solver's answers would give
 * wrong verdicts. So beside a checker, a solver stays only if it writes one of the smallest stored answers.
 */
export async function withProvenSolver(
  pkg: ProblemPackage,
  pool: WorkPool,
  module: ModuleInfo | undefined,
  tests: readonly TestCase[],
  skipped: Message[],
): Promise<ModuleInfo | undefined> {
  if (!module?.programs?.solver || !pkg.checker || needsSolver(pkg) || tests.length === 0) return module;
  const smallest = [...tests]
    .sort((one, other) => one.inputBytes - other.inputBytes)
    .slice(0, TESTS_TO_PROVE);
  for (const test of smallest) {
    try {
      const answer = await pool.solve(module, test.input);
      if (!(await pool.compare(test.answer, answer, { caseSensitive: false, absoluteTolerance: 1e-4 })))
        return module;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  const { solver, solverFileName, ...rest } = module.programs;
  skipped.push(message("package.skipped.solver", { file: solver.main }));
  return moduleOf(pool, rest);
}

import type { Message } from "../message.js";
import { authorProgramsOf } from "./authoring/programs.js";
import type { AuthorPrograms, JuryProgram } from "./jury.js";
import { kindOf } from "./kinds/index.js";
import type { ModuleInfo, ProblemSpec } from "./problem.js";

/** Raise it when patterns are learned or solvers chosen better, and every site studies its problems again. */
export const STUDY_EDITION = 1;

/** A program that has passed a problem's tests, and so may answer new inputs. */
export interface Reference {
  /** As its package names it. */
  readonly name: string;
  readonly program: JuryProgram;
  /** It reads NAME.in and writes NAME.out. */
  readonly fileName?: string;
  /** What it prints may be stored as a test's answer. A checker may want more there than a right output. */
  readonly writesAnswers: boolean;
}

export interface SolverChoice {
  readonly reference?: Reference;
  /** Why the first candidate failed, where there were some and all did. */
  readonly whyNoSolver?: Message;
  readonly jurors: readonly JuryProgram[];
  /** This machine's state may be the cause of a failure, so a later try may do better. */
  readonly provisional?: true;
}

/** What Assay found out about a problem by itself. It serves help, and changes no verdict. */
export interface Study extends SolverChoice {
  /** The text of the learned pattern. A problem that has one of its own learns none. */
  readonly pattern?: string;
  /** That pattern has the form and bounds of a .ctd validator. */
  readonly fromCtd?: true;
  /** What the module of `programsWith` says of itself. */
  readonly described?: Pick<ModuleInfo, "size" | "generators">;
}

/** A typed module needs nothing more, and some kinds of problem get no counterexamples. */
export function isStudied(spec: ProblemSpec): boolean {
  const { runsPrograms, whyNo } = kindOf(spec);
  return runsPrograms && !whyNo.explaining && (!spec.module || spec.module.programs !== undefined);
}

const MOST_SAMPLES = 20;

export function sampleInputsOf({ tests }: Pick<ProblemSpec, "tests">): string[] {
  const shown = tests.filter(({ visibility, display }) => visibility === "sample" && !display?.input);
  return [...new Set(shown.map(({ input }) => input))].slice(0, MOST_SAMPLES);
}

/** A problem's own programs, with what its study adds. */
export function programsWith(spec: ProblemSpec, study: Study): AuthorPrograms {
  const own = authorProgramsOf(spec);
  const learned =
    study.pattern === undefined ? undefined : { text: study.pattern, unconfirmed: true as const };
  const pattern = own.pattern ?? learned;
  return {
    ...own,
    solver: study.reference?.program,
    solverFileName: study.reference?.fileName,
    pattern: pattern && { ...pattern, samples: sampleInputsOf(spec) },
    jurors: study.jurors,
  };
}

/** A problem's own programs, with the study's solver if they have none and it may write tests' answers. */
export function programsWithSolver(spec: ProblemSpec, study: Study | undefined): AuthorPrograms {
  const own = authorProgramsOf(spec);
  const { program, fileName, writesAnswers } = study?.reference ?? {};
  if (own.solver || !writesAnswers) return own;
  return { ...own, solver: program, ...(fileName && { solverFileName: fileName }) };
}

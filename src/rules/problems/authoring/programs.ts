import { type AuthorPrograms, type JuryProgram, termsOf } from "../jury.js";
import type { BuiltProblem, ProblemSpec } from "../problem.js";

export const PROGRAM_ROLES = [
  "solver",
  "generator",
  "validator",
  "solution",
  "checker",
  "interactor",
] as const;
export type ProgramRole = (typeof PROGRAM_ROLES)[number];

/** Any of a problem's programs, as the editor sees it. */
export interface ProgramEntry {
  readonly role: ProgramRole;
  /** Tells it from the others of its role. Empty where a problem has only one. */
  readonly name: string;
  readonly program: JuryProgram;
  /** How it is called; for an example solution, the folder that gives its promise. */
  readonly convention?: string;
  readonly args?: readonly string[];
  /** The range that all generators share. */
  readonly size?: AuthorPrograms["size"];
}

export function authorProgramsOf(spec: ProblemSpec): AuthorPrograms {
  const { terms, ...programs }: AuthorPrograms = spec.module?.programs ?? { validators: [], generators: {} };
  return { ...programs, ...termsOf(spec) };
}

export function programsOf({ spec, materials }: Pick<BuiltProblem, "spec" | "materials">): ProgramEntry[] {
  const { solver, generators, validators, size } = authorProgramsOf(spec);
  const entry = (role: ProgramRole, part?: Omit<ProgramEntry, "role" | "name">, name = ""): ProgramEntry[] =>
    part ? [{ role, name, program: part.program, convention: part.convention, args: part.args }] : [];

  return [
    ...entry("solver", solver && { program: solver }),
    ...Object.entries(generators).map(([name, program]) => ({
      role: "generator" as const,
      name,
      program,
      size,
    })),
    ...validators.flatMap((validator, index) => entry("validator", validator, String(index + 1))),
    ...materials.solutions.map(({ name, program, folder }) => ({
      role: "solution" as const,
      name,
      program,
      convention: folder,
    })),
    ...entry("checker", spec.checker),
    ...entry("interactor", spec.interactor),
  ];
}

/** Puts `item` at `index`, or at the end if that is -1. Without an item, takes out the one that is there. */
export function replaced<Item>(items: readonly Item[], index: number, item: Item | undefined): Item[] {
  return items.toSpliced(index < 0 ? items.length : index, 1, ...(item === undefined ? [] : [item]));
}

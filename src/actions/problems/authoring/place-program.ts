import { posix } from "node:path";
import { PROMISES } from "../../../packages/promises.js";
import { type Message, message } from "../../../rules/message.js";
import { editorPlanOf } from "../../../rules/problems/authoring/editor.js";
import {
  authorProgramsOf,
  type ProgramEntry,
  type ProgramRole,
  replaced,
} from "../../../rules/problems/authoring/programs.js";
import { type AuthorPrograms, CHECKER_CONVENTIONS, type JuryProgram } from "../../../rules/problems/jury.js";
import { demandOfKind, kindOf } from "../../../rules/problems/kinds/index.js";
import { hasSolver, type ModuleInfo } from "../../../rules/problems/problem.js";
import { Refusal } from "../../../rules/refusal.js";
import type { Based } from "../../revisions.js";
import type { Site } from "../../site.js";
import type { AnswerChoice } from "./answers.js";
import type { Changes, EditedProblem } from "./draft.js";
import { without } from "./files.js";
import { withPrograms } from "./module.js";
import type { SentSource } from "./source.js";

/** The first of each is the default. A solution's is the folder that gives its promise. */
export const CONVENTIONS = {
  solver: [],
  generator: [],
  validator: ["plain", "icpc"],
  solution: [...PROMISES.keys()],
  checker: CHECKER_CONVENTIONS,
  interactor: ["icpc", "testlib"],
} as const satisfies Record<ProgramRole, readonly string[]>;

export const DEFAULT_SIZE: ModuleInfo["size"] = { meaning: "n", min: 1, max: 1000 };

/** A validator without a name is a new one. */
export type ProgramKey = Pick<ProgramEntry, "role" | "name">;

export interface ProgramChange extends ProgramKey, SentSource, Based {
  readonly convention?: string;
  readonly args?: readonly string[];
  /** Of every generator. */
  readonly size?: ModuleInfo["size"];
  readonly answers?: AnswerChoice;
}

function chosen<Name extends string>(names: readonly Name[], wanted: string | undefined): Name {
  const name = wanted ? names.find((candidate) => candidate === wanted) : names[0];
  if (name) return name;
  throw new Refusal("invalid", "edit.error.convention", { name: wanted ?? "", names: names.join(", ") });
}

function checkedSize(size: ModuleInfo["size"]): ModuleInfo["size"] {
  const { min, max } = size;
  if (Number.isSafeInteger(min) && Number.isSafeInteger(max) && min >= 0 && min <= max) return size;
  throw new Refusal("invalid", "edit.error.size");
}

export type Wanted = Omit<ProgramChange, keyof SentSource>;

function authorProgramsWith(draft: EditedProblem, wanted: Wanted, program?: JuryProgram): AuthorPrograms {
  const was = authorProgramsOf(draft.spec);
  const { role, name, convention, args = [] } = wanted;
  if (role === "solver") return { ...was, solver: program, solverFileName: program && was.solverFileName };
  if (role === "generator") {
    const generators = program ? { ...was.generators, [name]: program } : without(was.generators, [name]);
    return { ...was, generators, size: checkedSize(wanted.size ?? was.size ?? DEFAULT_SIZE) };
  }
  const index = was.validators.findIndex((_, place) => String(place + 1) === name);
  const validator = program && {
    ...was.validators[index],
    convention: chosen(CONVENTIONS.validator, convention),
    program,
    args,
  };
  return { ...was, validators: replaced(was.validators, index, validator) };
}

/** The problem with this program in its place, or with that place empty. */
export async function placed(
  site: Site,
  draft: EditedProblem,
  wanted: Wanted,
  program?: JuryProgram,
): Promise<Changes & { notes?: Message[] }> {
  const { spec, materials } = draft;
  const { role, name, convention, args = [] } = wanted;
  if (!editorPlanOf(spec).roles.includes(role))
    throw new Refusal("invalid", "edit.error.roleOfKind", { role: message(`edit.role.${role}`) });
  if (role === "solution") {
    const index = materials.solutions.findIndex((solution) => solution.name === name);
    const was = materials.solutions[index];
    const folder = was && was.folder === convention ? was.folder : chosen(CONVENTIONS.solution, convention);
    const stem = posix.parse(name).name;
    const kept = was?.folder === folder && was.program.main === program?.main;
    const solution =
      program &&
      (kept
        ? { ...was, program }
        : { name: `${folder}/${stem}${posix.extname(program.main)}`, folder, program });
    if (materials.solutions.some((other) => other !== was && other.name === solution?.name))
      throw new Refusal("conflict", "edit.error.nameTaken", { name: stem });
    return { materials: { ...materials, solutions: replaced(materials.solutions, index, solution) } };
  }
  if (role === "checker") {
    const scores = spec.checker?.convention === convention ? spec.checker?.scores : undefined;
    const checker = program && { convention: chosen(CONVENTIONS.checker, convention), program, args, scores };
    return { spec: { ...spec, checker } };
  }
  if (role === "interactor") {
    if (program && (spec.fileName || kindOf(spec).handsOutTests))
      throw new Refusal("invalid", "edit.error.interactiveStreams");
    if (program && hasSolver(spec.module)) throw new Refusal("invalid", "edit.error.interactiveSolver");
    const scores = spec.interactor?.convention === convention ? spec.interactor?.scores : undefined;
    const interactor = program && {
      convention: chosen(CONVENTIONS.interactor, convention),
      program,
      args,
      scores,
    };
    return { spec: { ...spec, interactor } };
  }
  if (role === "solver" && program) demandOfKind(spec, "solver");
  return withPrograms(site, draft, authorProgramsWith(draft, wanted, program), wanted.answers);
}

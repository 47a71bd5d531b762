import { posix } from "node:path";
import { ProgramStore } from "../../packages/building/store.js";
import { PROMISES } from "../../packages/promises.js";
import type { Actor } from "../../rules/access.js";
import { PLAIN_NAME } from "../../rules/authoring/groups.js";
import {
  authorProgramsOf,
  type ProgramEntry,
  type ProgramRole,
  programsOf,
  replaced,
} from "../../rules/authoring/programs.js";
import { type AuthorPrograms, CHECKER_CONVENTIONS, type JuryProgram } from "../../rules/jury.js";
import { type Message, message } from "../../rules/message.js";
import { hasSolver, type ModuleInfo } from "../../rules/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { Site } from "../site.js";
import type { AnswerChoice } from "./answers.js";
import {
  type Based,
  type Changes,
  type Draft,
  demandRevision,
  demandSameVersion,
  editableDraft,
  readDraft,
  revisionOf,
  saveDraft,
} from "./draft.js";
import { without } from "./files.js";
import { withPrograms } from "./module.js";
import { type SentSource, storeSource } from "./source.js";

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

function entryOf(draft: Draft, { role, name }: ProgramKey): ProgramEntry | undefined {
  return programsOf(draft).find((entry) => entry.role === role && (entry.name === "" || entry.name === name));
}

/** Without `entry`, there is no such program yet. */
export async function readProgram(
  site: Site,
  actor: Actor,
  slug: string,
  key: ProgramKey,
): Promise<{ entry?: ProgramEntry; source?: string; revision: string }> {
  const entry = entryOf(readDraft(site, actor, slug), key);
  const digest = entry?.program.files[entry.program.main];
  return { entry, source: digest && (await site.blobs.read(digest)).toString(), revision: revisionOf(entry) };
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

type Wanted = Omit<ProgramChange, keyof SentSource>;

function authorProgramsWith(draft: Draft, wanted: Wanted, program?: JuryProgram): AuthorPrograms {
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
async function placed(
  site: Site,
  draft: Draft,
  wanted: Wanted,
  program?: JuryProgram,
): Promise<Changes & { notes?: Message[] }> {
  const { spec, materials } = draft;
  const { role, name, convention, args = [] } = wanted;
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
    return {
      spec: {
        ...spec,
        checker: program && { convention: chosen(CONVENTIONS.checker, convention), program, args, scores },
      },
    };
  }
  if (role === "interactor") {
    if (program && (spec.fileName || spec.outputOnly))
      throw new Refusal("invalid", "edit.error.interactiveStreams");
    if (program && hasSolver(spec.module)) throw new Refusal("invalid", "edit.error.interactiveSolver");
    const scores = spec.interactor?.convention === convention ? spec.interactor?.scores : undefined;
    return {
      spec: {
        ...spec,
        interactor: program && {
          convention: chosen(CONVENTIONS.interactor, convention),
          program,
          args,
          scores,
        },
      },
    };
  }
  if (role === "solver" && program && spec.interactor)
    throw new Refusal("invalid", "edit.error.interactiveSolver");
  return withPrograms(site, draft, authorProgramsWith(draft, wanted, program), wanted.answers);
}

async function commit(
  site: Site,
  actor: Actor,
  read: Draft,
  wanted: Wanted,
  program?: JuryProgram,
): Promise<Message[]> {
  const { notes = [], ...changes } = await placed(site, read, wanted, program);
  const what = message(program ? "edit.change.program" : "edit.change.programRemoved", {
    role: message(`edit.role.${wanted.role}`),
  });
  saveDraft(site, actor, read.problem.slug, what, (draft) => {
    demandRevision({ revision: revisionOf(entryOf(read, wanted)) }, entryOf(draft, wanted));
    if (changes.spec) demandSameVersion(read, draft);
    else if (revisionOf(read.materials) !== revisionOf(draft.materials))
      throw new Refusal("conflict", "tests.error.stale");
    return changes;
  });
  return notes;
}

/** Compiles a program and makes it part of the problem. Gives what its author should know of the effects. */
export async function saveProgram(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: ProgramChange,
): Promise<Message[]> {
  const read = editableDraft(site, actor, slug);
  const { role, name } = wanted;
  const was = entryOf(read, wanted);
  if (was && wanted.revision === revisionOf(undefined) && was.name)
    throw new Refusal("conflict", "edit.error.nameTaken", { name });
  demandRevision(wanted, was);
  if (!was && (role === "generator" || role === "solution") && !PLAIN_NAME.test(name))
    throw new Refusal("invalid", "edit.error.name", { name });
  const stored = await storeSource(site, wanted, role, was?.program);
  // Such a solution compiles only beside the included files, as it will when the checklist judges it.
  const isPartial = role === "solution" && read.spec.included;
  const store = new ProgramStore(site.workshop, site.imports.places.testlibFile);
  const program = isPartial ? stored : await store.prepared(stored);
  const { convention = was?.convention, args = was?.args } = wanted;
  return commit(site, actor, read, { ...wanted, convention, args }, program);
}

export async function removeProgram(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: ProgramKey & Based,
): Promise<Message[]> {
  const read = editableDraft(site, actor, slug);
  const was = entryOf(read, wanted);
  if (!was) throw new Refusal("conflict", "edit.error.noSuchProgram");
  demandRevision(wanted, was);
  return commit(site, actor, read, wanted);
}

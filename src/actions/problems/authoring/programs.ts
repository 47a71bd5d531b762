import { ProgramStore } from "../../../packages/building/store.js";
import { ownBreaches } from "../../../packages/own-breaches.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { type Message, message } from "../../../rules/message.js";
import { PLAIN_NAME } from "../../../rules/problems/authoring/groups.js";
import { type ProgramEntry, programsOf } from "../../../rules/problems/authoring/programs.js";
import type { JuryProgram } from "../../../rules/problems/jury.js";
import { Refusal } from "../../../rules/refusal.js";
import { type Based, demandRevision, revisionOf } from "../../revisions.js";
import type { Site } from "../../site.js";
import { demandNotTrivial } from "../empty-program.js";
import { demandSameVersion, type EditedProblem, editableDraft, readDraft, saveDraft } from "./draft.js";
import { type ProgramChange, type ProgramKey, placed, type Wanted } from "./place-program.js";
import { storeSource } from "./source.js";

function entryOf(draft: EditedProblem, { role, name }: ProgramKey): ProgramEntry | undefined {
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

async function commit(
  site: Site,
  actor: Actor,
  read: EditedProblem,
  wanted: Wanted,
  program?: JuryProgram,
): Promise<Message[]> {
  const { notes = [], ...changes } = await placed(site, read, wanted, program);
  const what = message(program ? "edit.change.program" : "edit.change.programRemoved", {
    role: message(`edit.role.${wanted.role}`),
  });
  await demandNotTrivial(site, read.problem, changes);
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
  // Such a solution compiles only beside what the problem adds, as it will when the checklist judges it.
  const isPartial = role === "solution" && (read.spec.included || read.spec.unitTests || read.spec.functions);
  const store = new ProgramStore(site.pool, site.imports.places.testlibFile);
  const program = isPartial ? stored : await store.prepared(stored);
  const { convention = was?.convention, args = was?.args } = wanted;
  const notes = await commit(site, actor, read, { ...wanted, convention, args }, program);
  if (role !== "solver" && role !== "solution") return notes;
  return [...notes, ...(await ownBreaches(editableDraft(site, actor, slug), site.pool))];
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

import { type Actor, demand } from "../../../rules/accounts/access.js";
import { type DraftVersion, LANGUAGE_DRAFT, revisionOf } from "../../../rules/submissions/drafts.js";
import {
  currentDraft,
  type Desk,
  draftNames,
  type LastLanguages,
  lastLanguages,
  lastWasSetAside,
  versionsOfDraft,
} from "../../../store/submissions/drafts.js";
import { findProblem } from "../../problems/problems.js";
import type { Site } from "../../site.js";

export interface CurrentDraft {
  readonly name: string;
  readonly revision: string;
  readonly text: string;
  /** Another text was sent after it, and set aside. */
  readonly contested: boolean;
}

interface DraftHistory extends CurrentDraft {
  /** Newest first, the draft itself among them. */
  readonly versions: readonly (DraftVersion & { readonly current: boolean })[];
}

/** Every action on drafts starts here, so none can reach anyone else's. */
export function deskOf(site: Site, actor: Actor, slug: string): Desk {
  demand(actor, "student");
  return { userId: actor.id, problemId: findProblem(site, actor, slug).id };
}

export function draftsNamed({ db }: Site, desk: Desk, names: Iterable<string>): CurrentDraft[] {
  return [...new Set(names)].flatMap((name) => {
    const current = currentDraft(db, desk, name);
    if (!current) return [];
    return {
      name,
      revision: revisionOf(current),
      text: current.text,
      contested: lastWasSetAside(db, desk, name),
    };
  });
}

/** The actor's drafts whose names are `wanted`, and the languages that they last used. */
export function readDrafts(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: (name: string) => boolean = (): boolean => true,
): { drafts: CurrentDraft[]; languages: LastLanguages } {
  const desk = deskOf(site, actor, slug);
  return {
    drafts: draftsNamed(site, desk, draftNames(site.db, desk).filter(wanted)),
    languages: lastLanguages(site.db, desk),
  };
}

export function readDraftHistory(site: Site, actor: Actor, slug: string): DraftHistory[] {
  const desk = deskOf(site, actor, slug);
  const names = draftNames(site.db, desk).filter((name) => name !== LANGUAGE_DRAFT);
  return draftsNamed(site, desk, names).map((draft) => {
    const versions = versionsOfDraft(site.db, desk, draft.name);
    const current = versions.find(({ aside }) => !aside);
    return { ...draft, versions: versions.map((version) => ({ ...version, current: version === current })) };
  });
}

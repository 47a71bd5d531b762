import { randomUUID } from "node:crypto";
import type { Actor } from "../../../rules/accounts/access.js";
import { MIB } from "../../../rules/limits.js";
import { Refusal } from "../../../rules/refusal.js";
import {
  carriesOn,
  DRAFT_ALLOWANCE,
  DRAFT_NAME,
  type DraftChange,
  isOutdated,
  LANGUAGE_DRAFT,
  mostDraftBytes,
  spareVersions,
} from "../../../rules/submissions/drafts.js";
import {
  currentDraft,
  type Desk,
  deleteDraft,
  deleteDraftVersion,
  deleteOldestVersion,
  draftNames,
  draftUsage,
  draftVersionById,
  insertDraftVersion,
  lastVersionBy,
  versionsOfDraft,
} from "../../../store/submissions/drafts.js";
import type { Site } from "../../site.js";
import { type CurrentDraft, deskOf, draftsNamed } from "./read.js";

function demandKeepable({ name, text }: DraftChange): void {
  if (!DRAFT_NAME.test(name)) throw new Refusal("invalid", "draft.error.name");
  if (Buffer.byteLength(text) > mostDraftBytes(name, text))
    throw new Refusal("too_large", "draft.error.tooLarge", { kib: mostDraftBytes(name, text) / 1024 });
}

/** Earlier versions make room, oldest first. A draft itself never does. */
function keepWithinAllowance({ db }: Site, userId: number): void {
  for (;;) {
    const { bytes, versions } = draftUsage(db, userId);
    if (bytes <= DRAFT_ALLOWANCE.bytes && versions <= DRAFT_ALLOWANCE.versions) return;
    if (!deleteOldestVersion(db, userId)) {
      const limits = { mib: DRAFT_ALLOWANCE.bytes / MIB, most: DRAFT_ALLOWANCE.versions };
      throw new Refusal("conflict", "draft.error.full", limits);
    }
  }
}

function dropSpareVersions({ db }: Site, desk: Desk, name: string): void {
  for (const { id } of spareVersions(versionsOfDraft(db, desk, name))) deleteDraftVersion(db, id);
}

function applyChange(site: Site, desk: Desk, change: DraftChange): void {
  const { db } = site;
  const { name, writer, serial, text } = change;
  const now = site.now();
  const own = lastVersionBy(db, desk, name, writer);
  // A page that is closed sends its last change without hearing back, so the next page sends it again.
  if (own && own.serial >= serial) return;
  if (name === LANGUAGE_DRAFT) deleteDraft(db, desk, name);
  const current = currentDraft(db, desk, name);
  if (text === (current?.text ?? "")) return;
  const aside = current !== undefined && isOutdated(change, current);
  const continued = own && (aside ? own.aside : own.id === current?.id) && carriesOn(change, own, now);
  if (continued) deleteDraftVersion(db, own.id);
  const beganAt = continued ? own.beganAt : now;
  insertDraftVersion(db, desk, { name, writer, serial, aside, beganAt, savedAt: now, text });
  if (!continued) dropSpareVersions(site, desk, name);
}

/** Applies changes in order, all or none, and gives the drafts that they bear on. An outdated change is set aside. */
export function saveDrafts(
  site: Site,
  actor: Actor,
  slug: string,
  changes: readonly DraftChange[],
): CurrentDraft[] {
  const desk = deskOf(site, actor, slug);
  changes.forEach(demandKeepable);
  site.db.unflushedTransaction(() => {
    for (const change of changes) applyChange(site, desk, change);
    keepWithinAllowance(site, desk.userId);
  });
  return draftsNamed(
    site,
    desk,
    changes.map(({ name }) => name),
  );
}

/** For a script or a plain form, whose every change is a version of its own. */
export function saveDraft(
  site: Site,
  actor: Actor,
  slug: string,
  change: Pick<DraftChange, "name" | "text" | "base">,
): CurrentDraft | undefined {
  return saveDrafts(site, actor, slug, [{ ...change, writer: randomUUID(), serial: 0 }])[0];
}

/** Makes a version the draft, and gives its name. What was the draft stays as a version. */
export function restoreDraft(site: Site, actor: Actor, slug: string, id: number): string {
  const version = draftVersionById(site.db, deskOf(site, actor, slug), id);
  if (!version) throw new Refusal("conflict", "draft.error.gone");
  saveDraft(site, actor, slug, { name: version.name, text: version.text });
  return version.name;
}

export function deleteDrafts(
  site: Site,
  actor: Actor,
  slug: string,
  unwanted: (name: string) => boolean = (): boolean => true,
): void {
  const desk = deskOf(site, actor, slug);
  site.db.transaction(() => {
    for (const name of draftNames(site.db, desk).filter(unwanted)) deleteDraft(site.db, desk, name);
  });
}

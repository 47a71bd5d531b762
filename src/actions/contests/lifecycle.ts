import { slugOf } from "../../importers/slugs.js";
import { type Account, type Actor, demand } from "../../rules/accounts/access.js";
import { type Contest, contestSettings, DEFAULT_SETTINGS } from "../../rules/contests/contest.js";
import { type Message, type MessageValues, message } from "../../rules/message.js";
import { Refusal, refuseFor } from "../../rules/refusal.js";
import { inWords } from "../../rules/settings.js";
import { freeSlug, typedSlug } from "../../rules/slugs.js";
import {
  contestById,
  contestBySlug,
  insertContest,
  problemsOfContest,
  setThawedAt,
  updateContest,
} from "../../store/contests/contests.js";
import { pinVersion } from "../../store/contests/judging.js";
import {
  contestHasSubmissions,
  deleteContestRows,
  keepFormerSlug,
  largestTeamSize,
} from "../../store/contests/setup.js";
import { problemById } from "../../store/problems/problems.js";
import type { Confirmable } from "../confirming.js";
import { protectFromContest } from "../courses/homework/protection.js";
import { audit } from "../operations/audit.js";
import { JUST_BEGUN_MS } from "../problems/exposure.js";
import { type Based, demandRevision, revisionOf } from "../revisions.js";
import type { Site } from "../site.js";
import { contestChanged } from "./changed.js";
import { guardContest, revealsResults } from "./consequences.js";
import { managedContest } from "./find.js";
import { type ChosenProblem, saveLineUp } from "./line-up.js";
import { changedSettings, type SettingsChange, withKnownLanguages } from "./settings.js";

export interface ContestChange extends SettingsChange, Based, Confirmable {
  readonly problems?: readonly ChosenProblem[];
}

function auditContest(site: Site, actor: Account, what: string, values: MessageValues): void {
  audit(site, actor, message(`contestSetup.audit.${what}`, values));
}

function untakenSlug(site: Site, slug: string): string {
  if (contestBySlug(site.db, slug)) throw new Refusal("conflict", "contestSetup.error.slugTaken", { slug });
  return slug;
}

function holdsDraft({ db }: Site, { id }: Contest): boolean {
  return problemsOfContest(db, id).some(
    ({ problemId }) => problemId !== null && problemById(db, problemId).hidden,
  );
}

/**
 * A script sets up contests that have begun or ended as a matter of course. So if it is `scripted`, one that has just
 * begun needs no confirmation, and one that is over keeps its drafts closed unless `practice` is asked for.
 */
export async function createContest(
  site: Site,
  actor: Actor,
  wanted: ContestChange,
  { scripted = false } = {},
): Promise<Contest> {
  demand(actor, "instructor");
  const change = await withKnownLanguages(site, wanted);
  const settings = changedSettings({ ...DEFAULT_SETTINGS, scoring: "icpc" }, change);
  const suggestion = await slugOf(settings.title);
  const id = site.db.transaction(() => {
    const isTaken = (slug: string): boolean => contestBySlug(site.db, slug) !== undefined;
    const slug = untakenSlug(site, typedSlug(change.slug) ?? freeSlug(suggestion, isTaken));
    const confirmOutcome = guardContest(site, change);
    const contest = contestById(site.db, insertContest(site.db, { ...settings, slug }));
    saveLineUp(site, actor, contest, change.problems ?? []);
    protectFromContest(site, actor)(contest.id);
    if (
      scripted &&
      change.practice === undefined &&
      contest.overAt <= site.now() &&
      holdsDraft(site, contest)
    )
      updateContest(site.db, contest.id, { ...settings, slug, practice: false });
    confirmOutcome(contest.id, scripted && contest.startsAt > site.now() - JUST_BEGUN_MS);
    auditContest(site, actor, "created", { slug });
    return contest.id;
  });
  contestChanged(site, id);
  return contestById(site.db, id);
}

/** Each setting in words, for the audit log. */
function described(site: Site, contest: Contest): Record<string, string> {
  return {
    ...inWords(contestSettings, contest),
    problems: problemsOfContest(site.db, contest.id)
      .map(({ label, slug }) => `${label} ${slug ?? "–"}`)
      .join(", "),
  };
}

function auditChanges(site: Site, actor: Account, earlier: Record<string, string>, after: Contest): void {
  for (const [name, value] of Object.entries(described(site, after))) {
    if (value === earlier[name]) continue;
    const about = { slug: after.slug, setting: message(`contestSetup.field.${name}`) };
    if (name === "about" || name === "entryCode") auditContest(site, actor, "changed", about);
    else auditContest(site, actor, "set", { ...about, from: earlier[name] || "–", to: value || "–" });
  }
}

/** It freezes again, and catches up with its problems wherever no result hangs on the older version. */
function reopen({ db }: Site, id: number): void {
  setThawedAt(db, id, null);
  for (const { problemId } of problemsOfContest(db, id)) {
    if (problemId !== null && !contestHasSubmissions(db, id, problemId))
      pinVersion(db, id, problemId, problemById(db, problemId).versionId);
  }
}

export function revisionOfContest(site: Site, contest: Contest): string {
  return revisionOf(described(site, contest));
}

export async function changeContest(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: ContestChange,
): Promise<Contest> {
  demand(actor, "instructor");
  const change = await withKnownLanguages(site, wanted);
  const id = site.db.transaction(() => {
    const { contest: before } = managedContest(site, actor, slug);
    const earlier = described(site, before);
    demandRevision(change, earlier);
    const settings = changedSettings(before, change);
    const size = largestTeamSize(site.db, before.id);
    if (settings.teamSize < size) throw new Refusal("conflict", "contestSetup.error.largerTeam", { size });
    const confirmOutcome = guardContest(site, change, before.id);
    const protectHomework = protectFromContest(site, actor, before.id);
    const newSlug = typedSlug(change.slug) ?? before.slug;
    if (newSlug !== before.slug) keepFormerSlug(site.db, before.id, before.slug);
    updateContest(site.db, before.id, {
      ...settings,
      slug: newSlug === before.slug ? newSlug : untakenSlug(site, newSlug),
    });
    if (before.overAt <= site.now() && contestById(site.db, before.id).overAt > site.now())
      reopen(site, before.id);
    const after = contestById(site.db, before.id);
    if (change.problems) saveLineUp(site, actor, after, change.problems);

    protectHomework(after.id);
    confirmOutcome(after.id);
    if (revealsResults(site, before, after)) auditContest(site, actor, "revealed", { slug: after.slug });
    auditChanges(site, actor, earlier, after);
    return after.id;
  });
  contestChanged(site, id);
  return contestById(site.db, id);
}

export function obstacleToDeletingContest(site: Site, { id }: Contest): Message | undefined {
  return contestHasSubmissions(site.db, id) ? message("contestSetup.delete.submitted") : undefined;
}

export function deleteContest(site: Site, actor: Actor, slug: string, request: Confirmable = {}): void {
  const id = site.db.transaction(() => {
    const { contest, manager } = managedContest(site, actor, slug);
    refuseFor("conflict", obstacleToDeletingContest(site, contest));
    const confirmOutcome = guardContest(site, request, contest.id);
    deleteContestRows(site.db, contest.id);
    confirmOutcome(contest.id);
    auditContest(site, manager, "deleted", { slug: contest.slug });
    return contest.id;
  });
  contestChanged(site, id);
}

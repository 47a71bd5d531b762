import { slugOf } from "../../importers/slugs.js";
import { type Account, type Actor, demand } from "../../rules/access.js";
import { type Contest, DEFAULT_SETTINGS } from "../../rules/contests/contest.js";
import { type SettingsChange, spanRevealed } from "../../rules/contests/settings.js";
import { type Message, type MessageValues, message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { freeSlug, typedSlug } from "../../rules/slugs.js";
import { insertAuditEntry } from "../../store/audit.js";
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
  hasRunsBetween,
  largestTeamSize,
} from "../../store/contests/setup.js";
import { problemById } from "../../store/problems.js";
import { type Based, demandRevision, revisionOf } from "../revisions.js";
import type { Site } from "../site.js";
import { contestChanged } from "./changed.js";
import { managedContest } from "./find.js";
import { type ChosenProblem, saveLineUp } from "./line-up.js";
import { changedSettings, withKnownLanguages } from "./settings.js";

export interface ContestChange extends SettingsChange, Based {
  readonly problems?: readonly ChosenProblem[];
  /** Staff know that the change shows results that are withheld now. */
  readonly reveal?: boolean;
}

export const WOULD_REVEAL = "contestSetup.error.wouldReveal";

function audit(site: Site, actor: Account, what: string, values: MessageValues): void {
  insertAuditEntry(site.db, actor, message(`contestSetup.audit.${what}`, values), site.now());
}

function untakenSlug(site: Site, slug: string): string {
  if (contestBySlug(site.db, slug)) throw new Refusal("conflict", "contestSetup.error.slugTaken", { slug });
  return slug;
}

export async function createContest(site: Site, actor: Actor, wanted: ContestChange): Promise<Contest> {
  demand(actor, "instructor");
  const change = await withKnownLanguages(site, wanted);
  const settings = changedSettings({ ...DEFAULT_SETTINGS, slug: "", title: "", scoring: "icpc" }, change);
  const suggestion = await slugOf(settings.title);
  const id = site.db.transaction(() => {
    const isTaken = (slug: string): boolean => contestBySlug(site.db, slug) !== undefined;
    const slug = untakenSlug(site, typedSlug(change.slug) ?? freeSlug(suggestion, isTaken));
    const contest = contestById(site.db, insertContest(site.db, { ...settings, slug }));
    saveLineUp(site, actor, contest, change.problems ?? []);
    audit(site, actor, "created", { slug });
    return contest.id;
  });
  contestChanged(site, id);
  return contestById(site.db, id);
}

/** Each setting in words, for the audit log. */
function described(site: Site, contest: Contest): Record<string, string> {
  const { id, recorded, thawedAt, overAt, startsAt, endsAt, freezesAt, help, languages, ...plain } = contest;
  const timeOf = (time: number | null): string => (time === null ? "" : new Date(time).toISOString());
  return {
    ...Object.fromEntries(Object.entries(plain).map(([name, value]) => [name, String(value)])),
    startsAt: timeOf(startsAt),
    endsAt: timeOf(endsAt),
    freezesAt: timeOf(freezesAt),
    languages: languages?.join(", ") ?? "",
    help: Object.entries(help)
      .flatMap(([kind, on]) => (on ? [kind] : []))
      .join(", "),
    problems: problemsOfContest(site.db, id)
      .map(({ label, slug }) => `${label} ${slug ?? "–"}`)
      .join(", "),
  };
}

function auditChanges(site: Site, actor: Account, earlier: Record<string, string>, after: Contest): void {
  for (const [name, value] of Object.entries(described(site, after))) {
    if (value === earlier[name]) continue;
    const about = { slug: after.slug, setting: message(`contestSetup.field.${name}`) };
    if (name === "about" || name === "entryCode") audit(site, actor, "changed", about);
    else audit(site, actor, "set", { ...about, from: earlier[name] || "–", to: value || "–" });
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
    const newSlug = typedSlug(change.slug) ?? slug;
    updateContest(site.db, before.id, {
      ...settings,
      slug: newSlug === slug ? slug : untakenSlug(site, newSlug),
    });
    if (before.overAt <= site.now() && contestById(site.db, before.id).overAt > site.now())
      reopen(site, before.id);
    const after = contestById(site.db, before.id);
    if (change.problems) saveLineUp(site, actor, after, change.problems);

    const span = spanRevealed(before, after, site.now());
    if (span && hasRunsBetween(site.db, after.id, span)) {
      if (!change.reveal) throw new Refusal("conflict", WOULD_REVEAL);
      audit(site, actor, "revealed", { slug: after.slug });
    }
    auditChanges(site, actor, earlier, after);
    return after.id;
  });
  contestChanged(site, id);
  return contestById(site.db, id);
}

export function obstacleToDeletingContest(site: Site, { id }: Contest): Message | undefined {
  return contestHasSubmissions(site.db, id) ? message("contestSetup.delete.submitted") : undefined;
}

export function deleteContest(site: Site, actor: Actor, slug: string): void {
  const id = site.db.transaction(() => {
    const { contest, manager } = managedContest(site, actor, slug);
    const obstacle = obstacleToDeletingContest(site, contest);
    if (obstacle) throw new Refusal("conflict", obstacle.key);
    deleteContestRows(site.db, contest.id);
    audit(site, manager, "deleted", { slug });
    return contest.id;
  });
  contestChanged(site, id);
}

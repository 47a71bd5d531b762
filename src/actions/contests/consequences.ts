import type { Contest } from "../../rules/contests/contest.js";
import { phaseAt, windowOf } from "../../rules/contests/phase.js";
import { spanRevealed } from "../../rules/contests/withholding.js";
import { type Message, message } from "../../rules/message.js";
import { announcedTime } from "../../rules/times.js";
import { findContest, problemsOfContest } from "../../store/contests/contests.js";
import { countAnnouncements, hasContestants, hasRunsBetween } from "../../store/contests/setup.js";
import { allProblems } from "../../store/problems/problems.js";
import { type Confirmable, demandConfirmation } from "../confirming.js";
import { problemFor } from "../problems/problem-for.js";
import type { Site } from "../site.js";

/** Who can get at a contest's drafts through it, from fewest to most. */
const REACH = { nobody: 0, list: 1, code: 2, open: 3 } as const;

/** A contest as it stands at one moment of a transaction. */
interface Standing {
  readonly contest: Contest;
  readonly running: boolean;
  readonly reach: number;
  readonly problems: readonly string[];
  readonly announcements: number;
}

function standingOf(site: Site, id?: number): Standing | undefined {
  const contest = id === undefined ? undefined : findContest(site.db, id);
  if (!contest) return undefined;
  const phase = phaseAt(windowOf(contest), site.now());
  const afterwards = phase === "ended" && hasContestants(site.db, contest.id) ? "list" : "nobody";
  return {
    contest,
    running: phase === "running",
    reach: REACH[phase === "running" ? contest.entry : afterwards],
    problems: problemsOfContest(site.db, contest.id).flatMap(({ slug }) => slug ?? []),
    announcements: countAnnouncements(site.db, contest.id),
  };
}

/** The slugs of the drafts that a visitor cannot read. */
function secretDrafts(site: Site): Set<string> {
  const drafts = allProblems(site.db).filter(({ hidden }) => hidden);
  return new Set(drafts.filter((draft) => !problemFor(site, undefined, draft)).map(({ slug }) => slug));
}

function timesOf({ startsAt, endsAt, timeZone }: Contest): { start: string; end: string } {
  return { start: announcedTime(startsAt, timeZone), end: announcedTime(endsAt, timeZone) };
}

function disruptions(site: Site, before: Standing, after?: Standing): Message[] {
  if (!before.running) return [];
  if (!after) return [message("confirm.deletesRunning")];
  const [was, is] = [before.contest, after.contest];
  if (is.overAt <= site.now()) return [message("confirm.ends", timesOf(is))];
  const moves = is.startsAt !== was.startsAt || is.endsAt < was.endsAt;
  return moves ? [message("confirm.moves", timesOf(is))] : [];
}

function losses(before: Standing, after: Standing): Message[] {
  const dropped = before.running ? before.problems.filter((slug) => !after.problems.includes(slug)) : [];
  const count = before.announcements - after.announcements;
  return [
    ...(dropped.length > 0 ? [message("confirm.takesOut", { slugs: dropped.join(", ") })] : []),
    ...(count > 0 ? [message("confirm.announcements", { count })] : []),
  ];
}

function shownToContestants(secrets: ReadonlySet<string>, before?: Standing, after?: Standing): Message[] {
  const formerReach = (slug: string): number => (before?.problems.includes(slug) ? before.reach : 0);
  const shown = after?.problems.filter((slug) => secrets.has(slug) && after.reach > formerReach(slug)) ?? [];
  if (!after || shown.length === 0) return [];
  const who = message(`confirm.who.${after.running ? after.contest.entry : "list"}`);
  return [message("confirm.toContestants", { ...timesOf(after.contest), who, slugs: shown.join(", ") })];
}

export function revealsResults(site: Site, before: Contest, after: Contest): boolean {
  const span = spanRevealed(before, after, site.now());
  return span !== undefined && hasRunsBetween(site.db, after.id, span);
}

/**
 * Call it before a contest is made (with no `id`), changed or deleted, and afterwards the function that it returns, in
 * one transaction. That asks before secrets are shown or a running contest is upset. It compares the two states, so
 * it need not know which setting was the cause. `startIsMeant` lets a new contest show its drafts to those who join.
 */
export function guardContest(
  site: Site,
  change: Confirmable,
  id?: number,
): (id: number, startIsMeant?: boolean) => void {
  const before = standingOf(site, id);
  const secretsBefore = secretDrafts(site);
  return (idAfter, startIsMeant = false) => {
    const after = standingOf(site, idAfter);
    const secrets = secretDrafts(site);
    const opened = [...secretsBefore].filter((slug) => !secrets.has(slug));
    const isOver = after !== undefined && after.contest.overAt <= site.now();
    const byPractice = isOver && opened.some((slug) => after.problems.includes(slug));
    const slugs = opened.join(", ");
    const toAll = byPractice
      ? message("confirm.forPractice", { ...timesOf(after.contest), slugs })
      : message("confirm.toAll", { slugs });
    demandConfirmation(change, [
      ...(before ? disruptions(site, before, after) : []),
      ...(opened.length > 0 ? [toAll] : []),
      ...(startIsMeant ? [] : shownToContestants(secrets, before, after)),
      ...(before && after ? losses(before, after) : []),
      ...(before && after && revealsResults(site, before.contest, after.contest)
        ? [message("confirm.results")]
        : []),
    ]);
  };
}

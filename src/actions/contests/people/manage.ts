import type { Actor } from "../../../rules/accounts/access.js";
import type { Contest, Participant } from "../../../rules/contests/contest.js";
import { checkedName, PEOPLE_LIMITS } from "../../../rules/contests/entrants.js";
import { resultsAreOut, windowOf } from "../../../rules/contests/phase.js";
import { MINUTE_MS } from "../../../rules/durations.js";
import { type MessageValues, message } from "../../../rules/message.js";
import { type Page, type PageRequest, pageAmong } from "../../../rules/paging.js";
import { Refusal } from "../../../rules/refusal.js";
import {
  lastSubmittedAt,
  membersOf,
  saveParticipant,
  setTeamName,
  teamOfParticipant,
} from "../../../store/contests/members.js";
import { participantById, participantsOf } from "../../../store/contests/participants.js";
import { nameFor } from "../../accounts/privacy/names.js";
import type { Confirmable } from "../../confirming.js";
import { audit } from "../../operations/audit.js";
import type { Site } from "../../site.js";
import { contestChanged } from "../changed.js";
import { guardContest } from "../consequences.js";
import { managedContest } from "../find.js";
import { ParticipantNames } from "./names.js";
import { searchParticipants } from "./search.js";

/** A participant as its members and staff see it. */
export interface Entrant extends Participant {
  readonly members: string[];
  readonly isTeam: boolean;
  readonly teamCode: string | null;
  readonly extraMinutes: number;
}

export interface EntrantChange extends Confirmable {
  readonly teamName?: string;
  /** Empty for none. */
  readonly organization?: string;
  readonly guest?: boolean;
  readonly extraMinutes?: number;
}

/** Sorted again, since the order of the usernames would tell something of them. */
function memberNames(site: Site, actor: Actor, participantId: number): string[] {
  return membersOf(site.db, participantId)
    .map((username) => nameFor(site, actor, username))
    .sort((one, other) => one.localeCompare(other));
}

export function entrantOf(site: Site, actor: Actor, participant: Participant): Entrant {
  const team = teamOfParticipant(site.db, participant.id);
  return {
    ...participant,
    members: memberNames(site, actor, participant.id),
    isTeam: team !== undefined,
    teamCode: team?.code ?? null,
    extraMinutes: Math.max(0, participant.extraMs) / MINUTE_MS,
  };
}

/** Authorises staff, and makes a change in one transaction with the audit entries that it records. */
export function changePeople<Value>(
  site: Site,
  actor: Actor,
  slug: string,
  change: (contest: Contest, record: (key: string, values: MessageValues) => void) => Value,
): Value {
  const { contest, manager } = managedContest(site, actor, slug);
  const value = site.db.transaction(() =>
    change(contest, (key, values) =>
      audit(site, manager, message(key, { ...values, contest: contest.slug })),
    ),
  );
  contestChanged(site, contest.id);
  return value;
}

export function takesEntrants(site: Site, contest: Contest): boolean {
  return !contest.recorded && site.now() < contest.overAt;
}

export function checkTakesEntrants(site: Site, contest: Contest): void {
  if (!takesEntrants(site, contest)) throw new Refusal("conflict", "people.error.ended");
}

export function listEntrants(
  site: Site,
  actor: Actor,
  slug: string,
  { search = "", ...page }: PageRequest & { readonly search?: string },
): Page<Entrant> & { total: number } {
  const { contest } = managedContest(site, actor, slug);
  const found = searchParticipants(site, actor, contest.id, search);
  const shown = pageAmong(page, found);
  const rows = shown.rows.map((participant) => entrantOf(site, actor, participant));
  return { ...shown, rows, total: participantsOf(site.db, contest.id).length };
}

export function findEntrant(site: Site, actor: Actor, slug: string, id: number): Entrant {
  const { contest } = managedContest(site, actor, slug);
  const participant = participantsOf(site.db, contest.id).find((each) => each.id === id);
  if (!participant) throw new Refusal("not_found", "people.error.noSuchParticipant");
  return entrantOf(site, actor, participant);
}

function checkedExtraMs(site: Site, contest: Contest, entrant: Entrant, minutes: number): number {
  const most = PEOPLE_LIMITS.extraMinutes;
  if (!Number.isInteger(minutes) || minutes < 0 || minutes > most)
    throw new Refusal("invalid", "people.error.extraTime", { most });
  if (contest.recorded || entrant.virtualStart !== null || resultsAreOut(contest, site.now()))
    throw new Refusal("conflict", "people.error.resultsOut");
  const extraMs = minutes * MINUTE_MS;
  if (
    (lastSubmittedAt(site.db, entrant.id) ?? -Infinity) >= windowOf(contest, { ...entrant, extraMs }).endsAt
  )
    throw new Refusal("conflict", "people.error.extraUsed", { name: entrant.name });
  return extraMs;
}

export function changeEntrant(
  site: Site,
  actor: Actor,
  slug: string,
  id: number,
  change: EntrantChange,
): Entrant {
  return changePeople(site, actor, slug, (contest, record) => {
    const before = findEntrant(site, actor, slug, id);
    const { name } = before;
    const { teamName = name, guest: unranked = before.unranked, extraMinutes = before.extraMinutes } = change;
    let { organization, extraMs } = before;
    if (teamName !== name) {
      if (!before.isTeam) throw new Refusal("invalid", "people.error.notATeam", { name });
      const to = new ParticipantNames(site.db, contest.id, before).claimForTeam(teamName);
      setTeamName(site.db, id, to);
      record("people.audit.renamed", { name, to });
    }
    if (change.organization !== undefined && change.organization !== (organization ?? "")) {
      organization = change.organization.trim() ? checkedName(change.organization) : null;
      record("people.audit.organization", { name, to: organization ?? "" });
    }
    if (extraMinutes !== before.extraMinutes) {
      extraMs = checkedExtraMs(site, contest, before, extraMinutes);
      record("people.audit.extraTime", { name, minutes: extraMinutes });
    }
    if (unranked !== before.unranked)
      record(unranked ? "people.audit.guest" : "people.audit.ranked", { name });
    // The time that is taken back may be all that keeps the contest running.
    const confirmOutcome = extraMs < before.extraMs ? guardContest(site, change, contest.id) : undefined;
    saveParticipant(site.db, { ...before, organization, unranked, extraMs });
    confirmOutcome?.(contest.id);
    return entrantOf(site, actor, participantById(site.db, id));
  });
}

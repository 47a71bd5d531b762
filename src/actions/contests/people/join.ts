import { type Account, type Actor, demand, isStaff } from "../../../rules/accounts/access.js";
import { inviteCodeMatches, newInviteCode } from "../../../rules/accounts/secrets.js";
import type { Contest, Participant } from "../../../rules/contests/contest.js";
import { type Message, message } from "../../../rules/message.js";
import { Refusal, refuseFor } from "../../../rules/refusal.js";
import { clearFailures } from "../../../store/accounts/sign-in-failures.js";
import { userById } from "../../../store/accounts/users.js";
import {
  deleteMember,
  deleteParticipant,
  lastSubmittedAt,
  membersOf,
  setTeamCode,
  teamCodesOf,
} from "../../../store/contests/members.js";
import { insertMember, insertParticipant, participantById } from "../../../store/contests/participants.js";
import { admitGuess } from "../../accounts/sign-in.js";
import type { Site } from "../../site.js";
import { contestChanged } from "../changed.js";
import { type Visit, visitContest } from "../find.js";
import { ParticipantNames } from "./names.js";

export interface Joining {
  /** The contest's. A team's code stands in for it. */
  readonly code?: string;
  /** Founds a team. */
  readonly teamName?: string;
  readonly teamCode?: string;
}

/** Why an actor who is not in the contest cannot join it themselves. */
export function obstacleToJoining(site: Site, { contest, manages }: Visit): Message | undefined {
  if (contest.recorded || site.now() >= contest.endsAt) return message("people.error.ended");
  return contest.entry === "list" && !manages ? message("people.error.listOnly") : undefined;
}

/** Guesses are counted by account, since a whole class may share one address. */
function guessed<Found>(site: Site, actor: Account, contest: Contest, find: () => Found | undefined): Found {
  // The spaces keep it apart from any username.
  const guesser = `contest ${contest.id} ${actor.id}`;
  admitGuess(site, guesser, "people.error.wait");
  const found = find();
  if (!found) throw new Refusal("invalid", "people.error.wrongCode");
  clearFailures(site.db, guesser);
  return found;
}

/** The team that the actor joins, if any. */
function admit(
  site: Site,
  actor: Account,
  visit: Visit,
  { code, teamName, teamCode }: Joining,
): number | undefined {
  const { contest, manages } = visit;
  const obstacle = obstacleToJoining(site, visit);
  if (obstacle) throw new Refusal(site.now() < contest.endsAt ? "forbidden" : "conflict", obstacle.key);
  if ((teamName || teamCode) && contest.teamSize === 1) throw new Refusal("invalid", "people.error.noTeams");
  if (teamName && teamCode) throw new Refusal("invalid", "people.error.nameAndCode");
  if (teamCode) {
    const teams = teamCodesOf(site.db, contest.id);
    return guessed(site, actor, contest, () => teams.find((team) => inviteCodeMatches(teamCode, team.code)))
      .id;
  }
  if (contest.entry !== "code" || manages) return undefined;
  if (!code) throw new Refusal("invalid", "people.error.needsCode");
  guessed(site, actor, contest, () => inviteCodeMatches(code, contest.entryCode));
  return undefined;
}

function checkRoom(site: Site, contest: Contest, teamId: number, staff: boolean): number {
  const { name, unranked } = participantById(site.db, teamId);
  if (staff && !unranked) throw new Refusal("conflict", "people.error.staffInTeam", { name });
  if (membersOf(site.db, teamId).length >= contest.teamSize)
    throw new Refusal("conflict", "people.error.teamFull", { name, most: contest.teamSize });
  return teamId;
}

function found(site: Site, actor: Account, contest: Contest, unranked: boolean, typedName?: string): number {
  const names = new ParticipantNames(site.db, contest.id);
  if (!typedName) {
    names.claimForPerson(actor.id);
    return insertParticipant(site.db, contest.id, { unranked });
  }
  const id = insertParticipant(site.db, contest.id, { unranked, teamName: names.claimForTeam(typedName) });
  setTeamCode(site.db, id, newInviteCode());
  return id;
}

/** For someone who has joined already, it changes nothing. */
export function joinContest(site: Site, actor: Actor, slug: string, joining: Joining): void {
  demand(actor, "student");
  const visit = visitContest(site, actor, slug);
  const { contest, participant } = visit;
  if (participant) return;
  const teamId = admit(site, actor, visit, joining);
  // Staff who are viewing the site as a student still know the problems.
  const staff = isStaff(userById(site.db, actor.id));
  site.db.transaction(() => {
    const id = teamId
      ? checkRoom(site, contest, teamId, staff)
      : found(site, actor, contest, staff, joining.teamName);
    insertMember(site.db, id, actor.id);
  });
  contestChanged(site, contest.id);
}

/** Nobody walks away from a result. Whom staff listed cannot come back, so stays until the contest is over. */
export function obstacleToLeaving(site: Site, visit: Visit, participant: Participant): Message | undefined {
  if (lastSubmittedAt(site.db, participant.id) !== undefined) return message("people.error.hasSubmitted");
  const listed = visit.contest.entry === "list" && !visit.manages && site.now() < visit.contest.overAt;
  return listed ? message("people.error.listed") : undefined;
}

/** A team goes with its last member. */
export function leaveContest(site: Site, actor: Actor, slug: string): void {
  demand(actor, "student");
  const contestId = site.db.transaction(() => {
    const visit = visitContest(site, actor, slug);
    const { participant } = visit;
    if (!participant) return undefined;
    refuseFor("conflict", obstacleToLeaving(site, visit, participant));
    deleteMember(site.db, participant.id, actor.id);
    if (membersOf(site.db, participant.id).length === 0) deleteParticipant(site.db, participant.id);
    return participant.contestId;
  });
  if (contestId) contestChanged(site, contestId);
}

import type { Actor } from "../../../rules/accounts/access.js";
import { newInviteCode } from "../../../rules/accounts/secrets.js";
import type { Contest, Participant } from "../../../rules/contests/contest.js";
import { nameKey } from "../../../rules/contests/entrants.js";
import { type Message, message } from "../../../rules/message.js";
import { Refusal, refuseFor } from "../../../rules/refusal.js";
import { presenceOf } from "../../../store/accounts/public-names.js";
import { userByName } from "../../../store/accounts/users.js";
import {
  deleteMember,
  deleteParticipant,
  lastSubmittedAt,
  membersOf,
  setTeamCode,
} from "../../../store/contests/members.js";
import { participantById } from "../../../store/contests/participants.js";
import { present } from "../../../store/database.js";
import { nameFor } from "../../accounts/privacy/names.js";
import type { Confirmable } from "../../confirming.js";
import type { Site } from "../../site.js";
import { guardContest } from "../consequences.js";
import { changePeople, type Entrant, entrantOf, findEntrant } from "./manage.js";

export function obstacleToRemoving(
  site: Site,
  contest: Contest,
  participant: Participant,
): Message | undefined {
  const { id, name, virtualStart } = participant;
  const hasResults =
    lastSubmittedAt(site.db, id) !== undefined || (contest.recorded && virtualStart === null);
  return hasResults ? message("people.error.hasResults", { name }) : undefined;
}

/** Its members' accounts stay. */
export function removeEntrant(
  site: Site,
  actor: Actor,
  slug: string,
  id: number,
  wish: Confirmable,
): Entrant {
  return changePeople(site, actor, slug, (contest, record) => {
    const entrant = findEntrant(site, actor, slug, id);
    refuseFor("conflict", obstacleToRemoving(site, contest, entrant));
    const confirmOutcome = entrant.extraMs > 0 ? guardContest(site, wish, contest.id) : undefined;
    deleteParticipant(site.db, id);
    confirmOutcome?.(contest.id);
    record("people.audit.removed", { name: entrant.name });
    return entrant;
  });
}

/** `member` is a name in the entrant's `members`. What they submitted stays with the team. */
export function removeMember(site: Site, actor: Actor, slug: string, id: number, member: string): Entrant {
  return changePeople(site, actor, slug, (_contest, record) => {
    const { name: team, members, teamCode } = findEntrant(site, actor, slug, id);
    const username = membersOf(site.db, id).find(
      (each) => nameKey(nameFor(site, actor, each)) === nameKey(member),
    );
    if (!username) throw new Refusal("not_found", "people.error.noSuchMember", { name: member, team });
    if (members.length === 1) throw new Refusal("conflict", "people.error.lastMember", { team });
    const user = present(userByName(site.db, username));
    deleteMember(site.db, id, user.id);
    // With the code that they know, they could walk back in.
    if (teamCode) setTeamCode(site.db, id, newInviteCode());
    record("people.audit.takenOut", { name: presenceOf(site.db, user.id).publicName, team });
    return entrantOf(site, actor, participantById(site.db, id));
  });
}

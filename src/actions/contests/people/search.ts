import type { Actor } from "../../../rules/accounts/access.js";
import type { Participant } from "../../../rules/contests/contest.js";
import { nameKey } from "../../../rules/contests/entrants.js";
import { membersOf } from "../../../store/contests/members.js";
import { participantsOf } from "../../../store/contests/participants.js";
import { nameFor, realNamesIn } from "../../accounts/privacy/names.js";
import type { Site } from "../../site.js";

/** Only what the actor is shown of a participant, or a search would tell what a page keeps back. */
function keysOf(site: Site, actor: Actor, { id, name }: Participant): string[] {
  const members = membersOf(site.db, id).map((username) => nameFor(site, actor, username));
  return [name, ...members, ...realNamesIn(site, actor, id)].map(nameKey);
}

/** For staff: those with this text in their name or organization, or in a member's name or real name. */
export function searchParticipants(site: Site, actor: Actor, contestId: number, text: string): Participant[] {
  const wanted = nameKey(text);
  return participantsOf(site.db, contestId).filter(
    (each) =>
      wanted === "" ||
      [nameKey(each.organization ?? ""), ...keysOf(site, actor, each)].some((key) => key.includes(wanted)),
  );
}

/** As a search, but a whole name means its bearers alone, so that "team1" leaves out "team10". */
export function participantsCalled(site: Site, actor: Actor, contestId: number, text: string): Participant[] {
  const alike = searchParticipants(site, actor, contestId, text);
  const exact = alike.filter((each) => keysOf(site, actor, each).includes(nameKey(text)));
  return exact.length > 0 ? exact : alike;
}

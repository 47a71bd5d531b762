import { OPERATOR } from "../../../rules/accounts/access.js";
import { nameKey } from "../../../rules/contests/entrants.js";
import { EVERY_ROW } from "../../../rules/paging.js";
import { Refusal } from "../../../rules/refusal.js";
import { userByName } from "../../../store/accounts/users.js";
import { participantOfUser } from "../../../store/contests/participants.js";
import type { Site } from "../../site.js";
import { managedContest } from "../find.js";
import { type Entrant, listEntrants } from "./manage.js";

/** For the command line: the one participant who has this name in the standings, or this account as a member. */
export function participantNamed(site: Site, slug: string, name: string): Entrant {
  const { contest } = managedContest(site, OPERATOR, slug);
  const user = userByName(site.db, name);
  const own = user && participantOfUser(site.db, contest.id, user.id);
  const [found, another] = listEntrants(site, OPERATOR, slug, EVERY_ROW).rows.filter(
    (entrant) => entrant.id === own?.id || nameKey(entrant.name) === nameKey(name),
  );
  if (!found) throw new Refusal("not_found", "cli.contest.noSuchParticipant", { name });
  if (another) throw new Refusal("conflict", "cli.contest.sameName", { name });
  return found;
}

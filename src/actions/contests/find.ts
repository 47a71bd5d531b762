import { type Account, type Actor, demand, isStaff } from "../../rules/accounts/access.js";
import type { Contest } from "../../rules/contests/contest.js";
import { phaseAt, windowOf } from "../../rules/contests/phase.js";
import { Refusal } from "../../rules/refusal.js";
import { contestKnownAs } from "../../store/contests/contests.js";
import { participantOfUser } from "../../store/contests/participants.js";
import type { Site } from "../site.js";
import type { Visit } from "./visit.js";

export type { Visit };

export function visitOf(site: Site, actor: Actor, contest: Contest): Visit {
  const participant = actor && participantOfUser(site.db, contest.id, actor.id);
  const window = windowOf(contest, participant);
  return { contest, participant, window, phase: phaseAt(window, site.now()), manages: isStaff(actor) };
}

export function visitContest(site: Site, actor: Actor, slug: string): Visit {
  const contest = contestKnownAs(site.db, slug);
  if (!contest) throw new Refusal("not_found", "contest.notFound", { slug });
  return visitOf(site, actor, contest);
}

export function managedContest(
  site: Site,
  actor: Actor,
  slug: string,
): { contest: Contest; manager: Account } {
  demand(actor, "instructor");
  return { contest: visitContest(site, actor, slug).contest, manager: actor };
}

import type { Actor } from "../../rules/accounts/access.js";
import type { Phase } from "../../rules/contests/phase.js";
import { type Page, type PageRequest, pageAmong } from "../../rules/paging.js";
import { allContests } from "../../store/contests/contests.js";
import type { Site } from "../site.js";
import { type Visit, visitOf } from "./find.js";

export const PHASES = ["running", "upcoming", "ended"] as const satisfies Phase[];

/** Within a phase, what is nearest to now comes first. */
function distance({ phase, window }: Visit): number {
  if (phase === "upcoming") return window.startsAt;
  return phase === "running" ? window.endsAt : -window.endsAt;
}

/** Running, then upcoming, then past, each on the actor's own clock. */
export function listContests(site: Site, actor: Actor, page: PageRequest, phase?: Phase): Page<Visit> {
  const visits = allContests(site.db)
    .map((contest) => visitOf(site, actor, contest))
    .filter((visit) => !phase || visit.phase === phase)
    .sort((a, b) => PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase) || distance(a) - distance(b));
  return pageAmong(page, visits);
}

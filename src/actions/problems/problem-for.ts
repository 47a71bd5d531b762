import { type Actor, isStaff } from "../../rules/accounts/access.js";
import { FORMATS } from "../../rules/contests/formats/index.js";
import { phaseAt, windowOf } from "../../rules/contests/phase.js";
import { contestRestrictions } from "../../rules/contests/restrictions.js";
import { assignmentRestrictions, type Duty, isOpenToStudent } from "../../rules/courses/restrictions.js";
import { merged } from "../../rules/merged.js";
import { combineRestrictions } from "../../rules/problems/restrictions.js";
import { contestById } from "../../store/contests/contests.js";
import { placingsFor } from "../../store/contests/placings.js";
import { dutiesFor } from "../../store/courses/duties.js";
import { courseRolesOf } from "../../store/courses/private-problems.js";
import type { Problem } from "../../store/problems/problems.js";
import { type Visit, visitOf } from "../contests/find.js";
import { courseSightOf } from "../courses/private-problems.js";
import type { Site } from "../site.js";
import type { ContestEntry, MetProblem, Placed } from "./met-problem.js";

export type { ContestEntry, MetProblem };

/** By problem id. Each contest is read once, however many problems it has. */
function placedFor(site: Site, actor: Actor, now: number, problemId?: number): Map<number, Placed[]> {
  const visits = new Map<number, Visit>();
  const placed = new Map<number, Placed[]>();
  for (const placing of placingsFor(site.db, actor?.id, now, problemId)) {
    const { contestId } = placing;
    const visit = visits.get(contestId) ?? visitOf(site, actor, contestById(site.db, contestId));
    visits.set(contestId, visit);
    placed.set(placing.problemId, [...(placed.get(placing.problemId) ?? []), { ...placing, ...visit }]);
  }
  return placed;
}

export function isLive({ participant }: ContestEntry): boolean {
  return participant.virtualStart === null;
}

/** One that hides results comes first, since no other may then take work; then the first to end. */
function byPrecedence(one: Placed, other: Placed): number {
  const hides = ({ contest }: Placed): number => Number(FORMATS[contest.scoring].hidesResults);
  return (
    hides(other) - hides(one) || one.window.endsAt - other.window.endsAt || one.contestId - other.contestId
  );
}

function meet(
  actor: Actor,
  problem: Problem,
  now: number,
  placed: Placed[] = [],
  duties: Duty[] = [],
): MetProblem | undefined {
  const joined = placed
    .sort(byPrecedence)
    .filter((each): each is ContestEntry => each.participant !== undefined);
  const running = joined.filter(({ window }) => phaseAt(window, now) === "running");
  // A virtual run gives way to a live contest, whose problem it would let one try for free.
  const entries = running.some(isLive) ? running.filter(isLive) : running;
  const suspended: Placed[] = running.filter((entry) => !entries.includes(entry));
  const pastEntries = joined.filter(({ window }) => phaseAt(window, now) === "ended");
  const contested = placed.some(({ contest }) => phaseAt(windowOf(contest), now) === "running");
  const assignments = duties.filter((duty) => isOpenToStudent(duty, now)).map(({ assignment }) => assignment);
  const bonds = { entries, pastEntries, contested, assignments };
  if (isStaff(actor)) return merged(problem, combineRestrictions(problem, []), bonds);
  const sources = placed
    .filter((each) => !suspended.includes(each))
    .map(({ contest, participant, versionId }) => contestRestrictions(contest, participant, versionId, now));
  const restrictions = combineRestrictions(problem, [
    ...sources,
    ...assignmentRestrictions(duties, now, entries.length > 0),
  ]);
  if (restrictions.hidden) return undefined;
  return merged(problem, restrictions, {
    ...bonds,
    archived: problem.archived && entries.length === 0 && assignments.length === 0,
    ...(restrictions.sealed && { tags: [], difficulty: null, editorialOpen: false }),
  });
}

/** Undefined if the actor may not know of it. */
export function problemFor(
  site: Site,
  actor: Actor,
  problem: Problem,
  now = site.now(),
): MetProblem | undefined {
  const known = courseSightOf(site, actor)(problem);
  const duties = actor && dutiesFor(site.db, actor, problem.id).get(problem.id);
  return known && meet(actor, known, now, placedFor(site, actor, now, problem.id).get(problem.id), duties);
}

/** Outside contests and assignments, it matters only whether one is staff, so that is worked out once for all. */
function unboundMeetingOf(site: Site, actor: Actor): (problem: Problem) => MetProblem | undefined {
  const meetings = site.caches.meetings[isStaff(actor) ? "staff" : "others"];
  return (problem) => {
    const known = meetings.get(problem);
    if (known !== undefined) return known ?? undefined;
    const met = meet(actor, problem, site.now());
    meetings.set(problem, met ?? null);
    return met;
  };
}

interface Outlook {
  /** The problems in the actor's contests and assignments, and in others that bear on them. */
  readonly boundIds: readonly number[];
  /** Actors of one kind get the same from `meetAsUnbound`. */
  readonly kind: string;
  meet(problem: Problem): MetProblem | undefined;
  meetAsUnbound(problem: Problem): MetProblem | undefined;
}

/** Reads the actor's courses, contests and assignments once, for many problems. */
export function outlookOf(site: Site, actor: Actor): Outlook {
  const now = site.now();
  const inCourses = courseSightOf(site, actor);
  const meetUnbound = unboundMeetingOf(site, actor);
  const placed = placedFor(site, actor, now);
  const duties = actor && dutiesFor(site.db, actor);
  const meetWith = (stored: Problem, places?: Placed[], own?: Duty[]): MetProblem | undefined => {
    const problem = inCourses(stored);
    return problem && (places || own ? meet(actor, problem, now, places, own) : meetUnbound(problem));
  };
  return {
    boundIds: [...placed.keys(), ...(duties?.keys() ?? [])],
    kind: actor ? `${actor.role} ${[...courseRolesOf(site.db, actor)]}` : "visitor",
    meet: (stored) => meetWith(stored, placed.get(stored.id), duties?.get(stored.id)),
    meetAsUnbound: (stored) => meetWith(stored),
  };
}

/** `problemFor`, for many problems. */
export function meetingOf(site: Site, actor: Actor): (problem: Problem) => MetProblem | undefined {
  return outlookOf(site, actor).meet;
}

/** All that the actor may know of, by slug. */
export function problemsFor(site: Site, actor: Actor): MetProblem[] {
  return site.caches.shelf
    .inOrder(site.db, "slug")
    .map(({ problem }) => problem)
    .map(meetingOf(site, actor))
    .filter((problem) => problem !== undefined);
}

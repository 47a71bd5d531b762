import { type Actor, isStaff } from "../../rules/accounts/access.js";
import type { Participant } from "../../rules/contests/contest.js";
import { FORMATS } from "../../rules/contests/formats/index.js";
import { phaseAt, windowOf } from "../../rules/contests/phase.js";
import { contestRestrictions } from "../../rules/contests/restrictions.js";
import type { Assignment } from "../../rules/courses/course.js";
import { assignmentRestrictions, type Duty, isOpenToStudent } from "../../rules/courses/restrictions.js";
import { type CombinedRestrictions, combineRestrictions } from "../../rules/problems/restrictions.js";
import { contestById } from "../../store/contests/contests.js";
import { type Placing, placingsFor } from "../../store/contests/placings.js";
import { dutiesFor } from "../../store/courses/duties.js";
import { allProblems, type Problem } from "../../store/problems/problems.js";
import { type Visit, visitOf } from "../contests/find.js";
import { withinCourses } from "../courses/private-problems.js";
import type { Site } from "../site.js";

type Placed = Placing & Visit;

/** A contest that the actor takes part in, and a problem's place in it. */
export type ContestEntry = Placed & { readonly participant: Participant };

/**
 * A problem as one actor meets it now. For a student, `ways`, `help`, `versionId` and the rest are those
 * in force. Staff get the stored settings, since they edit them.
 */
export interface MetProblem extends Problem, CombinedRestrictions {
  /** Those that take the actor's work on it now. The first takes work that names no contest. */
  readonly entries: readonly ContestEntry[];
  /** Those in which the actor's time is over. */
  readonly pastEntries: readonly ContestEntry[];
  /** A contest on it is running, whether or not the actor takes part. */
  readonly contested: boolean;
  /** Those that take the actor's work on it now, by due time. */
  readonly assignments: readonly Assignment[];
}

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
  if (isStaff(actor)) return { ...problem, ...combineRestrictions(problem, []), ...bonds };
  const sources = placed
    .filter((each) => !suspended.includes(each))
    .map(({ contest, participant, versionId }) => contestRestrictions(contest, participant, versionId, now));
  const restrictions = combineRestrictions(problem, [
    ...sources,
    ...assignmentRestrictions(duties, now, entries.length > 0),
  ]);
  if (restrictions.hidden) return undefined;
  return {
    ...problem,
    ...restrictions,
    ...bonds,
    archived: problem.archived && entries.length === 0 && assignments.length === 0,
    ...(restrictions.sealed && { tags: [], editorialOpen: false }),
  };
}

/** Undefined if the actor may not know of it. */
export function problemFor(
  site: Site,
  actor: Actor,
  problem: Problem,
  now = site.now(),
): MetProblem | undefined {
  const [known] = withinCourses(site, actor, [problem]);
  const duties = actor && dutiesFor(site.db, actor, problem.id).get(problem.id);
  return known && meet(actor, known, now, placedFor(site, actor, now, problem.id).get(problem.id), duties);
}

/** All that the actor may know of, by slug. */
export function problemsFor(site: Site, actor: Actor): MetProblem[] {
  const placed = placedFor(site, actor, site.now());
  const duties = actor && dutiesFor(site.db, actor);
  return withinCourses(site, actor, allProblems(site.db)).flatMap(
    (problem) => meet(actor, problem, site.now(), placed.get(problem.id), duties?.get(problem.id)) ?? [],
  );
}

import { type Actor, hasRole } from "../../rules/accounts/access.js";
import type { Localized } from "../../rules/message.js";
import { FULL_SCORE } from "../../rules/problems/problem.js";
import { type State, stateOf } from "../../rules/problems/states.js";
import { type Heading, problemIdsOf, type TrainingList } from "../../rules/training/list.js";
import { courseRolesOf } from "../../store/courses/private-problems.js";
import { bestScoresOf } from "../../store/submissions/best-scores.js";
import { courseIdsWithLists, listsHolding, listsOf } from "../../store/training/lists.js";
import { withPastContests } from "../contests/scores.js";
import { seatIn } from "../courses/find.js";
import type { MetProblem } from "../problems/problem-for.js";
import type { Site } from "../site.js";
import { findList, knownProblems, listFor, type MetList } from "./find.js";

const MOST_ON_HOME_PAGE = 3;

export interface Step {
  readonly id: number;
  readonly slug: string;
  readonly title: Localized;
  readonly note: Localized;
  readonly state: State;
  /** The reader's best; null until they have tried. */
  readonly score: number | null;
  readonly solved: boolean;
  /** It takes work and is not solved. */
  readonly open: boolean;
}

interface Tally {
  readonly solved: number;
  readonly total: number;
}

/** A list as far as its reader may see it, with their progress. */
export interface FollowedList extends MetList, Tally {
  readonly sections: (Heading & Tally & { readonly steps: Step[] })[];
  /** The first that is open. */
  readonly next: Step | undefined;
  readonly begun: boolean;
  readonly finished: boolean;
}

/** A section tells a problem's topic as its tags would, so a list leaves out what a contest has sealed. */
function isShown({ archived, sealed, contested, entries }: MetProblem, { coaches }: MetList): boolean {
  return (coaches || !archived) && !(sealed && (contested || entries.length > 0));
}

function tallyOf(steps: readonly Step[]): Tally {
  const counted = steps.filter(({ state }) => state !== "archived");
  return { solved: counted.filter(({ solved }) => solved).length, total: counted.length };
}

function scoresOf(site: Site, actor: Actor): Map<number, number> {
  return actor ? bestScoresOf(site.db, actor.id) : new Map();
}

function follow(site: Site, actor: Actor, met: MetList, scores = scoresOf(site, actor)): FollowedList {
  const known = knownProblems(site, actor, problemIdsOf(met.list));
  const sections = met.list.sections.flatMap(({ title, about, entries }) => {
    const steps = entries.flatMap(({ problemId: id, note }): Step | [] => {
      const problem = known.get(id);
      if (!problem || !isShown(problem, met)) return [];
      const score = withPastContests(site, problem, scores.get(id)) ?? null;
      const solved = score === FULL_SCORE;
      return {
        id,
        slug: problem.slug,
        title: problem.title,
        note: problem.sealed ? {} : note,
        state: stateOf(problem),
        score,
        solved,
        open: !solved && !problem.archived && !problem.paused,
      };
    });
    // Its words would tell of problems that the reader may not see.
    if (entries.length > 0 && steps.length === 0) return [];
    return { title, about, steps, ...tallyOf(steps) };
  });
  const steps = sections.flatMap((section) => section.steps);
  const { solved, total } = tallyOf(steps);
  return {
    ...met,
    sections,
    solved,
    total,
    next: steps.find(({ open }) => open),
    begun: steps.some(({ score }) => score !== null),
    finished: total > 0 && solved === total,
  };
}

export function readList(site: Site, actor: Actor, slug: string): FollowedList {
  return follow(site, actor, findList(site, actor, slug));
}

function followAll(site: Site, actor: Actor, lists: readonly TrainingList[]): FollowedList[] {
  const scores = lists.length > 0 ? scoresOf(site, actor) : undefined;
  return lists.flatMap((list) => {
    const met = listFor(site, actor, list);
    return met ? follow(site, actor, met, scores) : [];
  });
}

/** Those of the actor's courses, then the site's. */
function listsAround(site: Site, actor: Actor): TrainingList[] {
  const own = actor ? [...courseRolesOf(site.db, actor).keys()] : [];
  const courseIds = hasRole(actor, "admin") ? courseIdsWithLists(site.db) : own;
  return [...courseIds.toSorted((one, other) => other - one), null].flatMap((id) => listsOf(site.db, id));
}

/** All that the actor may read, or those of one course. */
export function readLists(site: Site, actor: Actor, course?: string): FollowedList[] {
  const lists = course ? listsOf(site.db, seatIn(site, actor, course).course.id) : listsAround(site, actor);
  return followAll(site, actor, lists);
}

/** For a student's home page: a few that have a next problem, those that they have begun first. */
export function listsUnderWay(site: Site, actor: Actor): FollowedList[] {
  if (!actor) return [];
  const lists = listsAround(site, actor).flatMap((list) => listFor(site, actor, list) ?? []);
  const taken = lists.filter(({ coaches }) => !coaches);
  if (taken.length === 0) return [];
  const scores = scoresOf(site, actor);
  const isBegun = ({ list }: MetList): number => Number(problemIdsOf(list).some((id) => scores.has(id)));
  const found: FollowedList[] = [];
  for (const met of taken.sort((one, other) => isBegun(other) - isBegun(one))) {
    if (problemIdsOf(met.list).every((id) => scores.get(id) === FULL_SCORE)) continue;
    const followed = follow(site, actor, met, scores);
    if (followed.next && found.push(followed) === MOST_ON_HOME_PAGE) break;
  }
  return found;
}

/** Where a problem leads in a list that shows it, a course's before the site's. `next` goes on from it, and then starts over. */
export function onwardFrom(site: Site, actor: Actor, problemId: number): FollowedList | undefined {
  const lists = listsHolding(site.db, problemId).sort(
    (one, other) => (other.courseId ?? 0) - (one.courseId ?? 0),
  );
  for (const list of lists) {
    const [followed] = followAll(site, actor, list.hidden ? [] : [list]);
    const steps = followed?.sections.flatMap((section) => section.steps) ?? [];
    const place = steps.findIndex(({ id }) => id === problemId);
    if (!followed || place < 0) continue;
    return {
      ...followed,
      next: [...steps.slice(place + 1), ...steps.slice(0, place)].find(({ open }) => open),
    };
  }
  return undefined;
}

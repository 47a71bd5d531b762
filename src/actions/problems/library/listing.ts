import { type Actor, isStaff } from "../../../rules/accounts/access.js";
import { estimateDifficulty } from "../../../rules/problems/difficulty.js";
import { searchable } from "../../../rules/problems/library.js";
import { FULL_SCORE } from "../../../rules/problems/problem.js";
import { stateOf } from "../../../rules/problems/states.js";
import type { Shelved } from "../../../store/problems/library.js";
import { bestScoresOf } from "../../../store/submissions/best-scores.js";
import { bestScoreIn, withPastContests } from "../../contests/scores.js";
import type { Site } from "../../site.js";
import { type MetProblem, meetingOf } from "../problem-for.js";
import type { ListedProblem } from "./listed-problem.js";
import type { ShelfOrder } from "./shelf.js";

function listing(problem: MetProblem, shelved: Shelved, score: number | undefined): ListedProblem {
  const open = problem.sealed ? undefined : shelved;
  const names = [problem.slug, ...Object.values(problem.title), ...problem.tags].join(" ");
  const facts: Omit<ListedProblem, keyof MetProblem> = {
    score,
    state: stateOf(problem),
    progress: score === undefined ? "untried" : score === FULL_SCORE ? "solved" : "tried",
    source: open?.source ?? undefined,
    solvedBy: open?.solved,
    estimatedDifficulty: open && problem.difficulty === null ? estimateDifficulty(open) : undefined,
    searched: { names: searchable(names), source: searchable(open?.source ?? "") },
  };
  return { ...facts, ...problem };
}

/** Readers who meet a problem alike and have the same score share one listing. */
function listingOf(site: Site, problem: MetProblem, shelved: Shelved, score?: number): ListedProblem {
  const known = site.caches.listings.get(problem);
  const shared = known?.get(score);
  if (shared) return shared;
  const listed = listing(problem, shelved, score);
  site.caches.listings.set(problem, (known ?? new Map()).set(score, listed));
  return listed;
}

/** All that the actor's list can hold: for staff in every state, and for others the published. */
export function listingsFor(site: Site, actor: Actor, order: ShelfOrder): ListedProblem[] {
  const scores = actor && bestScoresOf(site.db, actor.id);
  const meet = meetingOf(site, actor);
  const staff = isStaff(actor);
  const listings: ListedProblem[] = [];
  for (const shelved of site.caches.shelf.inOrder(site.db, order)) {
    const problem = meet(shelved.problem);
    if (!problem) continue;
    const entry = problem.entries[0];
    const score = entry ? bestScoreIn(site, entry) : withPastContests(site, problem, scores?.get(problem.id));
    const listed = listingOf(site, problem, shelved, score);
    if (staff || listed.state === "published") listings.push(listed);
  }
  return listings;
}

import { type Actor, isStaff } from "../../../rules/accounts/access.js";
import { merged } from "../../../rules/merged.js";
import { estimateDifficulty } from "../../../rules/problems/difficulty.js";
import { type Progress, searchable } from "../../../rules/problems/library.js";
import { FULL_SCORE } from "../../../rules/problems/problem.js";
import { stateOf } from "../../../rules/problems/states.js";
import type { Shelved } from "../../../store/problems/library.js";
import { bestScoresOf } from "../../../store/submissions/best-scores.js";
import { bestScoreIn, withPastContests } from "../../contests/scores.js";
import type { Site } from "../../site.js";
import { type MetProblem, outlookOf } from "../problem-for.js";
import type { ListedProblem } from "./listed-problem.js";
import type { ShelfOrder } from "./shelf.js";

function listing(problem: MetProblem, shelved: Shelved, score: number | undefined): ListedProblem {
  const open = problem.sealed ? undefined : shelved;
  const names = [problem.slug, ...Object.values(problem.title), ...problem.tags].join(" ");
  const progress: Progress = score === undefined ? "untried" : score === FULL_SCORE ? "solved" : "tried";
  return merged({ state: stateOf(problem), score, progress }, problem, {
    source: open?.source ?? undefined,
    solvedBy: open?.solved,
    estimatedDifficulty: open && problem.difficulty === null ? estimateDifficulty(open) : undefined,
    searched: { names: searchable(names), source: searchable(open?.source ?? "") },
  });
}

/** Readers who meet a problem alike and have the same score share one listing. */
function listingOf(site: Site, problem: MetProblem, shelved: Shelved, score?: number): ListedProblem {
  const { listings } = site.caches;
  const kept =
    score === undefined ? listings.untried : score === FULL_SCORE ? listings.solved : listings.tried;
  const known = kept.get(problem);
  if (known && known.score === score) return known;
  const listed = listing(problem, shelved, score);
  kept.set(problem, listed);
  return listed;
}

/**
 * All that the actor's list can hold: for staff in every state, and for others the published. It starts from what
 * all readers of their kind get, and works out only the problems that they have tried or that are bound for them.
 */
export function listingsFor(site: Site, actor: Actor, order: ShelfOrder): ListedProblem[] {
  const { rows, places } = site.caches.shelf.arranged(site.db, order);
  const { kind, boundIds, meet, meetAsUnbound } = outlookOf(site, actor);
  const staff = isStaff(actor);
  const listed = (
    problem: MetProblem | undefined,
    row: Shelved,
    score?: number,
  ): ListedProblem | undefined =>
    problem && (staff || stateOf(problem) === "published") ? listingOf(site, problem, row, score) : undefined;

  const common = site.caches.commonLists.get(`${order} ${kind}`) ?? { from: [], listings: [] };
  site.caches.commonLists.set(`${order} ${kind}`, common);
  rows.forEach((row, index) => {
    if (common.from[index] === row) return;
    common.from[index] = row;
    common.listings[index] = listed(meetAsUnbound(row.problem), row);
  });

  const own = common.listings.slice(0, rows.length);
  const scores = actor ? bestScoresOf(site.db, actor.id) : new Map<number, number>();
  for (const id of [...boundIds.filter((bound) => !scores.has(bound)), ...scores.keys()]) {
    const index = places.get(id) ?? rows.length;
    const row = rows[index];
    if (!row) continue;
    const problem = meet(row.problem);
    const entry = problem?.entries.at(0);
    const score = entry
      ? bestScoreIn(site, entry)
      : problem && withPastContests(site, problem, scores.get(id));
    own[index] = listed(problem, row, score);
  }
  return own.filter((listing) => listing !== undefined);
}

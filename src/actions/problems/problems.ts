import { type Actor, isStaff } from "../../rules/accounts/access.js";
import { naturally } from "../../rules/natural-order.js";
import { FULL_SCORE } from "../../rules/problems/problem.js";
import { type State, stateOf } from "../../rules/problems/states.js";
import { Refusal } from "../../rules/refusal.js";
import { takes, type Work } from "../../rules/submissions/work.js";
import { problemBySlug } from "../../store/problems/problems.js";
import { bestScoresOf } from "../../store/submissions/best-scores.js";
import { bestScoreIn, withPastContests } from "../contests/scores.js";
import { withinCourses } from "../courses/private-problems.js";
import type { PackageStatus, Site } from "../site.js";
import { type MetProblem, problemFor, problemsFor } from "./problem-for.js";

export const PROGRESS = ["untried", "tried", "solved"] as const;

export interface ListedProblem extends MetProblem {
  /** The actor's best; absent until they have tried. */
  readonly score?: number;
  readonly state: State;
  readonly progress: (typeof PROGRESS)[number];
}

export interface ProblemFilter {
  readonly search?: string;
  /** A tag as the reader sees it, which is searched too. */
  readonly worded?: (tag: string) => string;
  readonly tag?: string;
  readonly progress?: string;
  /** Archived problems are listed only for staff who ask for them. */
  readonly state?: string;
}

/** A hidden problem is refused exactly as a missing one is. */
export function findProblem(site: Site, actor: Actor, slug: string, now = site.now()): MetProblem {
  const stored = problemBySlug(site.db, slug);
  const problem = stored && problemFor(site, actor, stored, now);
  if (!problem) throw new Refusal("not_found", "problem.notFound", { slug });
  return problem;
}

/** Refuses a kind of work that the problem does not take. */
export function demandWay(problem: MetProblem, kind: Work["kind"]): void {
  if (problem.archived) throw new Refusal("conflict", "problem.state.closed");
  if (problem.paused) throw new Refusal("conflict", "bound.paused");
  if (takes(problem.ways, kind)) return;
  if (problem.entries.length > 0) throw new Refusal("conflict", `bound.only.${problem.ways}`);
  if (problem.assignments.some(({ ways }) => ways === problem.ways))
    throw new Refusal("conflict", `homework.bound.only.${problem.ways}`);
  throw new Refusal("conflict", kind === "program" ? "problem.takesNoPrograms" : "problem.takesNoAnswers");
}

/** Solving a problem unlocks its editorial and Run's answers, except while a contest or an assignment seals it. */
export function isUnlocked(site: Site, actor: Actor, problem: MetProblem): boolean {
  if (!actor || problem.sealed) return false;
  return withPastContests(site, problem, bestScoresOf(site.db, actor.id).get(problem.id)) === FULL_SCORE;
}

function searchable(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}

export function listProblems(site: Site, actor: Actor, filter: ProblemFilter = {}): ListedProblem[] {
  const scores = actor ? bestScoresOf(site.db, actor.id) : new Map<number, number>();
  const words = searchable(filter.search ?? "").split(/\s+/);
  return problemsFor(site, actor)
    .sort((one, other) => naturally(one.slug, other.slug))
    .filter((problem) => {
      const state = stateOf(problem);
      if (!isStaff(actor)) return state === "published";
      return filter.state ? state === filter.state : state !== "archived";
    })
    .map((problem): ListedProblem => {
      const [entry] = problem.entries;
      const score = entry
        ? bestScoreIn(site, entry)
        : withPastContests(site, problem, scores.get(problem.id));
      const progress = score === undefined ? "untried" : score === FULL_SCORE ? "solved" : "tried";
      return { ...problem, score, progress, state: stateOf(problem) };
    })
    .filter((problem) => {
      const tags = problem.tags.flatMap((tag) => [tag, filter.worded?.(tag)]);
      const text = searchable([problem.slug, ...Object.values(problem.title), ...tags].join(" "));
      return (
        words.every((word) => text.includes(word)) &&
        (!filter.tag || problem.tags.includes(filter.tag)) &&
        (!filter.progress || problem.progress === filter.progress)
      );
    });
}

/** Packages still being built; staff also see those that failed, and why. */
export function packageStatuses(site: Site, actor: Actor): PackageStatus[] {
  return [...site.packages.values()].filter(({ slug, failure }) => {
    const stored = problemBySlug(site.db, slug);
    if (stored && withinCourses(site, actor, [stored]).length === 0) return false;
    return isStaff(actor) || (!failure && !stored?.hidden);
  });
}

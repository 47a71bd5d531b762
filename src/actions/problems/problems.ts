import { type Actor, isStaff } from "../../rules/accounts/access.js";
import type { Locale } from "../../rules/message.js";
import type { ProblemFilter } from "../../rules/problems/library.js";
import { FULL_SCORE } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { takes, type Work } from "../../rules/submissions/work.js";
import { problemBySlug } from "../../store/problems/problems.js";
import { bestScoresOf } from "../../store/submissions/best-scores.js";
import { withPastContests } from "../contests/scores.js";
import { withinCourses } from "../courses/private-problems.js";
import type { PackageStatus, Site } from "../site.js";
import { browseProblems } from "./library/browse.js";
import type { ListedProblem } from "./library/listed-problem.js";
import { type MetProblem, problemFor } from "./problem-for.js";

export type { ListedProblem, ProblemFilter };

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

export function listProblems(
  site: Site,
  actor: Actor,
  filter: ProblemFilter = {},
  locale?: Locale,
): ListedProblem[] {
  return browseProblems(site, actor, filter, { locale }).matching;
}

/** Packages still being built; staff also see those that failed, and why. */
export function packageStatuses(site: Site, actor: Actor): PackageStatus[] {
  return [...site.packages.values()].filter(({ slug, failure }) => {
    const stored = problemBySlug(site.db, slug);
    if (stored && withinCourses(site, actor, [stored]).length === 0) return false;
    return isStaff(actor) || (!failure && !stored?.hidden);
  });
}

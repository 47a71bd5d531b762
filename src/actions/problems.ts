import { type Actor, demand, isStaff, maySeeProblem } from "../rules/access.js";
import { message } from "../rules/message.js";
import { FULL_SCORE } from "../rules/problem.js";
import { Refusal } from "../rules/refusal.js";
import { insertAuditEntry } from "../store/audit.js";
import { bestScoresOf } from "../store/best-scores.js";
import {
  allProblems,
  type Problem,
  type ProblemSettings,
  problemBySlug,
  saveSettings,
} from "../store/problems.js";
import type { PackageStatus, Site } from "./site.js";

export const PROGRESS = ["untried", "tried", "solved"] as const;

export interface ListedProblem extends Problem {
  /** The actor's best; absent until they have tried. */
  readonly score?: number;
  readonly progress: (typeof PROGRESS)[number];
}

export interface ProblemFilter {
  readonly search?: string;
  readonly tag?: string;
  readonly progress?: string;
}

/** A hidden problem is refused exactly as a missing one is. */
export function findProblem(site: Site, actor: Actor, slug: string): Problem {
  const problem = problemBySlug(site.db, slug);
  if (!problem || !maySeeProblem(actor, problem))
    throw new Refusal("not_found", "problem.notFound", { slug });
  return problem;
}

function searchable(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}

export function listProblems(site: Site, actor: Actor, filter: ProblemFilter = {}): ListedProblem[] {
  const scores = actor ? bestScoresOf(site.db, actor.id) : new Map<number, number>();
  const words = searchable(filter.search ?? "").split(/\s+/);
  return allProblems(site.db)
    .filter((problem) => maySeeProblem(actor, problem))
    .map((problem): ListedProblem => {
      const score = scores.get(problem.id);
      const progress = score === undefined ? "untried" : score === FULL_SCORE ? "solved" : "tried";
      return { ...problem, score, progress };
    })
    .filter((problem) => {
      const text = searchable([problem.slug, ...Object.values(problem.title), ...problem.tags].join(" "));
      return (
        words.every((word) => text.includes(word)) &&
        (!filter.tag || problem.tags.includes(filter.tag)) &&
        (!filter.progress || problem.progress === filter.progress)
      );
    });
}

/** Packages still being built; staff also see those that failed, and why. */
export function packageStatuses(site: Site, actor: Actor): PackageStatus[] {
  return [...site.packages.values()].filter(
    ({ slug, failure }) => isStaff(actor) || (!failure && !problemBySlug(site.db, slug)?.hidden),
  );
}

export function changeProblemSettings(
  site: Site,
  actor: Actor,
  slug: string,
  change: Partial<ProblemSettings>,
): Problem {
  demand(actor, "instructor");
  const changed = site.db.transaction(() => {
    const problem = findProblem(site, actor, slug);
    const { hidden = problem.hidden, editorialOpen = problem.editorialOpen } = change;
    const record = (key: string): void =>
      insertAuditEntry(site.db, actor, message(key, { slug }), site.now());
    if (hidden !== problem.hidden) record(hidden ? "problem.audit.hid" : "problem.audit.showed");
    if (editorialOpen !== problem.editorialOpen) {
      record(editorialOpen ? "problem.audit.openedEditorial" : "problem.audit.closedEditorial");
    }
    saveSettings(site.db, problem.id, { hidden, editorialOpen });
    return findProblem(site, actor, slug);
  });
  site.events.publish("problems", "leaderboard");
  return changed;
}

import type { Actor } from "../../rules/accounts/access.js";
import type { Contest, ContestProblem } from "../../rules/contests/contest.js";
import { CONTEST_LIMITS } from "../../rules/contests/contest.js";
import { completeLabels, normalLabel } from "../../rules/contests/labels.js";
import { Refusal } from "../../rules/refusal.js";
import { insertContestProblem, problemsOfContest } from "../../store/contests/contests.js";
import {
  attachProblem,
  contestHasSubmissions,
  deleteContestProblem,
  placeContestProblem,
} from "../../store/contests/setup.js";
import { chooseProblem } from "../problems/choose.js";
import { problemsFor } from "../problems/problem-for.js";
import type { Site } from "../site.js";

export interface ChosenProblem {
  /** A problem's slug, or its title if no other has it. Blank leaves a recorded contest's letter without one. */
  readonly slug: string;
  readonly label?: string;
}

/** Every instructor manages every contest, which would give them a course's problem. */
function idOfProblem(site: Site, actor: Actor, typed: string): number {
  const { id, slug, courseId } = chooseProblem(problemsFor(site, actor), typed);
  if (courseId !== null) throw new Refusal("invalid", "scope.error.notForContests", { slug });
  return id;
}

function refuseRepeats(ids: readonly (number | null)[], names: readonly string[]): void {
  const repeat = ids.findIndex((id, index) => id !== null && ids.indexOf(id) !== index);
  if (repeat >= 0)
    throw new Refusal("invalid", "contestSetup.error.problemTwice", { slug: names[repeat] ?? "" });
}

function refuseIfTried(site: Site, contest: Contest, { problemId, label, slug }: ContestProblem): void {
  if (problemId !== null && contestHasSubmissions(site.db, contest.id, problemId))
    throw new Refusal("conflict", "contestSetup.error.problemTried", { label, slug: slug ?? "" });
}

function replaceProblems(site: Site, actor: Actor, contest: Contest, chosen: readonly ChosenProblem[]): void {
  const ids = chosen.map(({ slug }) => idOfProblem(site, actor, slug));
  refuseRepeats(
    ids,
    chosen.map(({ slug }) => slug),
  );
  const before = new Map(problemsOfContest(site.db, contest.id).map((entry) => [entry.problemId, entry]));
  // Contestants know a problem by its letter, so from the start on it keeps it unless given another.
  const started = contest.startsAt <= site.now();
  const labels = completeLabels(
    ids.map((id, index) => chosen[index]?.label?.trim() || (started && before.get(id)?.label) || ""),
  );
  for (const entry of before.values()) {
    if (ids.some((id) => id === entry.problemId)) continue;
    refuseIfTried(site, contest, entry);
    deleteContestProblem(site.db, entry.id);
  }
  for (const [index, problemId] of ids.entries()) {
    const label = labels[index] ?? "";
    const id = before.get(problemId)?.id ?? insertContestProblem(site.db, contest.id, { label, problemId });
    placeContestProblem(site.db, id, index + 1, label);
  }
}

/** A recorded contest keeps its letters. Each choice names one, or goes to the one in its own place. */
function attachProblems(site: Site, actor: Actor, contest: Contest, chosen: readonly ChosenProblem[]): void {
  const entries = problemsOfContest(site.db, contest.id);
  const wanted = new Map(entries.map((entry) => [entry, entry.slug ?? ""]));
  for (const [index, { label, slug }] of chosen.entries()) {
    const entry = label
      ? entries.find((candidate) => normalLabel(candidate.label) === normalLabel(label))
      : entries[index];
    if (!entry) throw new Refusal("invalid", "contestSetup.error.noSuchLabel", { label: label || index + 1 });
    wanted.set(entry, slug.trim());
  }
  const slugs = [...wanted.values()];
  const ids = slugs.map((slug) => (slug ? idOfProblem(site, actor, slug) : null));
  refuseRepeats(ids, slugs);
  const changes = entries
    .map((entry, index) => ({ entry, problemId: ids[index] ?? null }))
    .filter(({ entry, problemId }) => entry.problemId !== problemId);
  // All are detached first, so that two letters can swap their problems.
  for (const { entry } of changes) {
    refuseIfTried(site, contest, entry);
    attachProblem(site.db, entry.id, null);
  }
  for (const { entry, problemId } of changes) attachProblem(site.db, entry.id, problemId);
}

/** Call it inside a transaction. */
export function saveLineUp(
  site: Site,
  actor: Actor,
  contest: Contest,
  chosen: readonly ChosenProblem[],
): void {
  if (chosen.length > CONTEST_LIMITS.problems)
    throw new Refusal("invalid", "contestSetup.error.tooManyProblems", { most: CONTEST_LIMITS.problems });
  (contest.recorded ? attachProblems : replaceProblems)(site, actor, contest, chosen);
}

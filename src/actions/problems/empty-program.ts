import { emptyProgramFinding, emptyProgramScore } from "../../packages/empty-program.js";
import type { Message } from "../../rules/message.js";
import { FULL_SCORE, type ProblemSpec } from "../../rules/problems/problem.js";
import { judgesAlike, stateOf } from "../../rules/problems/states.js";
import { type TestEdits, withEdits } from "../../rules/problems/tests/edits.js";
import { Refusal } from "../../rules/refusal.js";
import { type Problem, testSourcesOf } from "../../store/problems/problems.js";
import type { Site } from "../site.js";
import { fetchVersion } from "./versions.js";

/** A version never changes, so each is tried once for as long as the site keeps it in memory. */
export async function emptyScoreOf(site: Site, versionId: number): Promise<number> {
  const { spec } = fetchVersion(site, versionId);
  const score = site.caches.emptyScores.get(spec) ?? (await emptyProgramScore(spec, site.pool));
  site.caches.emptyScores.set(spec, score);
  return score;
}

/** Nothing, unless an empty program earns points. */
export async function emptyFindingOf(site: Site, versionId: number): Promise<Message | undefined> {
  const score = await emptyScoreOf(site, versionId);
  return score > 0 ? emptyProgramFinding(score) : undefined;
}

/** Refuses a change by which an empty program would come to solve a published problem. */
export async function demandNotTrivial(
  site: Site,
  problem: Problem | undefined,
  change: { readonly spec?: ProblemSpec; readonly edits?: TestEdits },
): Promise<void> {
  if (!problem || stateOf(problem) !== "published") return;
  const { packageSpec, edits } = testSourcesOf(site.db, problem.id);
  const next = withEdits(change.spec ?? packageSpec, change.edits ?? edits);
  if (judgesAlike(fetchVersion(site, problem.versionId).spec, next)) return;
  const isSolved = (await emptyProgramScore(next, site.pool)) === FULL_SCORE;
  if (isSolved && (await emptyScoreOf(site, problem.versionId)) < FULL_SCORE)
    throw new Refusal("conflict", "edit.empty.wouldSolve");
}

import { emptyProgramFinding, emptyProgramScore } from "../../packages/empty-program.js";
import type { Message } from "../../rules/message.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import type { Site } from "../site.js";
import { fetchVersion } from "./versions.js";

/** A version never changes, so each is tried once for as long as the site keeps it in memory. */
const scores = new WeakMap<ProblemSpec, number>();

export async function emptyScoreOf(site: Site, versionId: number): Promise<number> {
  const { spec } = fetchVersion(site, versionId);
  const score = scores.get(spec) ?? (await emptyProgramScore(spec, site.pool));
  scores.set(spec, score);
  return score;
}

/** Nothing, unless an empty program scores. */
export async function emptyFindingOf(site: Site, versionId: number): Promise<Message | undefined> {
  const score = await emptyScoreOf(site, versionId);
  return score > 0 ? emptyProgramFinding(score) : undefined;
}

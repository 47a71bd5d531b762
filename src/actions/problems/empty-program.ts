import { emptyProgramFinding, emptyProgramScore } from "../../packages/empty-program.js";
import type { Message } from "../../rules/message.js";
import type { Site } from "../site.js";
import { fetchVersion } from "./versions.js";

/** A version never changes, so each is tried once for as long as the site keeps it in memory. */
export async function emptyScoreOf(site: Site, versionId: number): Promise<number> {
  const { spec } = fetchVersion(site, versionId);
  const score = site.caches.emptyScores.get(spec) ?? (await emptyProgramScore(spec, site.pool));
  site.caches.emptyScores.set(spec, score);
  return score;
}

/** Nothing, unless an empty program site.caches.emptyScores. */
export async function emptyFindingOf(site: Site, versionId: number): Promise<Message | undefined> {
  const score = await emptyScoreOf(site, versionId);
  return score > 0 ? emptyProgramFinding(score) : undefined;
}

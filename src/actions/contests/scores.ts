import { FORMATS } from "../../rules/contests/formats/index.js";
import { FULL_SCORE } from "../../rules/problems/problem.js";
import type { ContestEntry, MetProblem } from "../problems/problem-for.js";
import type { Site } from "../site.js";
import { countedRuns } from "./live-standings.js";

/** The participant's best so far, where they may know it: never less than the standings give. Earlier practice is not part of it. */
export function bestScoreIn(site: Site, { contest, participant, placeId }: ContestEntry): number | undefined {
  const format = FORMATS[contest.scoring];
  if (format.hidesResults) return undefined;
  const judged = countedRuns(site.db, contest, participant).filter(
    ({ problemId, verdict }) => problemId === placeId && verdict !== null && verdict !== "JE",
  );
  if (judged.length === 0) return undefined;
  return judged.reduce((best, { score }) => Math.max(best, score), format.tally(judged, contest).score);
}

/** Raises the score of the actor's best submission to what a past contest added up from several. */
export function withPastContests(site: Site, { pastEntries }: MetProblem, best?: number): number | undefined {
  if (best === undefined || best === FULL_SCORE) return best;
  const added = pastEntries.filter(({ contest }) => FORMATS[contest.scoring].readsGroups);
  return Math.max(best, ...added.map((entry) => bestScoreIn(site, entry) ?? 0));
}

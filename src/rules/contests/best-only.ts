import { FORMATS } from "./formats/index.js";
import { runningScores } from "./formats/ioi.js";
import type { StandingsSettings } from "./lines.js";
import type { Run } from "./run.js";

/**
 * Scores for one participant's runs on one problem, by run id, such that a tool that knows only "the best
 * submission counts" gives the format's result. Each is the run's own, unless that would not do.
 */
export function scoresForBestOnly(
  settings: Omit<StandingsSettings, "problems">,
  runs: readonly Run[],
): Map<number, number> {
  const format = FORMATS[settings.scoring];
  const result = format.tally(runs, settings).score;
  const scores = new Map(runs.map(({ id, score }) => [id, Math.min(score, result)]));
  let reached = 0;
  for (const { run, score } of format.readsGroups ? runningScores(runs) : []) {
    if (score > reached) scores.set(run.id, score);
    reached = score;
  }
  return scores;
}

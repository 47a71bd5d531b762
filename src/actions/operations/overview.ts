import { iso } from "../../resources/json.js";
import type { Operations } from "../../resources/operations-json.js";
import { type Actor, demand } from "../../rules/accounts/access.js";
import { LANES } from "../../store/judging/jobs.js";
import { laneDepths, waitingByLanguage } from "../../store/judging/queue.js";
import type { Site } from "../site.js";
import { diskUse } from "./disk.js";
import { tidyingStatus } from "./tidying/schedule.js";

function lanesOf({ db, meters }: Site, now: number): Operations["lanes"] {
  const depths = laneDepths(db, now);
  return LANES.map((lane) => {
    const { waiting = 0, running = 0, oldestQueuedAt } = depths.find((depth) => depth.lane === lane) ?? {};
    return {
      lane,
      waiting,
      running,
      oldestWaitMs: Math.max(0, now - (oldestQueuedAt ?? now)),
      recentWait: meters.waits.spread(lane),
      recentJudging: meters.judgings.spread(lane),
    };
  });
}

async function localLanguages(site: Site): Promise<string[]> {
  if (site.judges === 0) return [];
  const { languages } = (await site.runner()).status;
  return languages.filter(({ available }) => available !== false).map(({ id }) => id);
}

/** The queue, the judges and the disk, as they are now. */
export async function readOperations(site: Site, actor: Actor): Promise<Operations> {
  demand(actor, "admin");
  const [disk, languages] = await Promise.all([diskUse(site), localLanguages(site)]);
  const now = site.now();
  const lanes = lanesOf(site, now);
  const fleet = site.fleet.status();
  const workers = fleet?.workers ?? [];
  const served = new Set([...languages, ...workers.flatMap((worker) => worker.languages)]);
  const running = lanes.reduce((sum, lane) => sum + (lane.lane === "answers" ? 0 : lane.running), 0);
  const remote = workers.reduce((sum, { busy }) => sum + busy, 0);
  const { last, ...tidying } = tidyingStatus(site, actor);
  return {
    lanes,
    unserved: waitingByLanguage(site.db, now).filter(({ language }) => !served.has(language)),
    local: { judges: site.judges, busy: Math.max(0, Math.min(site.judges, running - remote)), languages },
    redis: fleet ? (fleet.connected ? "up" : "down") : "unused",
    workers: workers.map((worker) => ({
      ...worker,
      languages: [...worker.languages],
      seenAt: iso(worker.seenAt),
    })),
    disk,
    tidying: {
      ...tidying,
      last: last && { at: iso(last.finishedAt), files: last.files, bytes: last.bytes },
    },
  };
}

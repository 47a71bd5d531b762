import { setTimeout as sleep } from "node:timers/promises";
import { isStudied } from "../../../rules/problems/study.js";
import { problemExists } from "../../../store/problems/problems.js";
import { deleteProvisionalStudies, hasJobs, unstudiedProblems } from "../../../store/problems/studies.js";
import type { Site } from "../../site.js";
import { fetchVersion } from "../versions.js";
import { studied } from "./studying.js";

/** After the start and after a change, since more changes and the first readers tend to follow. */
const PAUSE_MS = 1000;

/**
 * Studies the problems that nobody waits for, one at a time and only while nothing is being judged, until the
 * returned function is called.
 */
export function startStudying(site: Site, ready: Promise<unknown>): () => void {
  const stop = new AbortController();
  const pause = (): Promise<void> => sleep(PAUSE_MS, undefined, { signal: stop.signal, ref: false });
  const complain = (error: unknown): void => {
    if (!stop.signal.aborted) site.log.error({ err: error }, "studying failed");
  };
  /** Versions that need no study, or whose study could not be stored. */
  const passedOver = new Set<number>();
  let isDue = false;
  let working: Promise<void> = ready
    .then(() => {
      if (!stop.signal.aborted) deleteProvisionalStudies(site.db);
    })
    .catch(complain);

  async function work(): Promise<void> {
    await pause();
    isDue = false;
    for (const { problemId, versionId } of unstudiedProblems(site.db)) {
      // A new round starts with what has just changed.
      if (isDue) return;
      if (passedOver.has(versionId)) continue;
      while (hasJobs(site.db)) await pause();
      try {
        if (!isStudied(fetchVersion(site, versionId).spec)) passedOver.add(versionId);
        await studied(site, problemId, versionId, { unhurried: true });
      } catch (error) {
        passedOver.add(versionId);
        if (!stop.signal.aborted && problemExists(site.db, problemId)) complain(error);
      }
      await sleep(0, undefined, { signal: stop.signal });
    }
  }

  const schedule = (): void => {
    if (!isDue) working = working.then(work).catch(complain);
    isDue = true;
  };
  const unsubscribe = site.events.subscribe("problems", schedule);
  schedule();
  return (): void => {
    unsubscribe();
    stop.abort();
  };
}

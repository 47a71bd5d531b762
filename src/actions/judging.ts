import { type ClaimedWork, Slots } from "../queue/slots.js";
import { claimJob, LANES, type Lane, releaseAllJobs, renewLease } from "../store/jobs.js";
import { runExplainingJob } from "./explaining.js";
import { runJob } from "./run-job.js";
import type { Site } from "./site.js";

const LEASE_MS = 30_000;
const POLL_MS = 1000;

function claimNext(site: Site, lane: Lane, onError: (error: unknown) => void): ClaimedWork | undefined {
  const claim = claimJob(site.db, lane, site.now(), site.now() + LEASE_MS);
  if (!claim) return undefined;
  return async (signal): Promise<void> => {
    const heartbeat = setInterval(() => {
      try {
        if (!signal.aborted) renewLease(site.db, claim, site.now() + LEASE_MS);
      } catch (error) {
        onError(error);
      }
    }, LEASE_MS / 3).unref();
    const run = claim.order.kind === "explain" ? runExplainingJob : runJob;
    await run(site, claim, signal).finally(() => clearInterval(heartbeat));
  };
}

/**
 * Judges queued submissions until the returned function is called. Jobs under way then stay in the queue
 * for the next start; their runs end when the site is closed.
 */
export function startJudging(site: Site): () => void {
  releaseAllJobs(site.db);
  const onError = (error: unknown): void => site.log.error({ err: error }, "the queue failed");
  // The end of a job in one lane can let a job in another start.
  const fill = (): void => {
    for (const slots of lanes) slots.fill();
  };
  const lanes = LANES.map(
    (lane) => new Slots(site.judges, () => claimNext(site, lane, onError), fill, onError),
  );
  const unsubscribe = site.events.subscribe("jobs", fill);
  // Finds lapsed leases, and jobs that a package's upgrade or a command in another process queued.
  const poll = setInterval(fill, POLL_MS);
  fill();
  return (): void => {
    unsubscribe();
    clearInterval(poll);
    for (const slots of lanes) slots.stop();
    for (const task of site.tasks.values()) (task.proposal ?? task.rejudge)?.stop.abort();
  };
}

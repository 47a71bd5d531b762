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

export interface Judging {
  /** Starts no more jobs, and settles once those that a student waits for have stored their results. */
  drain(): Promise<void>;
  /** Jobs under way stay in the queue for the next start; their runs end when the site is closed. */
  stop(): Promise<void>;
}

/** With `redis`, a URL, workers judge too. */
export async function startJudging(site: Site, _redis?: string): Promise<Judging> {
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
  const drain = async (): Promise<void> => {
    const [answers, programs] = lanes.map((slots) => slots.drain());
    await Promise.all([answers, programs]);
  };
  const stop = async (): Promise<void> => {
    unsubscribe();
    clearInterval(poll);
    for (const slots of lanes) slots.stop();
    for (const task of site.tasks.values()) (task.proposal ?? task.rejudge)?.stop.abort();
  };
  return { drain, stop };
}

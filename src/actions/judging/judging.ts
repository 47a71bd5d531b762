import { type Judge, localJudge } from "../../queue/judges.js";
import { type ClaimedWork, Slots } from "../../queue/slots.js";
import { claimJob, LANES, type Lane, releaseAllJobs, renewLease } from "../../store/judging/jobs.js";
import type { Site } from "../site.js";
import { runExplainingJob } from "./explaining.js";
import { holdingsOf } from "./libraries.js";
import { runJob } from "./run-job.js";
import type { RemoteJudge } from "./workers/remote-judge.js";

const LEASE_MS = 30_000;
const POLL_MS = 1000;
/** Most searches end sooner. One that does not may take far longer, and must not keep a class waiting. */
const LONG_SEARCH_MS = 4000;

interface Reach {
  readonly languages?: readonly string[];
  readonly lacking: readonly string[];
}

function claimNext(
  site: Site,
  lane: Lane,
  by: Judge,
  { languages, lacking }: Reach,
  onError: (error: unknown) => void,
): ClaimedWork | undefined {
  const claim = claimJob(site.db, lane, site.now(), site.now() + LEASE_MS, languages, lacking);
  if (!claim) return undefined;
  if (claim.claims === 1) site.meters.claimed(lane, Math.max(0, Date.now() - claim.queuedAt));
  return async (signal, stepAside): Promise<void> => {
    const heartbeat = setInterval(() => {
      try {
        if (!signal.aborted) renewLease(site.db, claim, site.now() + LEASE_MS);
      } catch (error) {
        onError(error);
      }
    }, LEASE_MS / 3).unref();
    const explains = claim.order.kind === "explain";
    const patience = explains ? setTimeout(stepAside, LONG_SEARCH_MS).unref() : undefined;
    await (explains ? runExplainingJob : runJob)(site, claim, signal, by).finally(() => {
      clearInterval(heartbeat);
      clearTimeout(patience);
    });
  };
}

interface RunningJudges {
  /** Starts no more jobs, and settles once those that a student waits for have stored their results. */
  drain(): Promise<void>;
  /** Jobs under way stay in the queue for the next start; their runs end when the site is closed. */
  stop(): Promise<void>;
}

/** With `redis`, a URL, workers judge too. */
export async function startJudging(site: Site, redis?: string): Promise<RunningJudges> {
  releaseAllJobs(site.db);
  const onError = (error: unknown): void => site.log.error({ err: error }, "the queue failed");
  const runner = redis ? await site.runner() : undefined;
  if (redis) await site.fleet.connect(site, redis);
  const own = site.judges > 0 ? runner : undefined;
  const frameworks = (await own?.installedFrameworks()) ?? [];
  const here = (): string[] => [...frameworks, ...holdingsOf(own?.status.languages ?? [])];
  const at = ({ latest }: RemoteJudge): string[] => [...latest.frameworks, ...holdingsOf(latest.languages)];
  // A job is left to a judge that has its framework and libraries. If none has, any gives the JE that says why.
  const lackedBy = (held: readonly string[]): string[] =>
    [...here(), ...site.fleet.ready().flatMap(at)].filter((id) => !held.includes(id));
  const crews = new Map<Judge, Slots[]>();
  let draining = false;
  const enlist = (by: Judge, judges: number, reach: () => Reach): Slots[] => {
    const lanes =
      crews.get(by) ??
      LANES.map(
        (lane) => new Slots(judges, () => claimNext(site, lane, by, reach(), onError), fill, onError),
      );
    crews.set(by, lanes);
    return lanes;
  };
  // The end of a job in one lane can let a job in another start.
  const fill = (): void => {
    if (draining) return;
    const remote = site.fleet.ready().map((worker) =>
      enlist(worker, worker.latest.judges, () => ({
        languages: worker.languages,
        lacking: lackedBy(at(worker)),
      })),
    );
    for (const slots of [local, ...remote].flat()) slots.fill();
    for (const [by, lanes] of crews)
      if (lanes !== local && !remote.includes(lanes) && lanes.every(({ idle }) => idle)) crews.delete(by);
  };
  // Without workers no one else will come, so a program in a language that is gone gets a JE that says why.
  const local = enlist(localJudge(site), site.judges, () => ({
    languages: runner?.status.languages.filter(({ available }) => available).map(({ id }) => id),
    lacking: lackedBy(here()),
  }));
  const unsubscribe = site.events.subscribe("jobs", fill);
  // Finds lapsed leases, and jobs that a package's upgrade or a command in another process queued.
  const poll = setInterval(fill, POLL_MS);
  fill();
  const drain = async (): Promise<void> => {
    draining = true;
    await Promise.all(
      [...crews.values()].flatMap(([answers, programs]) => [answers?.drain(), programs?.drain()]),
    );
  };
  const stop = async (): Promise<void> => {
    draining = true;
    unsubscribe();
    clearInterval(poll);
    for (const slots of [...crews.values()].flat()) slots.stop();
    site.fleet.close();
    site.tasks.stopAll();
  };
  return { drain, stop };
}

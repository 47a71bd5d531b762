import { type Actor, demand, OPERATOR } from "../../../rules/accounts/access.js";
import { DAY_MS, MINUTE_MS } from "../../../rules/durations.js";
import { KEPT_MS, type TidyOutcome } from "../../../rules/operations/tidying.js";
import { Refusal } from "../../../rules/refusal.js";
import { firstReferenceAt } from "../../../store/operations/file-references.js";
import type { Site } from "../../site.js";
import { removeDrafts } from "./leftovers.js";
import { Round } from "./round.js";
import { lastOutcome, markProposedTests, tidy } from "./tidy.js";

export interface TidyingStatus {
  /** In this server. */
  readonly running: boolean;
  /** This server's latest run ended in an error, which is in the log. */
  readonly failed: boolean;
  /** The latest that finished, here or from the command line. */
  readonly last?: TidyOutcome;
}

interface Schedule {
  readonly userCache?: string;
  readonly signal: AbortSignal;
  running?: Promise<void>;
  failed?: boolean;
}

const LOOK_EVERY_MS = 10 * MINUTE_MS;
/** Leaves requests three quarters of the event loop. */
const REST_MS = 15;

const schedules = new WeakMap<Site, Schedule>();

async function run(site: Site, schedule: Schedule): Promise<void> {
  const { userCache, signal } = schedule;
  try {
    const { files, bytes } = await tidy(site, OPERATOR, { userCache, signal, restMs: REST_MS });
    schedule.failed = false;
    site.log.info({ files, bytes }, "tidied");
  } catch (error) {
    if (signal.aborted) return;
    schedule.failed = true;
    site.log.error({ err: error }, "tidying failed");
  }
}

/** Starts a run unless one is under way. The promise settles at its end, and never rejects. */
export function tidyNow(site: Site, actor: Actor): Promise<void> {
  demand(actor, "admin");
  const schedule = schedules.get(site);
  if (!schedule) throw new Refusal("unavailable", "tidy.notServing");
  schedule.running ??= run(site, schedule).finally(() => {
    schedule.running = undefined;
  });
  return schedule.running;
}

export function tidyingStatus(site: Site, actor: Actor): TidyingStatus {
  demand(actor, "admin");
  const { running, failed = false } = schedules.get(site) ?? {};
  return { running: running !== undefined, failed, last: lastOutcome(site) };
}

/** Collects what is no longer needed, once a day, until the returned function is called. */
export function startTidying(site: Site, userCache?: string): () => Promise<void> {
  const stop = new AbortController();
  const schedule: Schedule = { userCache, signal: stop.signal };
  schedules.set(site, schedule);
  const complain = (error: unknown): void => site.log.error({ err: error }, "tidying failed");
  const drafts = removeDrafts(new Round({}), site.blobs.folder).catch(complain);
  let triedAt = -Infinity;
  const look = async (): Promise<void> => {
    markProposedTests(site);
    // Old files beside so young a database are those of another, which someone may be about to put back.
    if (site.now() - (firstReferenceAt(site.db) ?? site.now()) < KEPT_MS.files) return;
    const isRecent = (time: number): boolean => Math.abs(site.now() - time) < DAY_MS;
    if (isRecent(triedAt) || isRecent(lastOutcome(site)?.startedAt ?? -Infinity)) return;
    triedAt = site.now();
    await tidyNow(site, OPERATOR);
  };
  const timer = setInterval(() => look().catch(complain), LOOK_EVERY_MS).unref();
  return async () => {
    clearInterval(timer);
    schedules.delete(site);
    stop.abort();
    await Promise.all([drafts, schedule.running]);
  };
}

import { type Actor, demand, OPERATOR } from "../../../rules/accounts/access.js";
import { DAY_MS, MINUTE_MS } from "../../../rules/durations.js";
import { KEPT_MS, type TidyOutcome } from "../../../rules/operations/tidying.js";
import { Refusal } from "../../../rules/refusal.js";
import { firstReferenceAt } from "../../../store/operations/file-references.js";
import { markProposedTests } from "../../problems/tests/tasks.js";
import type { Site } from "../../site.js";
import { Task } from "../../tasks.js";
import { removeDrafts } from "./leftovers.js";
import { Round } from "./round.js";
import { lastOutcome, tidy } from "./tidy.js";

interface TidyingStatus {
  /** In this server. */
  readonly running: boolean;
  /** This server's latest run ended in an error, which is in the log. */
  readonly failed: boolean;
  /** The latest that finished, here or from the command line. */
  readonly last?: TidyOutcome;
}

class TidyingTask extends Task<void> {}

const LOOK_EVERY_MS = 10 * MINUTE_MS;
/** Leaves requests three quarters of the event loop. */
const REST_MS = 15;

async function run(site: Site, { signal }: TidyingTask): Promise<void> {
  const { files, bytes } = await tidy(site, OPERATOR, { ...site.tidying, signal, restMs: REST_MS });
  site.log.info({ files, bytes }, "tidied");
}

/** Starts a run unless one is under way. The promise settles at its end, and never rejects. */
export function tidyNow(site: Site, actor: Actor): Promise<void> {
  demand(actor, "admin");
  if (!site.tidying) throw new Refusal("unavailable", "tidy.notServing");
  const [latest] = site.tasks.all(TidyingTask);
  if (latest?.status === "running") return latest.ended;
  const task = new TidyingTask(site, undefined);
  site.tasks.start(task, run(site, task));
  return task.ended;
}

export function tidyingStatus(site: Site, actor: Actor): TidyingStatus {
  demand(actor, "admin");
  const runs = site.tasks.all(TidyingTask).map(({ status }) => status);
  const failed = runs.find((status) => status !== "running") === "failed";
  return { running: runs.includes("running"), failed, last: lastOutcome(site) };
}

/** Collects what is no longer needed, once a day, until the returned function is called. */
export function startTidying(site: Site, userCache?: string): () => Promise<void> {
  site.tidying = { userCache };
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
    site.tidying = undefined;
    const [latest] = site.tasks.all(TidyingTask);
    latest?.stop();
    await Promise.all([drafts, latest?.ended]);
  };
}

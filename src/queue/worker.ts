import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import type { Logger } from "pino";
import { JuryFault } from "../judge/checkers/fault.js";
import type { Watcher } from "../judge/judge.js";
import type { LanguageStatus } from "../languages/types.js";
import type { ProblemSpec } from "../rules/problems/problem.js";
import { Refusal } from "../rules/refusal.js";
import { JudgeLost } from "./beats.js";
import type { Judge } from "./judges.js";
import { ticket as ticketShape, type Welcome, type WorkerJob } from "./protocol.js";
import { ignore } from "./redis.js";
import type { Supplies } from "./supplies.js";

const CHECK_MS = 30_000;
/** Another worker on this machine may be using a file that is this fresh. */
const IN_USE_MS = 600_000;

export interface WorkerSetting {
  readonly name: string;
  readonly judges: number;
  readonly languages: readonly LanguageStatus[];
  readonly frameworks: string[];
  readonly cacheBytes: number;
  readonly welcome: Welcome;
  readonly redis: Redis;
  readonly supplies: Supplies;
  readonly judge: Judge;
  readonly log: Logger;
}

function failureOf(error: unknown): object {
  return {
    type: "failed",
    detail: String(error),
    reason: error instanceof Refusal ? error.reason : undefined,
    jury: error instanceof JuryFault ? { summary: error.summary, words: error.words } : undefined,
  };
}

function perform(judge: Judge, task: WorkerJob, spec: ProblemSpec, watcher: Watcher): Promise<object> {
  if (task.kind === "explain") return judge.explain({ ...task.job, spec }, task.source, watcher.signal);
  if (task.kind === "trial") return judge.trial({ ...task.job, spec });
  return judge.judge({ ...task.job, spec }, watcher);
}

/** Judges until `stop` aborts, then finishes the jobs that students wait for. Throws if the server disowns it. */
export async function work(setting: WorkerSetting, stop: AbortSignal): Promise<void> {
  const { name, languages, frameworks, welcome, redis, supplies, judge, log } = setting;
  const { prefix, version, beatMs } = welcome;
  const id = randomUUID();
  const disowned = new AbortController();
  const ending = AbortSignal.any([stop, disowned.signal]);
  const held = new Map<string, { since: number; ended: Promise<void> }>();
  // While Redis is away, what is said waits in the client.
  const say = (notice: object): Promise<unknown> =>
    redis.publish(prefix, JSON.stringify(notice)).catch(ignore);
  const beat = (): void => {
    const judges = ending.aborted ? 0 : setting.judges;
    if (redis.status === "ready")
      void say({ type: "beat", id, name, version, judges, languages, frameworks, holds: [...held.keys()] });
  };

  async function carryOut(ticket: string): Promise<void> {
    const tell = (notice: object): void => void say({ ...notice, ticket });
    let signal: AbortSignal | undefined;
    try {
      const { task, spec } = await supplies.gather(ticket).catch((error: unknown) => {
        if (error instanceof Refusal) disowned.abort(error);
        throw error;
      });
      signal = task.kind !== "trial" && task.job.background ? ending : undefined;
      const outcome = await perform(judge, task, spec, {
        signal,
        onCompiled: () => tell({ type: "compiled" }),
        onTest: (test) => tell({ type: "test", test }),
      });
      signal?.throwIfAborted();
      tell({ type: task.kind, outcome });
    } catch (error) {
      if (signal?.aborted || disowned.signal.aborted) return;
      log.error({ err: error }, "a job failed");
      if (!(error instanceof JudgeLost)) tell(failureOf(error));
    }
  }

  async function take({ data }: { data: unknown }): Promise<void> {
    const ticket = ticketShape.parse(data);
    if (held.has(ticket) || ending.aborted) return;
    held.set(ticket, { since: Date.now(), ended: carryOut(ticket).finally(() => held.delete(ticket)) });
  }

  async function check(): Promise<void> {
    const oldest = Math.min(Date.now(), ...[...held.values()].map(({ since }) => since));
    await supplies.trim(setting.cacheBytes, oldest - IN_USE_MS);
    const latest = await supplies.welcome();
    if (latest.version !== version || latest.prefix !== prefix)
      throw new Refusal("conflict", "worker.serverChanged");
  }

  const options = { connection: redis, prefix, drainDelay: 1, skipStalledCheck: true };
  const taker = new Worker(id, take, options).on("error", ignore);
  const beating = setInterval(beat, beatMs);
  const checking = setInterval(() => {
    check().catch((error: unknown) => {
      if (error instanceof Refusal && error.code !== "not_found") disowned.abort(error);
      else log.warn({ err: error }, "checking on the server failed");
    });
  }, CHECK_MS);
  beat();
  if (!ending.aborted) await once(ending, "abort");
  beat();
  await Promise.all([...held.values()].map(({ ended }) => ended));
  clearInterval(beating);
  clearInterval(checking);
  const closed = taker.close(true).catch(ignore);
  if (redis.status === "ready") await closed.then(() => say({ type: "left", id }));
  disowned.signal.throwIfAborted();
}

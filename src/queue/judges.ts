import { type ExplainingJob, explain } from "../judge/explain.js";
import { Handover } from "../judge/handover.js";
import { type Job, judge, type Watcher } from "../judge/judge.js";
import { readSource } from "../judge/sources.js";
import { runTrial, type Trial, type TrialJob } from "../judge/trial.js";
import type { Runner } from "../languages/runner.js";
import type { WorkPool } from "../pool/work-pool.js";
import type { Explanation } from "../rules/judging/help.js";
import type { Report } from "../rules/judging/verdict.js";
import type { StoredSource } from "../rules/submissions/work.js";

/** Who judges: this machine, or a worker. */
export interface Judge {
  judge(job: Job, watcher: Watcher): Promise<Report>;
  trial(job: TrialJob, signal?: AbortSignal): Promise<Trial>;
  explain(job: ExplainingJob, source: StoredSource, signal?: AbortSignal): Promise<Explanation>;
}

/** A process makes many judges on one pool. */
const handovers = new WeakMap<WorkPool, Handover>();

export function localJudge(tools: { pool: WorkPool; runner: () => Promise<Runner> }): Judge {
  const { pool } = tools;
  const handover = handovers.get(pool) ?? new Handover();
  handovers.set(pool, handover);
  return {
    judge: (job, watcher) => judge(job, { pool, runner: () => tools.runner(), handover }, watcher),
    trial: (job, signal) => runTrial(job, tools, signal),
    explain: async (job, source, signal) =>
      explain(job, await readSource(source, pool.blobs), pool, await tools.runner(), signal, handover),
  };
}

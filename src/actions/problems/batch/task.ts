import { type Actor, demand } from "../../../rules/accounts/access.js";
import type { Site } from "../../site.js";
import { Task } from "../../tasks.js";
import type { TypedFields } from "../tests/tasks.js";
import { applyBatch, type Batch, type BatchPlan, planBatch, tryRejudges } from "./batch.js";

interface Asked extends Batch {
  /** The query and the fields of the form that asked for it, to show that again. */
  readonly query: string;
  readonly typed: TypedFields;
}

/** The preview of a batch. It counts problems until it has a `plan`, and then the submissions that it tries. */
export class BatchTask extends Task<void, Asked> {
  plan?: BatchPlan;
  applying?: Promise<BatchPlan>;
  applied?: BatchPlan;
}

async function preview(site: Site, actor: Actor, task: BatchTask): Promise<void> {
  task.plan = await planBatch(site, actor, task.about, task);
  await tryRejudges(site, actor, task.plan, task);
}

export function findBatchTask(site: Site, actor: Actor, id: string): BatchTask | undefined {
  return site.tasks.ownedBy(actor, BatchTask).find((task) => task.id === id);
}

export function discardBatchTask(site: Site, task: BatchTask): void {
  site.tasks.forget(task.id);
}

/** An early refusal is thrown. The actor's unfinished previews are discarded, which keeps the judges free. */
export async function startBatchTask(site: Site, actor: Actor, asked: Asked): Promise<BatchTask> {
  demand(actor, "instructor");
  const task = new BatchTask(site, actor.id, asked);
  await site.tasks.startAndWait(task, preview(site, actor, task));
  for (const other of site.tasks.ownedBy(actor, BatchTask))
    if (other !== task && other.status === "running") discardBatchTask(site, other);
  return task;
}

/** Does exactly what the preview showed, and so skips the problems that it showed as refused. Doing it again does nothing. */
export async function applyBatchTask(
  site: Site,
  actor: Actor,
  task: BatchTask,
  confirm: boolean,
): Promise<void> {
  const { plan, about } = task;
  if (!plan) return;
  task.applying ??= applyBatch(
    site,
    actor,
    about,
    { revision: plan.revision, confirm, skipRefused: true },
    plan,
  );
  try {
    task.applied = await task.applying;
  } finally {
    task.applying = undefined;
  }
  task.plan = undefined;
  task.finish();
}

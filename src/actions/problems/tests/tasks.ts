import { randomUUID } from "node:crypto";
import { type Account, type Actor, demand } from "../../../rules/accounts/access.js";
import { message } from "../../../rules/message.js";
import type { TestChange } from "../../../rules/problems/tests/changes.js";
import { Refusal } from "../../../rules/refusal.js";
import { programsOfProblem } from "../../../store/submissions/submissions.js";
import type { Site, Task } from "../../site.js";
import { applyTestChange, planTestChange } from "./apply.js";
import type { OnProgress } from "./batch.js";
import { previewRejudge } from "./preview.js";

/** How long a browser may wait for its answer before it is shown progress instead. */
const PATIENCE_MS = 700;

interface Control {
  readonly stop: AbortController;
  update(news: Partial<Task>): void;
}

export type Preparation = (onProgress: OnProgress, task: Control) => TestChange | Promise<TestChange>;

export function keepTask(site: Site, id: string, task: Task): void {
  site.tasks.set(id, task);
  site.events.publish(`task:${id}`);
}

/** A change that concerns no program is applied; any other is previewed, and waits for `decideTestTask`. */
async function advance(
  site: Site,
  actor: Account,
  prepare: Preparation,
  { stop, update }: Control,
): Promise<void> {
  const onProgress: OnProgress = (done, total) => update({ done, total });
  const change = await prepare(onProgress, { stop, update });
  stop.signal.throwIfAborted();
  const plan = planTestChange(site, actor, change);
  if (!plan.next || programsOfProblem(site.db, plan.next.problemId, plan.next.spec.outputOnly).length === 0) {
    return update({ outcome: applyTestChange(site, actor, change), typed: undefined });
  }
  update({ proposal: { change, plan, stop } });
  update({ preview: await previewRejudge(site, actor, plan, onProgress, stop.signal) });
}

/** Starts on some work, and soon gives the id to follow it by. An early refusal is thrown. */
export async function startTask(
  site: Site,
  actor: Actor,
  carryOut: (task: Control) => Promise<void>,
  typed?: Task["typed"],
): Promise<string> {
  demand(actor, "instructor");
  const id = randomUUID();
  const stop = new AbortController();
  let task: Task = { ownerId: actor.id, done: 0, total: 0, typed };
  const update = (news: Partial<Task>): void => {
    task = { ...task, ...news };
    if (!stop.signal.aborted) keepTask(site, id, task);
  };
  update({});

  const work = carryOut({ stop, update }).catch((error: unknown) => {
    if (!stop.signal.aborted) throw error;
  });
  try {
    await Promise.race([work, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS).unref())]);
  } catch (error) {
    site.tasks.delete(id);
    throw error;
  }
  work.catch((error: unknown) => {
    if (!(error instanceof Refusal)) site.log.error({ err: error }, "a task failed");
    const failure = error instanceof Refusal ? error.reason : message("site.error.internal");
    update({ failure, proposal: undefined, search: undefined });
  });
  return id;
}

export async function startTestTask(
  site: Site,
  actor: Actor,
  prepare: Preparation,
  typed?: Task["typed"],
): Promise<string> {
  demand(actor, "instructor");
  return startTask(site, actor, (task) => advance(site, actor, prepare, task), typed);
}

/** Tasks live in memory, so an old one may be gone. */
export function findTestTask(site: Site, actor: Actor, id: string): Task | undefined {
  demand(actor, "instructor");
  const task = site.tasks.get(id);
  return task?.ownerId === actor.id ? task : undefined;
}

/** The actor's changes to a problem that are neither applied nor discarded, by their task's id. */
export function undecidedTestTasks(site: Site, actor: Actor, slug: string): (Task & { id: string })[] {
  demand(actor, "instructor");
  return [...site.tasks.entries()]
    .filter(([, task]) => task.ownerId === actor.id && (task.search ?? task.proposal?.change)?.slug === slug)
    .map(([id, task]) => ({ ...task, id }));
}

/** Applies or discards a proposal, or stops a search. The task then tells how that went; deciding again does nothing. */
export function decideTestTask(site: Site, actor: Actor, id: string, decision: "apply" | "discard"): void {
  const task = findTestTask(site, actor, id);
  if (task?.search && decision === "discard") {
    task.search.stop.abort();
    keepTask(site, id, { ...task, search: undefined, discarded: true });
  }
  if (!task?.proposal) return;
  const { proposal, preview, ...rest } = task;
  const settle = (news: Partial<Task>): void => {
    proposal.stop.abort();
    keepTask(site, id, { ...rest, ...news });
  };
  try {
    if (decision === "discard") settle({ discarded: true });
    else settle({ outcome: applyTestChange(site, actor, proposal.change, preview?.runs), typed: undefined });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    settle({ failure: error.reason });
  }
}

import { randomUUID } from "node:crypto";
import { type Actor, demand } from "../../rules/access.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import type { TestChange } from "../../rules/test-changes.js";
import type { Site, Task } from "../site.js";
import { applyTestChange } from "./apply.js";
import type { OnProgress } from "./batch.js";

/** How long a browser may wait for its answer before it is shown progress instead. */
const PATIENCE_MS = 700;

export type Preparation = (onProgress: OnProgress) => TestChange | Promise<TestChange>;

/** Prepares and applies a change, and soon gives the id to follow it by. An early refusal is thrown. */
export async function startTestTask(
  site: Site,
  actor: Actor,
  prepare: Preparation,
  typed: Task["typed"],
): Promise<string> {
  demand(actor, "instructor");
  const id = randomUUID();
  let task: Task = { ownerId: actor.id, done: 0, total: 0, typed };
  const update = (news: Partial<Task>): void => {
    task = { ...task, ...news };
    site.tasks.set(id, task);
    site.events.publish(`task:${id}`);
  };
  update({});

  const work = (async (): Promise<void> => {
    const change = await prepare((done, total) => update({ done, total }));
    update({ outcome: applyTestChange(site, actor, change), typed: undefined });
  })();
  try {
    await Promise.race([work, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS).unref())]);
  } catch (error) {
    site.tasks.delete(id);
    throw error;
  }
  work.catch((error: unknown) => {
    if (!(error instanceof Refusal)) site.log.error({ err: error }, "changing tests failed");
    update({ failure: error instanceof Refusal ? error.reason : message("site.error.internal") });
  });
  return id;
}

/** Tasks live in memory, so an old one may be gone. */
export function findTestTask(site: Site, actor: Actor, id: string): Task | undefined {
  demand(actor, "instructor");
  const task = site.tasks.get(id);
  return task?.ownerId === actor.id ? task : undefined;
}

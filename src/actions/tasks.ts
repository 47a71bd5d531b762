import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import type { Logger } from "pino";
import { type Actor, demand } from "../rules/accounts/access.js";
import { type Message, message } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";
import type { Events, Topic } from "./events.js";

/** How long a browser may wait for its answer before it is shown progress instead. */
const PATIENCE_MS = 700;
/** Of each kind, besides those that are running. */
const MOST_KEPT = 100;

/** What a task needs of its site. */
interface TaskHome {
  readonly events: Events;
  readonly log: Logger;
}

/** Assay's own faults are logged, not shown. */
export function reasonOf({ log }: TaskHome, error: unknown): Message {
  if (error instanceof Refusal) return error.reason;
  log.error({ err: error }, "a task failed");
  return message("site.error.internal");
}

/** Work that may outlast the request that started it. Each kind of task is a subclass. */
export class Task<Result, About = void> {
  status: "running" | "done" | "failed" | "stopped" = "running";
  done = 0;
  total = 0;
  result?: Result;
  failure?: Message;
  /** Settles when the work does, and never rejects. */
  ended = Promise.resolve();
  readonly topic: Topic;
  readonly #home: TaskHome;
  readonly #stop = new AbortController();
  /** Aborted once the task is over, in whatever way. */
  readonly signal = this.#stop.signal;

  constructor(
    home: TaskHome,
    /** Undefined if the task is no one person's. */
    readonly ownerId: number | undefined,
    readonly about: About,
    /** A task stops and replaces an earlier one with its id. */
    readonly id: string = randomUUID(),
  ) {
    this.#home = home;
    this.topic = `task:${id}`;
  }

  readonly onProgress = (done: number, total: number): void => {
    Object.assign(this, { done, total });
    if (!this.signal.aborted) this.changed();
  };

  changed(): void {
    this.#home.events.publish(this.topic);
  }

  /** Each of these three also overrules an earlier ending, as when a preview is applied or discarded. */
  finish(result: Result): void {
    this.#end("done", result);
  }

  fail(error: unknown): void {
    this.#end("failed", undefined, reasonOf(this.#home, error));
  }

  stop(): void {
    this.#end("stopped");
  }

  #end(status: this["status"], result?: Result, failure?: Message): void {
    Object.assign(this, { status, result, failure });
    this.#stop.abort();
    this.changed();
  }
}

type Kind<Each> = new (...args: never[]) => Each;

/** A site's tasks. They live in memory, so an old one may be gone. */
export class Tasks {
  readonly #byId = new Map<string, Task<unknown, unknown>>();

  start<Result>(task: Task<Result, unknown>, work: Promise<Result>): void {
    this.forget(task.id);
    const over = [...this.#byId.values()].filter(
      (other) => other.constructor === task.constructor && other.status !== "running",
    );
    for (const { id } of over.slice(0, -MOST_KEPT)) this.#byId.delete(id);
    this.#byId.set(task.id, task);
    task.ended = work.then(
      (result) => (task.signal.aborted ? undefined : task.finish(result)),
      (error: unknown) => (task.signal.aborted ? undefined : task.fail(error)),
    );
  }

  /** Gives quick work the time to end. An early error is thrown, and leaves no task behind. */
  async startAndWait<Result>(
    task: Task<Result, unknown>,
    work: Promise<Result>,
    ms = PATIENCE_MS,
  ): Promise<void> {
    this.start(task, work);
    await Promise.race([task.ended, setTimeout(ms, undefined, { ref: false })]);
    if (task.status !== "failed") return;
    this.forget(task.id);
    await work;
  }

  /** Newest first. */
  all<Each extends Task<unknown, unknown>>(kind: Kind<Each>): Each[] {
    return [...this.#byId.values()].filter((task): task is Each => task instanceof kind).reverse();
  }

  ownedBy<Each extends Task<unknown, unknown>>(actor: Actor, kind: Kind<Each>): Each[] {
    demand(actor, "instructor");
    return this.all(kind).filter(({ ownerId }) => ownerId === actor.id);
  }

  forget(id: string): void {
    this.#byId.get(id)?.stop();
    this.#byId.delete(id);
  }

  stopAll(): void {
    for (const task of this.#byId.values()) if (task.status === "running") task.stop();
  }
}

import pLimit, { type LimitFunction } from "p-limit";
import { Piscina } from "piscina";
import { shipped } from "../resources/paths.js";
import type { Message } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";
import type { Jobs, PoolOrder, Reply } from "./jobs.js";

export interface PoolOptions {
  readonly blobs: PoolOrder["blobs"];
  readonly workers: number;
  readonly timeoutMs: number;
  readonly heapMiB: number;
  readonly idleMs?: number;
}

const IDLE_MS = 5000;

/** Threads that run Jobs. They start on demand, end when idle, and are replaced when a job kills one. */
export class ThreadPool {
  readonly #options: PoolOptions;
  readonly #threads: Piscina<PoolOrder, Reply>;
  /** Jobs wait here, not in piscina, so that their clock starts only when a thread is free. */
  readonly #turn: LimitFunction;
  readonly #open = new AbortController();

  constructor(options: PoolOptions) {
    this.#options = options;
    this.#turn = pLimit(options.workers);
    this.#threads = new Piscina({
      filename: shipped("dist", "workers", "pool.js"),
      minThreads: 0,
      maxThreads: options.workers,
      idleTimeout: options.idleMs ?? IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: options.heapMiB },
      execArgv: [],
      atomics: "disabled",
      recordTiming: false,
    });
    // A thread that dies between jobs (of a module's stray timer, say) harms none, and is replaced.
    this.#threads.on("error", () => {});
  }

  /** `subject` is what a failure is blamed on. */
  run<Name extends keyof Jobs>(
    subject: Message,
    job: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return this.#turn(async () => {
      const reply = await this.#send(subject, { blobs: this.#options.blobs, job, args });
      if ("value" in reply) return reply.value as Awaited<ReturnType<Jobs[Name]>>;
      if ("reason" in reply) throw new Refusal(reply.code, reply.reason.key, reply.reason.values);
      throw new Refusal("unavailable", "package.job.threw", { subject, detail: reply.thrown });
    }) as Promise<Awaited<ReturnType<Jobs[Name]>>>;
  }

  async close(): Promise<void> {
    this.#open.abort();
    await this.#threads.destroy();
  }

  async #send(subject: Message, order: PoolOrder): Promise<Reply> {
    const { timeoutMs, heapMiB } = this.#options;
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      // Piscina would start new threads even after it has been destroyed.
      this.#open.signal.throwIfAborted();
      return await this.#threads.run(order, { signal });
    } catch (error) {
      if (this.#open.signal.aborted) throw new Refusal("unavailable", "package.job.interrupted", { subject });
      if (signal.aborted)
        throw new Refusal("unavailable", "package.job.hung", { subject, seconds: timeoutMs / 1000 });
      if ((error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY") {
        throw new Refusal("unavailable", "package.job.outOfMemory", { subject, mib: heapMiB });
      }
      throw new Refusal("unavailable", "package.job.threw", { subject, detail: String(error) });
    }
  }
}

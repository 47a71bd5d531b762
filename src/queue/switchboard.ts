import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Logger } from "pino";
import { notice, type WorkerNotice } from "./protocol.js";
import { ignore, removeKeys } from "./redis.js";

/** The server's end of Redis: a BullMQ queue to each worker, and one channel back from all. */
export class Switchboard {
  readonly #queues = new Map<string, Queue>();
  readonly #listener: Redis;
  #listening = false;
  #swept = false;

  constructor(
    private readonly redis: Redis,
    readonly prefix: string,
    log: Logger,
    onNotice: (notice: WorkerNotice) => void,
  ) {
    let complained = false;
    const listener = redis.duplicate({ autoResubscribe: false });
    const complain = (error: unknown): void => {
      if (!complained) log.warn({ err: error }, "Redis does not answer; workers get no jobs until it does");
      complained = true;
    };
    listener.on("error", complain);
    listener.on("close", () => {
      this.#listening = false;
    });
    listener.on("ready", () => {
      listener.subscribe(prefix).then(() => {
        this.#listening = true;
        complained = false;
      }, complain);
    });
    listener.on("message", (_channel, text) => {
      try {
        onNotice(notice.parse(JSON.parse(text)));
      } catch (error) {
        log.warn({ err: error }, "a message from Redis was dropped");
      }
    });
    this.#listener = listener;
    // The tickets of an earlier server are void. None is sent meanwhile, or it might be swept away with them.
    removeKeys(redis, prefix)
      .catch(ignore)
      .finally(() => {
        this.#swept = true;
      });
  }

  get connected(): boolean {
    return this.#listening && this.#swept && this.redis.status === "ready";
  }

  async send(workerId: string, ticket: string): Promise<void> {
    const options = { connection: this.redis, prefix: this.prefix, streams: { events: { maxLen: 10 } } };
    const queue = this.#queues.get(workerId) ?? new Queue(workerId, options).on("error", ignore);
    this.#queues.set(workerId, queue);
    await queue.add("ticket", ticket, { jobId: ticket, removeOnComplete: true, removeOnFail: true });
  }

  forget(workerId: string): void {
    this.#queues.get(workerId)?.close().catch(ignore);
    this.#queues.delete(workerId);
    removeKeys(this.redis, `${this.prefix}:${workerId}`).catch(ignore);
  }

  close(): void {
    this.#listener.disconnect();
    this.redis.disconnect();
  }
}

import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import { type Actor, isStaff } from "../rules/accounts/access.js";

export type Topic =
  | "jobs"
  | "leaderboard"
  | "problems"
  | "studies"
  | `submission:${number}`
  | `task:${string}`
  | `study:${number}`
  | `course:${number}`
  | `student:${number}`
  | `grades:${number}`
  | `contest:${number}`
  | `news:${number}`
  | `standings:${number}`;

const MOST_REMEMBERED = 5000;

/**
 * Says that something changed, never what. A listener reads again through an action,
 * so live updates obey the same visibility rules as pages.
 */
export class Events {
  readonly #emitter = new EventEmitter().setMaxListeners(0);
  readonly #now: () => number;
  /** A topic that is not remembered has not changed since then. */
  #forgottenAt: number;
  /** When each topic last changed, and when anything was last published privately to each user and to staff. */
  readonly #publishedAt = new LRUCache<string, number>({
    max: MOST_REMEMBERED,
    dispose: (at, _topic, reason): void => {
      if (reason === "evict") this.#forgottenAt = at;
    },
  });
  readonly #privatelyPublishedAt = new Map<number | "staff", number>();

  constructor(now: () => number) {
    this.#now = now;
    this.#forgottenAt = now();
  }

  /** Call it after the transaction has committed. */
  publish(...topics: Topic[]): void {
    for (const topic of topics) {
      this.#publishedAt.set(topic, this.#now());
      this.#emitter.emit(`topic ${topic}`);
    }
  }

  /** Like `publish`, for a change that only these users and staff may know of. */
  publishPrivately(userIds: readonly number[], ...topics: Topic[]): void {
    for (const key of [...userIds, "staff" as const]) this.#privatelyPublishedAt.set(key, this.#now());
    for (const topic of topics) this.#emitter.emit(`topic ${topic}`, userIds);
  }

  /** Lets a page that connects late learn that it may have missed something. */
  mayHaveChanged(topic: string, actor: Actor, since: number): boolean {
    const privatelyPublishedAt = actor && this.#privatelyPublishedAt.get(isStaff(actor) ? "staff" : actor.id);
    return Math.max(this.#publishedAt.peek(topic) ?? this.#forgottenAt, privatelyPublishedAt ?? 0) >= since;
  }

  /** The listener hears every change, with its users if it was published privately. Returns the function that unsubscribes. */
  subscribe(topic: string, listener: (audience?: readonly number[]) => void): () => void {
    this.#emitter.on(`topic ${topic}`, listener);
    return (): void => void this.#emitter.off(`topic ${topic}`, listener);
  }
}

import { EventEmitter } from "node:events";

export type Topic =
  | "jobs"
  | "leaderboard"
  | "problems"
  | `submission:${number}`
  | `task:${string}`
  | `contest:${number}`
  | `standings:${number}`;

/**
 * Says that something changed, never what. A listener reads again through an action,
 * so live updates obey the same visibility rules as pages.
 */
export class Events {
  readonly #emitter = new EventEmitter().setMaxListeners(0);
  #count = 0;

  /** Lets a page that connects late learn that it may have missed something. */
  get count(): number {
    return this.#count;
  }

  /** Call it after the transaction has committed. */
  publish(...topics: Topic[]): void {
    this.#count++;
    for (const topic of topics) this.#emitter.emit(`topic ${topic}`);
  }

  /** Returns the function that unsubscribes. */
  subscribe(topic: string, listener: () => void): () => void {
    this.#emitter.on(`topic ${topic}`, listener);
    return (): void => void this.#emitter.off(`topic ${topic}`, listener);
  }
}

import pLimit, { type LimitFunction } from "p-limit";
import { MINUTE_MS } from "../../rules/durations.js";
import { Refusal, TooSoon } from "../../rules/refusal.js";

/** Lets trials in: one at a time for each user, not too often, and only so many at once. */
export class TrialGate {
  readonly #turn: LimitFunction;
  readonly #busy = new Set<number>();
  /** When each user's trials of the last minute began. */
  readonly #starts = new Map<number, number[]>();

  constructor(atOnce: number) {
    this.#turn = pLimit(atOnce);
  }

  /** A `perMinute` of 0 is no limit. */
  async pass<Value>(
    userId: number,
    now: number,
    perMinute: number,
    work: () => Promise<Value>,
  ): Promise<Value> {
    if (this.#busy.has(userId)) throw new Refusal("conflict", "program.run.underWay");
    if (perMinute > 0) {
      const recent = (this.#starts.get(userId) ?? []).filter((start) => start + MINUTE_MS > now);
      const oldest = recent.at(-perMinute);
      if (oldest !== undefined)
        throw new TooSoon("program.run.tooFrequent", Math.ceil((oldest + MINUTE_MS - now) / 1000));
      this.#starts.set(userId, [...recent, now]);
    }
    this.#busy.add(userId);
    try {
      return await this.#turn(work);
    } finally {
      this.#busy.delete(userId);
    }
  }
}

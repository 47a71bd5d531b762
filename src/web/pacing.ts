const LEAST_GAP_MS = 150;
/** Each event costs a request, so changes that never let up cost about 200 a second, whatever the crowd. */
const GAP_PER_LISTENER_MS = 5;
/** How many events a page may have ahead of that rate. */
const BURST = 12;

/** Spaces one page's events: a change after a lull goes at once, and the gap doubles while changes keep coming. */
export class Pacing {
  #gapMs = LEAST_GAP_MS;
  #sentAt = -Infinity;
  #paidUpAt = -Infinity;

  /** How long to hold a change back. `chance`, from 0 to 1, keeps a crowd from asking all at once. */
  delay(now: number, listeners: number, chance: number): number {
    const longestMs = listeners * GAP_PER_LISTENER_MS;
    const owedMs = Math.min(longestMs, this.#paidUpAt - BURST * longestMs - now);
    const waitMs = Math.max(0, this.#sentAt + this.#gapMs - now, owedMs);
    this.#paidUpAt = Math.max(this.#paidUpAt, now) + longestMs;
    const grownMs = Math.min(2 * this.#gapMs, longestMs) * (1 - chance / 4);
    this.#gapMs = waitMs === 0 ? LEAST_GAP_MS : Math.max(LEAST_GAP_MS, grownMs);
    this.#sentAt = now + waitMs;
    return waitMs;
  }
}

const LEAST_GAP_MS = 150;
/** Each event costs a request, so changes that never let up cost about 250 a second, whatever the crowd. */
const GAP_PER_LISTENER_MS = 4;

/** Spaces one page's events: a change after a lull goes at once, and the gap doubles while changes keep coming. */
export class Pacing {
  #gapMs = LEAST_GAP_MS;
  #sentAt = -Infinity;

  /** How long to hold a change back. `chance`, from 0 to 1, keeps a crowd from asking all at once. */
  delay(now: number, listeners: number, chance: number): number {
    const waitMs = Math.max(0, this.#sentAt + this.#gapMs - now);
    const longestMs = listeners * GAP_PER_LISTENER_MS;
    const grownMs = Math.min(2 * this.#gapMs, longestMs) * (1 - chance / 4);
    this.#gapMs = waitMs === 0 ? LEAST_GAP_MS : Math.max(LEAST_GAP_MS, grownMs);
    this.#sentAt = now + waitMs;
    return waitMs;
  }
}

/** Few enough that other requests get their turn between batches. */
const BATCH = 12;

/** How long to wait between batches, by what else the site has to do. */
const GAP_MS = {
  /** About as long as a batch takes to answer, so that a rush is noticed before the whole crowd has been told. */
  free: 5,
  judging: 500,
  rush: 2000,
};

export type Pressure = keyof typeof GAP_MS;

/**
 * Tells a crowd of pages about a change, a batch at a time and in turn, since each one that is told makes a
 * request. Under pressure they get only a trickle, which leaves the processor to submissions and judging.
 */
export class Pacing {
  readonly #waiting = new Set<() => void>();
  #timer?: NodeJS.Timeout;

  constructor(private readonly pressure: () => Pressure) {}

  add(tell: () => void): void {
    this.#waiting.add(tell);
    if (!this.#timer) this.#tellBatch();
  }

  has(tell: () => void): boolean {
    return this.#waiting.has(tell);
  }

  remove(tell: () => void): void {
    this.#waiting.delete(tell);
  }

  #tellBatch(): void {
    const batch = [...this.#waiting].slice(0, BATCH);
    for (const tell of batch) {
      this.#waiting.delete(tell);
      tell();
    }
    const gapMs = GAP_MS[batch.length === BATCH ? this.pressure() : "free"];
    this.#timer = batch.length > 0 ? setTimeout(() => this.#tellBatch(), gapMs).unref() : undefined;
  }
}

/**
 * Work that has been claimed. It keeps its own lease and stores its own outcome, unless `signal` aborts.
 * Once it calls `stepAside`, it goes on without holding up the next in line.
 */
export type ClaimedWork = (signal: AbortSignal, stepAside: () => void) => Promise<void>;

/** Beyond so many, work that has stepped aside holds a slot after all. */
const MOST_ASIDE = 6;

/** Runs claimed work, a fixed number at a time. */
export class Slots {
  readonly #stopping = new AbortController();
  readonly #running = new Set<Promise<unknown>>();
  readonly #aside = new Set<ClaimedWork>();
  #taking = true;

  constructor(
    private readonly count: number,
    private readonly claim: () => ClaimedWork | undefined,
    private readonly onFree: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  get idle(): boolean {
    return this.#running.size === 0;
  }

  /** Call it whenever there may be new work or a free slot. */
  fill(): void {
    const { signal } = this.#stopping;
    try {
      while (this.#taking && this.#running.size < this.count + Math.min(this.#aside.size, MOST_ASIDE)) {
        const work = this.claim();
        if (!work) return;
        const stepAside = (): void => {
          this.#aside.add(work);
          this.onFree();
        };
        const running = work(signal, stepAside)
          .catch((error: unknown) => signal.aborted || this.onError(error))
          .finally(() => {
            this.#running.delete(running);
            this.#aside.delete(work);
            // Not at once: a long line of jobs that wait for nothing would keep every request out.
            setImmediate(this.onFree);
          });
        this.#running.add(running);
      }
    } catch (error) {
      this.onError(error);
    }
  }

  /** Takes no more work, and settles when what is running has ended. */
  async drain(): Promise<void> {
    this.#taking = false;
    await Promise.all(this.#running);
  }

  /** Takes no more work, and aborts what is running without waiting for it. */
  stop(): void {
    this.#taking = false;
    this.#stopping.abort();
  }
}

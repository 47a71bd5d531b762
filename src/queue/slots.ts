/** Work that has been claimed. It keeps its own lease and stores its own outcome, unless `signal` aborts. */
export type ClaimedWork = (signal: AbortSignal) => Promise<void>;

/** Runs claimed work, a fixed number at a time. */
export class Slots {
  readonly #stopping = new AbortController();
  #running = 0;

  constructor(
    private readonly count: number,
    private readonly claim: () => ClaimedWork | undefined,
    private readonly onFree: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Call it whenever there may be new work or a free slot. */
  fill(): void {
    const { signal } = this.#stopping;
    try {
      while (!signal.aborted && this.#running < this.count) {
        const work = this.claim();
        if (!work) return;
        this.#running++;
        void work(signal)
          .catch(this.onError)
          .finally(() => {
            this.#running--;
            // Not at once: a long line of jobs that wait for nothing would keep every request out.
            setImmediate(this.onFree);
          });
      }
    } catch (error) {
      this.onError(error);
    }
  }

  /** Takes no more work, and aborts what is running without waiting for it. */
  stop(): void {
    this.#stopping.abort();
  }
}

/** Work that has been claimed. It keeps its own lease and stores its own outcome. */
export type ClaimedWork = () => Promise<void>;

/** Runs claimed work, a fixed number at a time. */
export class Slots {
  readonly #running = new Set<Promise<void>>();
  #stopped = false;

  constructor(
    private readonly count: number,
    private readonly claim: () => ClaimedWork | undefined,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Call it whenever there may be new work. */
  fill(): void {
    try {
      while (!this.#stopped && this.#running.size < this.count) {
        const work = this.claim();
        if (!work) return;
        const running: Promise<void> = work()
          .catch(this.onError)
          .finally(() => {
            this.#running.delete(running);
            this.fill();
          });
        this.#running.add(running);
      }
    } catch (error) {
      this.onError(error);
    }
  }

  /** Takes no more work, and waits for what is running. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.#running);
  }
}

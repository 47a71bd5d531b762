const TRUSTED_MS = 5 * 60_000;
const RETRY_MS = 5000;
const LEAST_JUMP_MS = 1000;

/** The server's time, carried forward on the browser's steady clock, which nobody can set. */
export class ServerClock {
  #offset: number | undefined;
  #wallOffset = 0;
  #askAt = 0;

  /** Undefined until the server has first answered. */
  now(): number | undefined {
    const steady = performance.now();
    // The steady clock may stand still while a laptop sleeps; the wall clock then jumps ahead of it.
    const jumped = Math.abs(Date.now() - steady - this.#wallOffset) > LEAST_JUMP_MS;
    this.#wallOffset = Date.now() - steady;
    if (jumped || steady >= this.#askAt) void this.#ask();
    return this.#offset === undefined ? undefined : steady + this.#offset;
  }

  async #ask(): Promise<void> {
    const sentAt = performance.now();
    this.#askAt = sentAt + RETRY_MS;
    try {
      const response = await fetch("/api/v1/time", { cache: "no-store" });
      if (!response.ok) return;
      const { now }: { now: string } = await response.json();
      const roundTripMs = performance.now() - sentAt;
      this.#offset = Date.parse(now) - sentAt - roundTripMs / 2;
      // A slow answer is a rough one, so it is soon asked for again.
      if (roundTripMs < LEAST_JUMP_MS) this.#askAt = sentAt + TRUSTED_MS;
    } catch {
      // Offline, as just after waking: the next request is already set.
    }
  }
}

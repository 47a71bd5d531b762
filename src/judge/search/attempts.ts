import type { Example } from "../../kit/explore.js";
import type { Counterexample } from "../../rules/help.js";
import type { Probe } from "./probe.js";

export interface Bounds {
  /** A `performance.now()` time, after which no run starts. */
  readonly deadline: number;
  readonly slots: number;
  /** Whether an example may be shown. */
  readonly allowed?: (example: Example) => boolean | Promise<boolean>;
  readonly signal?: AbortSignal;
}

export interface Attempt<Tried extends Example> {
  readonly example: Tried;
  /** Unset if the program passed, or if the example may not be shown. */
  readonly failure?: Counterexample;
}

/** Throws once the work is called off. */
export function hasTime({ deadline, signal }: Bounds): boolean {
  signal?.throwIfAborted();
  return performance.now() < deadline;
}

export function isWrongOrCrashed({ verdict }: Counterexample): boolean {
  return verdict === "WA" || verdict === "RE";
}

/**
 * Runs several examples at once but reports them in their order, so the first failure is the same on
 * any machine. No run outlives the loop that reads this.
 */
export async function* attempts<Tried extends Example>(
  examples: AsyncIterable<Tried>,
  probe: (example: Tried) => ReturnType<Probe>,
  bounds: Bounds,
): AsyncGenerator<Attempt<Tried>> {
  async function attempt(example: Tried): Promise<Attempt<Tried>> {
    const failure = await probe(example);
    return failure && ((await bounds.allowed?.(example)) ?? true) ? { example, failure } : { example };
  }

  const running: Promise<Attempt<Tried>>[] = [];
  try {
    for await (const example of examples) {
      if (!hasTime(bounds)) break;
      const run = attempt(example);
      // Its error is thrown when its turn comes.
      run.catch(() => {});
      running.push(run);
      if (running.length >= bounds.slots) yield* running.splice(0, 1);
    }
    yield* running;
  } finally {
    await Promise.allSettled(running);
  }
}

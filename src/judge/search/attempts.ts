import type { Example } from "../../kit/explore.js";
import type { Counterexample } from "../../rules/judging/help.js";
import type { Budget } from "./budget.js";
import type { Probe } from "./probe.js";

export interface Bounds {
  readonly budget: Budget;
  readonly slots: number;
  /** Whether an example may be shown. */
  readonly allowed?: (example: Example) => boolean | Promise<boolean>;
  readonly signal?: AbortSignal;
}

export interface TestedExample<Tried extends Example> {
  readonly example: Tried;
  /** Unset if the program passed, or if the example may not be shown. */
  readonly failure?: Counterexample;
  /** The program failed, on an example that may not be shown. */
  readonly barred?: boolean;
}

/** Throws once the work is called off. */
export function mayGoOn({ budget, signal }: Bounds): boolean {
  signal?.throwIfAborted();
  return budget.allowsMore();
}

export function isWrongOrCrashed({ verdict }: Counterexample): boolean {
  return verdict === "WA" || verdict === "RE";
}

/**
 * Runs several examples at once, but reports and pays for them in their order, so a search takes the same
 * course with any number of slots. It reads ahead, so `examples` must not depend on what it reports.
 * No run outlives the loop that reads this.
 */
export async function* attempts<Tried extends Example>(
  examples: Iterable<Tried> | AsyncIterable<Tried>,
  probe: (example: Tried) => ReturnType<Probe>,
  bounds: Bounds,
): AsyncGenerator<TestedExample<Tried>> {
  const running: Promise<TestedExample<Tried>>[] = [];

  async function attempt(example: Tried): Promise<TestedExample<Tried>> {
    const failure = await probe(example);
    if (!failure) return { example };
    return ((await bounds.allowed?.(example)) ?? true) ? { example, failure } : { example, barred: true };
  }

  async function* reportAllBut(kept: number): AsyncGenerator<TestedExample<Tried>> {
    while (running.length > kept && mayGoOn(bounds)) {
      const oldest = await running.shift();
      if (!oldest) return;
      bounds.budget.payForRun(oldest.example);
      yield oldest;
    }
  }

  try {
    for await (const example of examples) {
      if (!mayGoOn(bounds)) break;
      const run = attempt(example);
      // Its error is thrown when its turn comes.
      run.catch(() => {});
      running.push(run);
      yield* reportAllBut(bounds.slots - 1);
    }
    yield* reportAllBut(0);
  } finally {
    await Promise.allSettled(running);
  }
}

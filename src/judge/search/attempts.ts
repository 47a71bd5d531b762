import type { Counterexample } from "../../rules/judging/help.js";
import type { Budget } from "./budget.js";
import type { LazyProbe, Proposal } from "./proposal.js";

const FORESEEN = 64;

export interface Bounds {
  readonly budget: Budget;
  readonly slots: number;
  /** Whether an example may be shown. */
  readonly allowed?: (example: Proposal) => boolean | Promise<boolean>;
  /** Whether a program may be blamed for a failure. It is asked in the examples' order. */
  readonly vet?: (failure: Counterexample, atAnySize?: boolean) => Promise<boolean>;
  /** Is told of examples that are about to be tried, where many cost little more than one. */
  readonly foresee?: (examples: readonly Proposal[]) => Promise<void>;
  readonly signal?: AbortSignal;
}

export interface TestedExample<Tried extends Proposal> {
  readonly example: Tried;
  /** Unset if the program passed, or if the example may not be shown. */
  readonly failure?: Counterexample;
  /** The program failed, on an example that may not be shown. */
  readonly barred?: boolean;
  /** The program failed, on an example that may be illegal. */
  readonly vetoed?: boolean;
}

/** Throws once the work is called off. */
export function mayGoOn({ budget, signal }: Bounds): boolean {
  signal?.throwIfAborted();
  return budget.allowsMore();
}

/** Whether a failing input of any size is no secret, and is legal by every check that the problem has. */
export async function mayShow(failure: Counterexample, { allowed, vet }: Bounds): Promise<boolean> {
  return ((await allowed?.(failure)) ?? true) && ((await vet?.(failure, true)) ?? true);
}

export function isWrongOrCrashed({ verdict }: Counterexample): boolean {
  return verdict === "WA" || verdict === "RE";
}

/**
 * Runs several examples at once, but reports and pays for them in their order, so a search takes the same
 * course with any number of slots. It reads ahead, so `examples` must not depend on what it reports.
 * No run outlives the loop that reads this.
 */
export async function* attempts<Tried extends Proposal>(
  examples: Iterable<Tried> | AsyncIterable<Tried>,
  probe: (example: Tried) => ReturnType<LazyProbe>,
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
      const { example, failure } = oldest;
      bounds.budget.payForRun(example);
      const vetoed = failure && bounds.vet && !(await bounds.vet(failure));
      yield vetoed ? { example, vetoed } : oldest;
    }
  }

  try {
    let index = 0;
    for await (const example of examples) {
      if (!mayGoOn(bounds)) break;
      if (Array.isArray(examples) && index % FORESEEN === 0)
        await bounds.foresee?.(examples.slice(index, index + FORESEEN));
      index++;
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

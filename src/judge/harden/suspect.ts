import { digestOf } from "../../blobs/blobs.js";
import type { Example } from "../../kit/explore.js";
import type { Counterexample } from "../../rules/judging/help.js";
import { attempts, type Bounds } from "../search/attempts.js";
import type { Probe } from "../search/probe.js";

/** How often a failure must repeat. A run that is too slow costs more, and is not down to chance. */
const REPEATS = 4;
const SLOW_REPEATS = 1;
/** After this many failures that did not repeat, a program is given up. */
const MOST_FLUKES = 3;

/** Gives the failure only if it happens every time. */
export async function confirmed(probe: Probe, failure: Counterexample): Promise<Counterexample | undefined> {
  const example = { input: failure.input, answer: failure.expected };
  for (let left = failure.verdict === "TLE" ? SLOW_REPEATS : REPEATS; left > 0; left--) {
    if (!(await probe(example))) return undefined;
  }
  return failure;
}

/** What the search has learnt of one program. */
export class Suspect {
  readonly #seen = new Set<string>();
  #flukes = 0;
  failure?: Counterexample;
  /** How many different inputs it was run on. */
  tried = 0;

  /** It has failed, but on no input every time. */
  get unsteady(): boolean {
    return !this.failure && this.#flukes > 0;
  }

  get settled(): boolean {
    return this.failure !== undefined || this.#flukes >= MOST_FLUKES;
  }

  /** Runs it on examples until it is settled, or they or the budget run out. */
  async search(probe: Probe, examples: AsyncIterable<Example>, bounds: Bounds): Promise<void> {
    for await (const { failure } of attempts(this.#unseen(examples), probe, bounds)) {
      this.tried++;
      if (!failure) continue;
      this.failure = await confirmed(probe, failure);
      if (!this.failure) this.#flukes++;
      if (this.settled) return;
    }
  }

  async *#unseen(examples: AsyncIterable<Example>): AsyncGenerator<Example> {
    for await (const example of examples) {
      const digest = digestOf(example.input);
      if (this.#seen.has(digest)) continue;
      this.#seen.add(digest);
      yield example;
    }
  }
}

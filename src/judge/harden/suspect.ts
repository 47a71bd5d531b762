import { digestOf } from "../../blobs/blobs.js";
import type { Example } from "../../kit/explore.js";
import type { Counterexample } from "../../rules/help.js";
import { allEnded } from "../all-ended.js";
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
  get tried(): number {
    return this.#seen.size;
  }

  /** It has failed, but on no input every time. */
  get unsteady(): boolean {
    return !this.failure && this.#flukes > 0;
  }

  get settled(): boolean {
    return this.failure !== undefined || this.#flukes >= MOST_FLUKES;
  }

  /** Runs it on examples until it is settled, they run out or the deadline passes. */
  async search(
    probe: Probe,
    examples: AsyncIterable<Example>,
    slots: number,
    deadline: number,
  ): Promise<void> {
    let taken = 0;
    let failedAt = Number.POSITIVE_INFINITY;
    // The takers share one generator, so the first to leave its loop ends it for all.
    const take = async (): Promise<void> => {
      for await (const example of examples) {
        if (this.settled || performance.now() > deadline) return;
        const digest = digestOf(example.input);
        if (this.#seen.has(digest)) continue;
        this.#seen.add(digest);
        const place = taken++;
        const failure = await probe(example);
        if (!failure || place > failedAt) continue;
        if (!(await confirmed(probe, failure))) this.#flukes++;
        else if (place < failedAt) {
          // The earliest wins, not the quickest, so that a seed gives the same failure again.
          failedAt = place;
          this.failure = failure;
        }
      }
    };
    await allEnded(Array.from({ length: slots }, take));
  }
}

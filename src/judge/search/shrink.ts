import { digestOf } from "../../blobs/blobs.js";
import { bulkOf } from "../../kit/bulk.js";
import { type Counterexample, SMALL_BYTES } from "../../rules/judging/help.js";
import { attempts, type Bounds, isWrongOrCrashed, mayGoOn } from "./attempts.js";
import type { LazyProbe } from "./proposal.js";
import { FIRST_BATCH, type Reference, type Steps } from "./reference.js";

/** Batches double, since the module has to pass over all the earlier steps again for each. */
const LARGEST_BATCH = 1024;
/** Once an input is down to this share of its length, the bold steps are worth trying again. */
const FRESH_START = 0.6;
/** No input with more numbers is shown on a page. */
export const MOST_NUMBERS = 300;
/** Such an input is given up if so many steps, or so much work, do not bring it down to this share: its fault probably needs its size. */
const PROGRESS = { steps: 100, workMs: 800, leastSteps: 30, share: 0.9 };

/** An input's count of numbers or, if its words are long, as many as would fill the same share of a page. */
export function heftOf(input: string): number {
  return Math.max(bulkOf(input).numbers, (MOST_NUMBERS * input.length) / SMALL_BYTES);
}

/** Follows the problem's own steps for as long as the program still fails and the budget lasts. */
export async function shrinkFailure(
  probe: LazyProbe,
  failure: Counterexample,
  reference: Reference,
  bounds: Bounds,
): Promise<Counterexample> {
  const useless = new Set<string>();
  const { steps, workMs, leastSteps } = PROGRESS;
  const patience = Math.max(leastSteps, Math.min(steps, bounds.budget.runsFor(workMs)));
  let heft = heftOf(failure.input);
  let idleSteps = 0;
  const isStuck = (): boolean => heft > MOST_NUMBERS && idleSteps >= patience;

  async function* batches(input: string, from: number): AsyncGenerator<Steps["examples"]> {
    let count = FIRST_BATCH;
    for (let next: number | undefined = from; next !== undefined && mayGoOn(bounds); ) {
      const batch: Steps | undefined = await reference.smaller(input, next, count);
      if (!batch) return;
      yield batch.examples.filter((example) => !useless.has(digestOf(example.input)));
      next = batch.next;
      count = Math.min(2 * count, LARGEST_BATCH);
    }
  }

  async function improve(input: string, from: number): Promise<[Counterexample, step: number] | undefined> {
    for await (const batch of batches(input, from)) {
      for await (const { example, failure: found } of attempts(batch, probe, bounds)) {
        idleSteps++;
        if (found && (isWrongOrCrashed(found) || found.verdict === failure.verdict))
          return [found, example.step];
        useless.add(digestOf(example.input));
        if (isStuck()) return undefined;
      }
    }
    return undefined;
  }

  let [best, from, lengthAtStart] = [failure, 0, failure.input.length];
  while (mayGoOn(bounds) && !isStuck()) {
    if (from === 0) lengthAtStart = best.input.length;
    const better = await improve(best.input, from);
    if (!better && from === 0) break;
    // The steps before the one that worked have just failed, so they wait for the next round.
    [best, from] = better ?? [best, 0];
    const left = heftOf(best.input);
    if (left <= Math.max(MOST_NUMBERS, PROGRESS.share * heft)) [heft, idleSteps] = [left, 0];
    if (best.input.length <= FRESH_START * lengthAtStart) from = 0;
  }
  return best;
}

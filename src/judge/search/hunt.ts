import { type Bulk, bulkOf, isSmaller } from "../../kit/bulk.js";
import type { Counterexample } from "../../rules/help.js";
import type { ModuleInfo, TestCase } from "../../rules/problem.js";
import type { Verdict } from "../../rules/verdict.js";
import type { Consultant } from "../tools.js";
import { attempts, type Bounds, hasTime } from "./attempts.js";
import type { Probe } from "./probe.js";
import { canShrink, shrinkFailure } from "./shrink.js";
import { storedExamples } from "./stored.js";
import { type Generated, sweep } from "./sweep.js";
import type { Trials } from "./trials.js";

const FEW_CHARACTERS = 100;
const TINY_NUMBERS = 15;
const READABLE_NUMBERS = 40;
/** With a readable failure in hand, a better one gets this many more runs, within this share of the time left. */
const FURTHER_RUNS = 600;
const FURTHER_SHARE = 0.2;
/** Where nothing shrinks, each better failure earns this many more runs, on inputs of no greater size. */
const FURTHER_RUNS_UNSHRUNK = 40;
/** The share of the time left that one starting point may take. */
const SHARE_PER_START = 0.4;

interface Find {
  readonly failure: Counterexample;
  readonly bulk: Bulk;
  /** It is a stored test, or was shrunk from one. */
  readonly stored: boolean;
}

/** Shrinks each failure that it meets, and keeps the best. */
export class Hunt {
  best?: Find;
  readonly #trials: Trials;
  readonly #module?: ModuleInfo;
  readonly #workshop: Consultant;
  readonly #bounds: Bounds;
  readonly #wanted?: Verdict;
  #enough?: { readonly runs: number; readonly time: number };

  constructor(
    trials: Trials,
    module: ModuleInfo | undefined,
    workshop: Consultant,
    bounds: Bounds,
    wanted?: Verdict,
  ) {
    this.#trials = trials;
    this.#module = module;
    this.#workshop = workshop;
    this.#bounds = bounds;
    this.#wanted = wanted;
  }

  get hasReadable(): boolean {
    return this.best !== undefined && this.best.bulk.numbers <= READABLE_NUMBERS;
  }

  async tryTests(tests: readonly TestCase[], probe: Probe): Promise<void> {
    const examples = storedExamples(tests, this.#workshop.blobs);
    for await (const { failure } of attempts(examples, probe, this.#bounds)) {
      if (failure) await this.#follow(failure, true);
      // Where nothing shrinks, the tests still to come are only longer.
      if (canShrink(this.#module) ? this.#isSatisfied() : failure) return;
    }
  }

  async tryGenerators(module: ModuleInfo, deadline: number): Promise<void> {
    const bounds = { ...this.#bounds, deadline };
    const examples = sweep(module, this.#workshop, () => hasTime(bounds) && !this.#isSatisfied());
    // A short input at the largest size may hold huge numbers, and rightly take long.
    const probe = (example: Generated): ReturnType<Probe> =>
      example.recipe.size === module.size.max && example.input.length <= FEW_CHARACTERS
        ? this.#trials.patient(example)
        : this.#trials.quick(example);
    for await (const { example, failure } of attempts(examples, probe, bounds)) {
      if (this.#trials.wasStopped(example)) example.avoid();
      if (failure && !canShrink(module)) example.goNoLarger();
      if (failure) await this.#follow(failure, false);
      if (this.#isSatisfied()) return;
    }
  }

  /** Goes on with the best find, in case its share of the time ran out. A tiny one is not worth a long wait. */
  async polish(): Promise<void> {
    if (!this.best) return;
    const { failure, stored, bulk } = this.best;
    await this.#shrink(failure, stored, this.#after(bulk.numbers <= TINY_NUMBERS ? FURTHER_SHARE : 1));
  }

  #isSatisfied(): boolean {
    if (!this.best || !this.#enough) return false;
    const isTiny = this.best.bulk.numbers <= TINY_NUMBERS && this.#isWanted(this.best.failure);
    if (isTiny && canShrink(this.#module)) return true;
    return this.#trials.count >= this.#enough.runs || performance.now() >= this.#enough.time;
  }

  #isWanted({ verdict }: Counterexample): boolean {
    return this.#wanted === undefined || verdict === this.#wanted;
  }

  #after(share: number): number {
    return performance.now() + share * (this.#bounds.deadline - performance.now());
  }

  async #follow(failure: Counterexample, stored: boolean): Promise<void> {
    if (!canShrink(this.#module)) {
      // A failed sample says nothing of how soon a generator will find a failure.
      if (this.#offer(failure, stored) === this.best && (!stored || this.hasReadable))
        this.#enough = {
          runs: this.#trials.count + FURTHER_RUNS_UNSHRUNK,
          time: this.#after(SHARE_PER_START),
        };
      return;
    }
    await this.#shrink(
      failure,
      stored,
      Math.min(this.#after(SHARE_PER_START), this.#enough?.time ?? Infinity),
    );
    if (!this.hasReadable) return;
    this.#enough ??= { runs: this.#trials.count + FURTHER_RUNS, time: this.#after(FURTHER_SHARE) };
  }

  /** First keeps to the wanted kind of failure, then takes either if that leaves too much to read. */
  async #shrink(start: Counterexample, stored: boolean, deadline: number): Promise<void> {
    this.#offer(start, stored);
    if (!canShrink(this.#module)) return;
    const { quick } = this.#trials;
    const sameKind: Probe = async (example) => {
      const failure = await quick(example);
      return failure?.verdict === start.verdict ? failure : undefined;
    };
    const bounds = { ...this.#bounds, deadline };
    let failure = start;
    for (const probe of start.verdict === this.#wanted ? [sameKind, quick] : [quick]) {
      failure = await shrinkFailure(probe, failure, this.#module, this.#workshop, bounds);
      if (this.#offer(failure, stored).bulk.numbers <= READABLE_NUMBERS) return;
    }
  }

  #offer(failure: Counterexample, stored: boolean): Find {
    const find = { failure, stored, bulk: bulkOf(failure.input) };
    if (!this.best || this.#beats(find, this.best)) this.best = find;
    return find;
  }

  #beats(one: Find, other: Find): boolean {
    const [ideal, otherIdeal] = [one, other].map(
      ({ failure, bulk }) => bulk.numbers <= READABLE_NUMBERS && this.#isWanted(failure),
    );
    return ideal === otherIdeal ? isSmaller(one.bulk, other.bulk) : ideal === true;
  }
}

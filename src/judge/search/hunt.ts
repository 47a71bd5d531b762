import { type Bulk, bulkOf, isSmaller } from "../../kit/bulk.js";
import type { Example } from "../../kit/explore.js";
import { type Counterexample, SMALL_BYTES } from "../../rules/judging/help.js";
import type { Verdict } from "../../rules/judging/verdict.js";
import type { ModuleInfo, TestCase } from "../../rules/problems/problem.js";
import type { Consultant } from "../tools.js";
import { attempts, type Bounds, mayGoOn, type TestedExample } from "./attempts.js";
import type { Budget } from "./budget.js";
import type { InputTester } from "./input-tester.js";
import type { Probe } from "./probe.js";
import { canShrink, shrinkFailure } from "./shrink.js";
import { storedExamples } from "./stored.js";
import { type GeneratedExample, sweep } from "./sweep.js";

const FEW_CHARACTERS = 100;
const TINY_NUMBERS = 15;
const READABLE_NUMBERS = 40;
/** With a readable failure in hand, a better one gets this many more runs, within this share of the budget left. */
const FURTHER_RUNS = 600;
const FURTHER_SHARE = 0.2;
/** Where nothing shrinks, each better failure earns this many more runs, on inputs of no greater size. */
const FURTHER_RUNS_UNSHRUNK = 40;
/** The share of the budget left that one starting point may take. */
const SHARE_PER_START = 0.4;
/** Whether a run near its limit is stopped is partly chance, so the first few stops do not steer the search. */
const STOPS_IGNORED = 3;

interface Find {
  readonly failure: Counterexample;
  readonly bulk: Bulk;
  /** It is a stored test, or was shrunk from one. */
  readonly stored: boolean;
}

/** Shrinks each failure that it meets, and keeps the best. */
export class Hunt {
  best?: Find;
  /** How many small inputs the program got right, besides those met while shrinking. */
  smallPassed = 0;
  /** The length of the shortest input that it failed and that may not be shown. */
  shortestBarred = Infinity;
  #stops = 0;
  #enough?: { readonly runs: number; readonly budget: Budget };

  constructor(
    private readonly tester: InputTester,
    private readonly module: ModuleInfo | undefined,
    private readonly pool: Consultant,
    private readonly bounds: Bounds,
    private readonly wanted?: Verdict,
  ) {}

  get hasReadable(): boolean {
    return this.best !== undefined && this.best.bulk.numbers <= READABLE_NUMBERS;
  }

  async tryTests(tests: readonly TestCase[], probe: Probe): Promise<void> {
    const examples = storedExamples(tests, this.pool.blobs);
    for await (const attempt of attempts(examples, probe, this.bounds)) {
      const { failure } = this.#note(attempt);
      if (failure) await this.#follow(failure, true);
      // Where nothing shrinks, the tests still to come are only longer.
      if (canShrink(this.module) ? this.#isSatisfied() : failure) return;
    }
  }

  async tryGenerators(module: ModuleInfo, budget: Budget): Promise<void> {
    const bounds = { ...this.bounds, budget };
    // A short input at the largest size may hold huge numbers, and rightly take long.
    const probe = (example: GeneratedExample): ReturnType<Probe> =>
      example.recipe.size === module.size.max && example.input.length <= FEW_CHARACTERS
        ? this.tester.patient(example)
        : this.tester.quick(example);
    if (this.#isSatisfied()) return;
    for await (const batch of sweep(module, this.pool, budget)) {
      for await (const attempt of attempts(batch, probe, bounds)) {
        const { example, failure } = this.#note(attempt);
        if (this.tester.wasStopped(example) && ++this.#stops > STOPS_IGNORED) example.avoid();
        if (failure && !canShrink(module)) example.goNoLarger();
        if (failure) await this.#follow(failure, false);
        if (this.#isSatisfied()) return;
      }
      if (!mayGoOn(bounds) || this.#isSatisfied()) return;
    }
  }

  /** Goes on with the best find, in case its share of the budget ran out. A tiny one is not worth a long wait. */
  async polish(): Promise<void> {
    if (!this.best) return;
    const { failure, stored, bulk } = this.best;
    await this.#shrink(
      failure,
      stored,
      this.bounds.budget.share(bulk.numbers <= TINY_NUMBERS ? FURTHER_SHARE : 1),
    );
  }

  #note<Tried extends Example>(attempt: TestedExample<Tried>): TestedExample<Tried> {
    const { example, failure, barred } = attempt;
    if (barred) this.shortestBarred = Math.min(this.shortestBarred, example.input.length);
    else if (!failure && example.input.length <= SMALL_BYTES && !this.tester.wasStopped(example))
      this.smallPassed++;
    return attempt;
  }

  #isSatisfied(): boolean {
    if (!this.best || !this.#enough) return false;
    const isTiny = this.best.bulk.numbers <= TINY_NUMBERS && this.#isWanted(this.best.failure);
    if (isTiny && canShrink(this.module)) return true;
    const { runs, budget } = this.#enough;
    return budget.tried >= runs || !budget.allowsMore();
  }

  #isWanted({ verdict }: Counterexample): boolean {
    return this.wanted === undefined || verdict === this.wanted;
  }

  async #follow(failure: Counterexample, stored: boolean): Promise<void> {
    const { budget } = this.bounds;
    if (!canShrink(this.module)) {
      // A failed sample says nothing of how soon a generator will find a failure.
      if (this.#offer(failure, stored) === this.best && (!stored || this.hasReadable))
        this.#enough = { runs: budget.tried + FURTHER_RUNS_UNSHRUNK, budget: budget.share(SHARE_PER_START) };
      return;
    }
    await this.#shrink(failure, stored, this.#enough?.budget ?? budget.share(SHARE_PER_START));
    if (!this.hasReadable) return;
    this.#enough ??= { runs: budget.tried + FURTHER_RUNS, budget: budget.share(FURTHER_SHARE) };
  }

  /** First keeps to the wanted kind of failure, then takes either if that leaves too much to read. */
  async #shrink(start: Counterexample, stored: boolean, budget: Budget): Promise<void> {
    this.#offer(start, stored);
    if (!canShrink(this.module)) return;
    const { quick } = this.tester;
    const sameKind: Probe = async (example) => {
      const failure = await quick(example);
      return failure?.verdict === start.verdict ? failure : undefined;
    };
    const bounds = { ...this.bounds, budget };
    let failure = start;
    for (const probe of start.verdict === this.wanted ? [sameKind, quick] : [quick]) {
      failure = await shrinkFailure(probe, failure, this.module, this.pool, bounds);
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

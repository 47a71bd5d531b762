import { type Bulk, bulkOf, isSmaller } from "../../kit/bulk.js";
import { type Counterexample, SMALL_BYTES } from "../../rules/judging/help.js";
import type { Verdict } from "../../rules/judging/verdict.js";
import type { Recipe, TestCase } from "../../rules/problems/problem.js";
import type { Consultant } from "../tools.js";
import { attempts, type Bounds, mayGoOn, type TestedExample } from "./attempts.js";
import type { Budget } from "./budget.js";
import type { InputTester } from "./input-tester.js";
import { Nursery } from "./nursery.js";
import type { LazyProbe, Proposal } from "./proposal.js";
import { canShrink, type Reference } from "./reference.js";
import { heftOf, MOST_NUMBERS, shrinkFailure } from "./shrink.js";
import { storedExamples } from "./stored.js";
import { type GeneratedExample, sweep } from "./sweep.js";

const FEW_CHARACTERS = 100;
const TINY_NUMBERS = 15;
const READABLE_NUMBERS = 40;
/** A doubtful failure counts as tiny at best, and then as this much longer. */
const DOUBT_NUMBERS = 4;
/** With a readable failure in hand, a better one gets this many more runs, within this share of the budget left. */
const FURTHER_RUNS = { typed: 600, byPrograms: 200 };
const FURTHER_SHARE = 0.2;
/** Where nothing shrinks, each better failure earns this many more runs, on inputs of no greater size. */
const FURTHER_RUNS_UNSHRUNK = 40;
/** The share of the budget left that one starting point may take. */
const SHARE_PER_START = 0.4;
/** Whether a run near its limit is stopped is partly chance, so the first few stops do not steer the search. */
const STOPS_IGNORED = 3;
/** Once a search has run this long, validators also see some inputs that the program gets right. */
const SPOT_CHECKS = { from: 60, every: 23, ifMostAreRefused: 5 };
/** With no readable failure after so many generated inputs, the search asks for a lead. */
const INPUTS_BEFORE_LEAD = 100;
/** Once so many failures have stayed too large to show, or one crash has, no more such are shrunk. */
const STAYING_LARGE = 2;
/** Once so many more failures have shrunk to the very length of the best, the fault probably needs that length. */
const SAME_LENGTH = 2;
/** What small inputs then still get: so many runs, or so much work if that is less. */
const LAST_CHANCE = { runs: 200, workMs: 1200 };
/** With no failure, a pattern's generators stop after so many inputs, or so many after one that fails but is hidden. */
const FRUITLESS = { inputs: 2500, afterHidden: 500 };
/** A long word is as hard to read as one number for so many of its characters. */
const CHARACTERS_PER_NUMBER = 4;

/** A failure to shrink, and where it came from. */
export interface Start {
  readonly failure: Counterexample;
  /** It is a stored test, or was shrunk from one. */
  readonly stored: boolean;
  /** Of the generated input that it is, or was shrunk from. */
  readonly recipe?: Recipe;
}

export interface Find extends Start {
  readonly bulk: Bulk;
  readonly doubtful: boolean;
}

interface Clues {
  /** Asked once at most, for a failure from elsewhere. */
  readonly lead?: () => Promise<Start | undefined>;
  /** The program fails a test that is short enough to read. */
  readonly failsWhenSmall?: boolean;
}

function weightOf({ failure, bulk, doubtful }: Find): number {
  const longest = failure.input.split(/\s+/).reduce((most, { length }) => Math.max(most, length), 0);
  const inWord = Math.ceil(longest / CHARACTERS_PER_NUMBER);
  const numbers = inWord > TINY_NUMBERS ? Math.max(bulk.numbers, inWord) : bulk.numbers;
  return doubtful ? Math.max(numbers, TINY_NUMBERS) + DOUBT_NUMBERS : numbers;
}

/** Shrinks each failure that it meets, and keeps the best that the reference vouches for. */
export class Hunt {
  best?: Find;
  /** How many small inputs the program got right, besides those met while shrinking. */
  smallPassed = 0;
  /** How many inputs it failed that may be illegal, and how many the reference gave no answer to. */
  vetoed = 0;
  unsolved = 0;
  /** The length of the shortest input that it failed and that may not be shown. */
  shortestBarred = Infinity;
  private readonly bounds: Bounds;
  readonly #nursery = new Nursery();
  readonly #shrinks: boolean;
  #generated = 0;
  #stops = 0;
  #stayedLarge = 0;
  #sameLength = 0;
  #lastRun = Infinity;
  #lastFruitless = FRUITLESS.inputs;
  #enough?: { readonly runs: number; readonly budget: Budget };
  /** Shrinking has ended on a vetoed input, so from then on each step is vetted. */
  #wary = false;

  constructor(
    private readonly tester: InputTester,
    private readonly reference: Reference | undefined,
    private readonly pool: Consultant,
    bounds: Bounds,
    private readonly wanted?: Verdict,
  ) {
    this.bounds = { ...bounds, foresee: tester.foresee };
    this.#shrinks = canShrink(reference?.module);
  }

  get hasReadable(): boolean {
    return this.best !== undefined && this.best.bulk.numbers <= READABLE_NUMBERS && !this.#hasOnlyLarge;
  }

  get #hasOnlyLarge(): boolean {
    return this.best !== undefined && heftOf(this.best.failure.input) > MOST_NUMBERS;
  }

  /** With `breeding`, they may be mutated later, so they must be no secret. */
  async tryTests(tests: readonly TestCase[], probe: LazyProbe, breeding = false): Promise<void> {
    const examples = storedExamples(tests, this.pool.blobs);
    for await (const attempt of attempts(examples, probe, this.bounds)) {
      const { example, failure } = this.#note(attempt);
      const kind = breeding && this.tester.kindOf(example);
      if (kind) this.#nursery.add(example.input, kind);
      if (failure) await this.#follow({ failure, stored: true });
      // Where nothing shrinks, the tests still to come are only longer.
      if (this.#shrinks ? this.#isSatisfied() : failure) return;
    }
  }

  async tryGenerators(
    reference: Reference,
    budget: Budget,
    { lead, failsWhenSmall }: Clues = {},
  ): Promise<void> {
    const bounds = { ...this.bounds, budget };
    // Vetting costs several runs, so a failure that will be passed over gets none.
    const vet: Bounds["vet"] = async (failure) =>
      this.#isFutile(failure) || ((await bounds.vet?.(failure)) ?? true);
    // A short input at the largest size may hold huge numbers, and rightly take long.
    const probe = (example: GeneratedExample): ReturnType<LazyProbe> =>
      example.recipe?.size === reference.module.size.max && example.input.length <= FEW_CHARACTERS
        ? this.tester.patient(example)
        : this.tester.quick(example);
    let unasked = lead;
    const followLead = async (): Promise<void> => {
      const ask = unasked;
      unasked = undefined;
      const start = this.hasReadable ? undefined : await ask?.();
      if (!start || !((await bounds.allowed?.(start.failure)) ?? true)) return;
      if ((await bounds.vet?.(start.failure)) ?? true) await this.#follow(start);
    };
    if (this.#isSatisfied()) return;
    for await (const batch of sweep(reference, this.#nursery, budget, failsWhenSmall)) {
      for await (const attempt of attempts(batch, probe, { ...bounds, vet })) {
        const { example, failure } = this.#note(attempt);
        if (!failure || !this.#isFutile(failure)) {
          await this.#learnFrom(attempt, reference);
          if (failure && !this.#shrinks) example.goNoLarger();
          if (failure) await this.#follow({ failure, stored: false, recipe: example.recipe });
        }
        if (this.#isSatisfied()) return;
      }
      if (this.#generated >= INPUTS_BEFORE_LEAD) await followLead();
      if (!mayGoOn(bounds) || this.#isSatisfied()) break;
      if (!this.hasReadable && budget.tried >= this.#lastRun) break;
      if (!this.best && reference.canMutate && this.#generated >= this.#lastFruitless) break;
    }
    await followLead();
  }

  /** Goes on with the best find, in case its share of the budget ran out. A tiny one is not worth a long wait. */
  async polish(): Promise<void> {
    const { best, bounds } = this;
    if (best && !(this.#hasOnlyLarge && this.#lastRun < Infinity))
      await this.#shrink(best, bounds.budget.share(best.bulk.numbers <= TINY_NUMBERS ? FURTHER_SHARE : 1));
  }

  #note<Tried extends Proposal>(attempt: TestedExample<Tried>): TestedExample<Tried> {
    const { example, failure, barred, vetoed } = attempt;
    if (barred) this.shortestBarred = Math.min(this.shortestBarred, example.input.length);
    else if (vetoed) this.vetoed++;
    else if (this.tester.kindOf(example) === undefined) this.unsolved++;
    else if (!failure && example.input.length <= SMALL_BYTES && !this.tester.wasStopped(example))
      this.smallPassed++;
    return attempt;
  }

  /** Steers the sweep away from slow and illegal inputs, and keeps those that are worth mutating. */
  async #learnFrom(attempt: TestedExample<GeneratedExample>, { legality }: Reference): Promise<void> {
    const { example, failure, barred, vetoed } = attempt;
    const { input } = example;
    const turn = ++this.#generated;
    if (barred && input.length <= FEW_CHARACTERS)
      this.#lastFruitless = Math.min(this.#lastFruitless, turn + FRUITLESS.afterHidden);
    if (this.tester.wasStopped(example)) {
      if (++this.#stops > STOPS_IGNORED) example.avoid();
      return;
    }
    // The neighbours of a failure that may not be shown are likely to fail too.
    const kind = barred ? "barred" : this.tester.kindOf(example);
    if (vetoed || kind === undefined) return example.proved(false);
    if (failure) example.proved(true);
    else if (legality?.hasValidators && turn >= SPOT_CHECKS.from && input.length <= SMALL_BYTES) {
      const every = legality.refusesMost ? SPOT_CHECKS.ifMostAreRefused : SPOT_CHECKS.every;
      if (turn % every === 0 || this.#nursery.wants(input, kind)) {
        const legal = await legality.accepts(input);
        example.proved(legal);
        if (!legal) return;
      } else if (legality.refusesMost) return;
    }
    this.#nursery.add(input, kind);
  }

  #isSatisfied(): boolean {
    if (!this.best || !this.#enough) return false;
    const isTiny = weightOf(this.best) <= TINY_NUMBERS && this.#isWanted(this.best.failure);
    if (isTiny && this.#shrinks) return true;
    const { runs, budget } = this.#enough;
    return budget.tried >= runs || !budget.allowsMore();
  }

  #isWanted({ verdict }: Counterexample): boolean {
    return this.wanted === undefined || verdict === this.wanted;
  }

  /** Shrinking it is unlikely to give a better failure than the best. */
  #isFutile(failure: Counterexample): boolean {
    const { best } = this;
    if (!best || !this.#shrinks) return false;
    if (weightOf(best) <= TINY_NUMBERS && !this.#isWanted(failure)) return true;
    const toBeat = Math.min(MOST_NUMBERS, heftOf(best.failure.input));
    return this.#lastRun < Infinity && heftOf(failure.input) > toBeat;
  }

  async #follow(start: Start): Promise<void> {
    const { budget } = this.bounds;
    if (!this.#shrinks) {
      // A failed sample says nothing of how soon a generator will find a failure.
      if ((await this.#offer(start)) === this.best && (!start.stored || this.hasReadable))
        this.#enough = { runs: budget.tried + FURTHER_RUNS_UNSHRUNK, budget: budget.share(SHARE_PER_START) };
      return;
    }
    const before = this.best;
    if (!start.stored && this.#isFutile(start.failure)) return;
    const end = await this.#shrink(start, this.#enough?.budget ?? budget.share(SHARE_PER_START));
    if (this.#lastRun === Infinity && this.#needsItsSize(end, before))
      this.#lastRun = budget.tried + Math.min(LAST_CHANCE.runs, budget.runsFor(LAST_CHANCE.workMs));
    if (!this.hasReadable) return;
    const further = FURTHER_RUNS[this.reference?.module.programs ? "byPrograms" : "typed"];
    this.#enough ??= { runs: budget.tried + further, budget: budget.share(FURTHER_SHARE) };
  }

  /** Counts the failures that stay unreadable, and tells when looking further is unlikely to help. */
  #needsItsSize({ failure, bulk }: Find, before?: Find): boolean {
    if (this.hasReadable) return false;
    if (this.#hasOnlyLarge) return failure.verdict === "RE" || ++this.#stayedLarge >= STAYING_LARGE;
    this.#sameLength = bulk.numbers === before?.bulk.numbers ? this.#sameLength + 1 : 0;
    return this.#sameLength >= SAME_LENGTH;
  }

  /** First keeps to the wanted kind of failure and to sure ones, then takes any if that leaves too much to read. */
  async #shrink(start: Start, budget: Budget): Promise<Find> {
    const first = await this.#offer(start);
    const { doubtful } = first;
    const { reference, tester } = this;
    if (!reference || !this.#shrinks) return first;
    const kind = start.failure.verdict === this.wanted ? this.wanted : undefined;
    let metDoubt = false;
    const choosy: LazyProbe = async (example) => {
      const failure = await tester.quick(example);
      if (!failure || (kind && failure.verdict !== kind)) return undefined;
      if (doubtful || !(await reference.isDoubtful(failure))) return failure;
      metDoubt = true;
      return undefined;
    };
    const failure = await this.#descend(choosy, start.failure, reference, budget);
    const end = await this.#offer({ ...start, failure });
    const { numbers } = end.bulk;
    if (numbers > MOST_NUMBERS && !metDoubt) return end;
    if ((kind && numbers > READABLE_NUMBERS) || (metDoubt && numbers > TINY_NUMBERS + DOUBT_NUMBERS))
      return this.#offer({
        ...start,
        failure: await this.#descend(tester.quick, failure, reference, budget),
      });
    return end;
  }

  /** Vetting costs several runs, so only the end is vetted. If that is vetoed, it starts again and vets each step. */
  async #descend(
    probe: LazyProbe,
    start: Counterexample,
    reference: Reference,
    budget: Budget,
  ): Promise<Counterexample> {
    const bounds = { ...this.bounds, budget };
    if (!this.#wary) {
      const end = await shrinkFailure(probe, start, reference, { ...bounds, vet: undefined });
      if ((await bounds.vet?.(end)) ?? true) return end;
      this.#wary = true;
      if (!budget.allowsMore()) bounds.budget = this.bounds.budget.share(SHARE_PER_START);
    }
    return shrinkFailure(probe, start, reference, bounds);
  }

  async #offer(start: Start): Promise<Find> {
    const doubtful = (await this.reference?.isDoubtful(start.failure)) ?? false;
    const find = { ...start, bulk: bulkOf(start.failure.input), doubtful };
    if (!this.best || this.#beats(find, this.best)) this.best = find;
    return find;
  }

  #beats(one: Find, other: Find): boolean {
    const [ideal, otherIdeal] = [one, other].map(
      ({ failure, bulk }) =>
        bulk.numbers <= READABLE_NUMBERS && heftOf(failure.input) <= MOST_NUMBERS && this.#isWanted(failure),
    );
    if (ideal !== otherIdeal) return ideal === true;
    const difference = weightOf(one) - weightOf(other) || Number(one.doubtful) - Number(other.doubtful);
    return difference === 0 ? isSmaller(one.bulk, other.bulk) : difference < 0;
  }
}

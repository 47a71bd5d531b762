import { digestOf } from "../../blobs/blobs.js";
import type { ModuleInfo, Recipe } from "../../rules/problems/problem.js";
import type { Budget } from "./budget.js";
import type { Nursery } from "./nursery.js";
import type { Proposal } from "./proposal.js";
import type { Reference } from "./reference.js";

/** Far from the seeds that authors pick for their tests. */
const FIRST_SEED = 7_000_000;
const TINY_SIZES = 8;
const LEAST_MEDIUM_TOP = 40;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
/** An input of this length costs about as much as one more run. */
const CHARACTERS_PER_RUN = 10_000;
const COST_OF_A_REPEAT = 0.2;
const COST_OF_A_TIMEOUT = 30;
const HEAD_START = 25;
/** After so many repeats in a row, the generators have nothing more to give. */
const MOST_REPEATS = 2000;
const MOST_REPEATS_BELOW_A_FAILURE = 24;
/** Each run that hits a limit makes its generator sit out this many turns in its band. */
const TURNS_OUT = 3;
/** An input made by programs costs processes, so few are made ahead, and a repeat costs as much as a run. */
const PROGRAMS_BATCH = 3;
/** A generator sits out as many turns as it has made illegal inputs for each legal one, up to this many. */
const MOST_TURNS_OUT = 8;
const COST_OF_A_REFUSAL = 2;
const MUTANTS_BATCH = 8;
/** If a pattern's worst input is this short, tiny ones are no easier to read or cheaper to run, and get a smaller share. */
const ALL_SHORT = { characters: 60, costOfTiny: 5 };
/** Long inputs are dear and seldom shrink to a small one, and a later stage looks for faults of size. */
const MOST_CHARACTERS_OF_A_BAND = 2_000_000;
/** The most turns that a long input waits for, unless the program is known to fail on a short one. */
const LONGEST_WAIT = 80;

/** A range of sizes. The bands share the work evenly, after a head start for the smaller ones. */
interface Band {
  /** Absent in the band of mutants. */
  sizeAt?(round: number, turn: number): number;
  /** How many inputs are made in one call of the module. */
  readonly batch: number;
  turn: number;
  spent: number;
  characters: number;
  readonly turnsOut: Map<string, number>;
}

interface Yardstick {
  readonly size: number;
  readonly characters: number;
}

export interface GeneratedExample extends Proposal {
  /** A mutant has none. */
  readonly recipe?: Recipe;
  /** Tells the sweep whether this input was legal, so that it favours the generators whose inputs are. */
  proved(legal: boolean): void;
  /** Tells the sweep that this input was too slow, so that it makes fewer like it. */
  avoid(): void;
  /** Tells the sweep to look only below this size from now on, and at it. */
  goNoLarger(): void;
}

/** Spreads turns evenly over the orders of magnitude from `low` to `high`. */
function between(low: number, high: number, turn: number): number {
  return Math.round(low * (high / low) ** ((turn * GOLDEN_RATIO) % 1));
}

function runsGenerators({ programs }: ModuleInfo): boolean {
  return programs !== undefined && (!programs.pattern || Object.keys(programs.generators).length > 0);
}

function bandsOf(module: ModuleInfo): Band[] {
  const { min, max } = module.size;
  const tinyTop = Math.max(1, min + TINY_SIZES);
  const mediumTop = Math.max(LEAST_MEDIUM_TOP, 2 * tinyTop, Math.sqrt(max));
  const ranges: Required<Pick<Band, "batch" | "sizeAt">>[] = [
    { batch: 12, sizeAt: (round): number => min + (round % TINY_SIZES) },
    { batch: 6, sizeAt: (_, turn): number => between(tinyTop, mediumTop, turn) },
    { batch: 1, sizeAt: (round, turn): number => (round % 2 === 0 ? max : between(mediumTop, max, turn)) },
  ];
  return ranges.map(({ batch, sizeAt }, index) => ({
    batch: runsGenerators(module) ? Math.min(batch, PROGRAMS_BATCH) : batch,
    sizeAt: (round, turn) => Math.max(min, Math.min(max, sizeAt(round, turn))),
    turn: 0,
    spent: index * HEAD_START,
    characters: 0,
    turnsOut: new Map(),
  }));
}

/** Takes the sizes up to `top` in two ways by turns: by orders of magnitude to come down fast, and evenly to finish. */
function bandUpTo(top: number, min: number, from: Band): Band {
  const evenly = (turn: number): number => min + Math.floor((top - min + 1) * ((turn * GOLDEN_RATIO) % 1));
  const sizeAt = (round: number, turn: number): number =>
    round % 2 === 0 ? min - 1 + between(1, top - min + 1, turn) : evenly(turn);
  return { ...from, batch: PROGRAMS_BATCH, sizeAt };
}

/** The band's next turns, less those that a generator sits out. */
function nextRecipes(band: Band, { generators }: ModuleInfo): Recipe[] {
  const recipes: Recipe[] = [];
  for (const end = band.turn + band.batch; band.turn < end; band.turn++) {
    const { turn } = band;
    const generator = generators[turn % generators.length]?.name ?? "";
    const turnsOut = band.turnsOut.get(generator) ?? 0;
    const size = band.sizeAt?.(Math.floor(turn / generators.length), turn) ?? 0;
    if (turnsOut > 0) band.turnsOut.set(generator, turnsOut - 1);
    else recipes.push({ generator, size, seed: FIRST_SEED + turn });
  }
  return recipes;
}

/** About what a band's next input will cost, going by the length of those of the greatest size so far. */
function costAhead({ turn, sizeAt }: Band, { generators }: ModuleInfo, greatest: Yardstick): number {
  // Then the size is a number in the input, and adds next to nothing to its length.
  if (greatest.characters < greatest.size) return 0;
  const size = sizeAt?.(Math.floor(turn / generators.length), turn) ?? 0;
  return ((size / greatest.size) * greatest.characters) / CHARACTERS_PER_RUN;
}

/**
 * Batches of inputs from every generator, small ones first and most often, always in the same order and never twice.
 * One long input of a pattern takes as long as hundreds of short ones, so it waits until they have had as much.
 */
export async function* sweep(
  reference: Reference,
  nursery: Nursery,
  budget: Budget,
  failsWhenSmall = false,
): AsyncGenerator<GeneratedExample[]> {
  const { module } = reference;
  let bands = bandsOf(module);
  if (reference.canMutate)
    bands.push({ batch: MUTANTS_BATCH, turn: 0, spent: HEAD_START, characters: 0, turnsOut: new Map() });
  const records = new Map<string | undefined, { legal: number; illegal: number }>();
  let top = Number.POSITIVE_INFINITY;
  const seen = new Set<string>();
  const [tiny] = bands;
  let costOfTiny = 1;
  let repeats = 0;
  let mostRepeats = MOST_REPEATS;
  let greatest: Yardstick = { size: 1, characters: 0 };
  const longestWait = !reference.canMutate ? 0 : failsWhenSmall ? Infinity : LONGEST_WAIT;
  const dueAt = (band: Band): number => band.spent + Math.min(longestWait, costAhead(band, module, greatest));

  function sitOut(band: Band, recipe: Recipe | undefined, turns: number, cost: number): void {
    if (recipe) band.turnsOut.set(recipe.generator, turns);
    band.spent += cost;
  }

  function steering(band: Band, recipe?: Recipe): Omit<GeneratedExample, keyof Proposal> {
    return {
      recipe,
      avoid: (): void => sitOut(band, recipe, TURNS_OUT, COST_OF_A_TIMEOUT),
      proved(legal): void {
        const record = records.get(recipe?.generator) ?? { legal: 0, illegal: 0 };
        records.set(recipe?.generator, record);
        record[legal ? "legal" : "illegal"]++;
        const turns = Math.min(MOST_TURNS_OUT, Math.floor(record.illegal / (record.legal + 1)));
        if (!legal) sitOut(band, recipe, turns, COST_OF_A_REFUSAL);
      },
      goNoLarger(): void {
        top = Math.min(top, recipe?.size ?? top);
        mostRepeats = MOST_REPEATS_BELOW_A_FAILURE;
        const furthest = bands.reduce((most, other) => (other.turn > most.turn ? other : most));
        bands = [bandUpTo(top, module.size.min, furthest)];
      },
    };
  }

  while (module.generators.length > 0 && repeats < mostRepeats && budget.allowsMore()) {
    const band = bands.reduce((least, other) => (dueAt(other) < dueAt(least) ? other : least));
    const recipes = band.sizeAt && nextRecipes(band, module);
    const made = recipes
      ? await reference.generated(recipes, budget)
      : await reference.mutants(nursery.parents(band.batch), FIRST_SEED + band.batch * band.turn++);
    band.spent += band.batch * (runsGenerators(module) ? 1 : COST_OF_A_REPEAT);
    repeats += band.batch;
    const fresh: GeneratedExample[] = [];
    for (const [index, proposal] of made.entries()) {
      if (!proposal) continue;
      const key = digestOf(proposal.input);
      if (seen.has(key)) continue;
      seen.add(key);
      repeats = 0;
      const size = recipes?.[index]?.size ?? 0;
      if (size > greatest.size) greatest = { size, characters: proposal.input.length };
      const isWorst = recipes?.[index]?.generator === "worst" && size === module.size.max;
      if (isWorst && reference.canMutate && proposal.input.length <= ALL_SHORT.characters)
        costOfTiny = ALL_SHORT.costOfTiny;
      band.spent += (band === tiny ? costOfTiny : 1) + proposal.input.length / CHARACTERS_PER_RUN;
      band.characters += proposal.input.length;
      fresh.push({ ...proposal, ...steering(band, recipes?.[index]) });
    }
    if (band !== bands[0] && band.characters >= MOST_CHARACTERS_OF_A_BAND)
      bands = bands.filter((other) => other !== band);
    yield fresh;
  }
}

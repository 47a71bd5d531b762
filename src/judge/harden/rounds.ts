import { LRUCache } from "lru-cache";
import type { Example } from "../../kit/explore.js";
import { Random } from "../../kit/random.js";
import type { ModuleInfo, Recipe } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { Consultant } from "../tools.js";

/** A fault that shows on one input in a hundred slips past this many once in 3000 times. */
const FIRST_RANDOM = 800;
const LATER_RANDOM = 200;
/** An input made by programs costs several processes, so the first round, which has no budget, is shorter. */
const PROGRAMS_RANDOM = 100;
const PROGRAMS_AT_ONCE = 8;
/** So many of them come before the large inputs, which then need not wait for the rest. */
const EARLY_RANDOM = 100;
/** Of each generator, in each round. */
const SMALL_EACH = 10;
const MIDDLE_EACH = 6;
const TINY_SPAN = 12;
const SMALL_AT_ONCE = 50;
const KEPT_CHARACTERS = 64 * 1024 * 1024;

/** The recipes of one round, in the batches that they are made in. */
function batchesOf(
  { generators, programs, size: { min, max } }: ModuleInfo,
  seed: number,
  round: number,
): Recipe[][] {
  const random = new Random(`harden/${seed}/${round}`);
  const within = (size: number): number => Math.max(min, Math.min(max, Math.round(size)));
  // Where the largest size is itself modest, as a board's side is, inputs grow quickly with it.
  const smallTop = within(min + Math.max(30, Math.min(200, (max - min) / 20)));
  const small = (): number => random.int(min, random.chance(0.5) ? within(min + TINY_SPAN) : smallTop);
  const middle = (step: number): number => {
    const share = (step + random.int(0, 999) / 1000) / MIDDLE_EACH;
    return within(smallTop + (max - smallTop + 1) ** share - 1);
  };
  const recipe = (generator: string, size: number): Recipe => ({
    generator,
    size,
    seed: random.int(0, 2 ** 40),
  });

  const names = generators.map(({ name }) => name);
  const shapes = names.flatMap((name) =>
    [
      min,
      ...Array.from({ length: SMALL_EACH }, small),
      ...Array.from({ length: MIDDLE_EACH }, (_, step) => middle(step)),
      random.int(within(max / 2), max),
      max,
      max,
    ].map((size) => recipe(name, size)),
  );
  const typedRandom = round === 0 ? FIRST_RANDOM : LATER_RANDOM;
  const atOnce = programs ? PROGRAMS_AT_ONCE : SMALL_AT_ONCE;
  const plain = Array.from({ length: programs ? PROGRAMS_RANDOM : typedRandom }, () =>
    recipe(names.includes("random") ? "random" : random.pick(names), small()),
  );
  const batches: Recipe[][] = [];
  const rising = [...shapes, ...plain.slice(0, EARLY_RANDOM)].sort((one, other) => one.size - other.size);
  for (const next of [...rising, ...plain.slice(EARLY_RANDOM)]) {
    const last = batches.at(-1);
    if (last && last.length < atOnce && [...last, next].every(({ size }) => size <= smallTop))
      last.push(next);
    else batches.push([next]);
  }
  return batches;
}

/** Rounds of fresh inputs, each with every generator from the least size to the greatest. The seed decides them all. */
export class Rounds {
  readonly #made = new LRUCache<string, Example[]>({
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: (batch): number =>
      batch.reduce((sum, { input, answer }) => sum + input.length + answer.length, 1),
  });

  constructor(
    private readonly module: ModuleInfo,
    private readonly pool: Consultant,
    private readonly seed: number,
  ) {}

  /** How many inputs are made for a round, equal ones included. */
  sizeOf(round: number): number {
    return batchesOf(this.module, this.seed, round).flat().length;
  }

  async *examples(round: number): AsyncGenerator<Example> {
    for (const [index, recipes] of batchesOf(this.module, this.seed, round).entries()) {
      const key = `${round}/${index}`;
      const batch = this.#made.get(key) ?? (await this.#make(recipes));
      this.#made.set(key, batch);
      yield* batch;
    }
  }

  /** A pattern may allow what the validators or the solver refuse. That loses one input, where a generator's fault ends the search. */
  async #make(recipes: readonly Recipe[]): Promise<Example[]> {
    const { module, pool } = this;
    const { pattern, generators = {} } = module.programs ?? {};
    if (!pattern) return pool.ask(module, "examples", recipes);
    const one = (recipe: Recipe): Promise<Example[]> =>
      pool.ask(module, "examples", [recipe]).catch((error: unknown) => {
        if (error instanceof Refusal && !Object.hasOwn(generators, recipe.generator)) return [];
        throw error;
      });
    return (await Promise.all(recipes.map(one))).flat();
  }
}

// Finds the size from which a program fails. It only chooses the recipes: its caller runs them.
import type { SizeRange } from "../../rules/problems/jury.js";
import type { ModuleInfo, Recipe } from "../../rules/problems/problem.js";

/** `unknown`: the input could not be made, or the program ran into a limit. */
export type Outcome = "right" | "wrong" | "unknown";

export interface Examiner {
  run(recipe: Recipe): Promise<Outcome>;
  /** Whether a failure happens again, on an input that is legal and may be shown. It costs more than a run. */
  stands(recipe: Recipe): Promise<boolean>;
  mayGoOn(): boolean;
}

export interface Boundary {
  /** The smallest failure that stands. */
  readonly recipe: Recipe;
  /** The greatest size that passed below every failure. Unset if none did, or if a larger input passed too. */
  readonly rightUpTo?: number;
}

/** Far from the seeds of authors' tests and of the search for a small input. */
const SEED = 9_000_000;
const RUNG = 8;
/** Sizes are told apart to one part in so many. */
const PRECISION = 2048;
const MOST_SHAPES_FOLLOWED = 6;
const MOST_EXAMINED = 4;

/** Rising sizes that end at the largest. */
function rungsOf({ min, max }: SizeRange): number[] {
  const rungs = [max];
  for (let size = max / RUNG; size >= Math.max(min, 1); size /= RUNG) rungs.unshift(Math.round(size));
  return [...new Set([min, ...rungs])];
}

function middleOf(low: number, high: number): number {
  return low > 0 && high > 4 * low ? Math.round(Math.sqrt(low * high)) : Math.floor((low + high) / 2);
}

class Bisection {
  /** The sizes that passed. */
  readonly #passed: number[] = [];

  constructor(
    private readonly module: Pick<ModuleInfo, "size" | "generators">,
    private readonly examiner: Examiner,
  ) {}

  async boundary(known?: Recipe): Promise<Boundary | undefined> {
    let start = await this.#climb(known);
    let found: { recipe: Recipe; least: number } | undefined;
    for (let followed = 0; start && followed < MOST_SHAPES_FOLLOWED; followed++) {
      const failures = await this.#narrow(start);
      const least = Math.min(found?.least ?? Infinity, ...failures.map(({ size }) => size));
      found = { recipe: (await this.#firstStanding(failures)) ?? start, least };
      // Another generator may break it sooner, as a path does where a random tree is shallow.
      const below = this.#passedBelow(least);
      start = below === undefined ? undefined : await this.#failureAt(below);
    }
    if (!found) return undefined;
    if (start) return { recipe: start };
    const rightUpTo = this.#passedBelow(found.least);
    return {
      recipe: found.recipe,
      rightUpTo: (await this.#keepsFailing(found.recipe)) ? rightUpTo : undefined,
    };
  }

  async #run(recipe: Recipe): Promise<Outcome> {
    const outcome = this.examiner.mayGoOn() ? await this.examiner.run(recipe) : "unknown";
    if (outcome === "right") this.#passed.push(recipe.size);
    return outcome;
  }

  async #fails(recipe: Recipe): Promise<boolean> {
    return (await this.#run(recipe)) === "wrong" && this.examiner.stands(recipe);
  }

  #passedBelow(size: number): number | undefined {
    const sizes = this.#passed.filter((passed) => passed < size);
    return sizes.length > 0 ? Math.max(...sizes) : undefined;
  }

  async #failureAt(size: number): Promise<Recipe | undefined> {
    for (const { name } of this.module.generators) {
      const recipe = { generator: name, size, seed: SEED };
      if (await this.#fails(recipe)) return recipe;
    }
    return undefined;
  }

  async #climb(known?: Recipe): Promise<Recipe | undefined> {
    let untried = known;
    for (const size of rungsOf(this.module.size)) {
      if (untried && untried.size <= size) {
        if (await this.#fails(untried)) return untried;
        untried = undefined;
      }
      const failure = await this.#failureAt(size);
      if (failure) return failure;
    }
    return undefined;
  }

  /** The failures that halving meets below this one, the smallest first. */
  async #narrow(start: Recipe): Promise<Recipe[]> {
    const { size: range } = this.module;
    const failures: Recipe[] = [];
    let low = rungsOf(range).findLast((size) => size < start.size) ?? range.min - 1;
    let high = start.size;
    while (high - low > Math.max(1, low / PRECISION) && this.examiner.mayGoOn()) {
      const recipe = { ...start, size: middleOf(low, high) };
      if ((await this.#run(recipe)) === "wrong") {
        high = recipe.size;
        failures.unshift(recipe);
      } else low = recipe.size;
    }
    return failures.length > 0 ? failures : [start];
  }

  /** Right at the edge, a fault may come and go. So after the smallest come ones that are ever further from it. */
  async #firstStanding(failures: readonly Recipe[]): Promise<Recipe | undefined> {
    const examined = failures.filter((_, index) => Number.isInteger(Math.log2(index + 1)));
    for (const recipe of examined.slice(0, MOST_EXAMINED))
      if (await this.examiner.stands(recipe)) return recipe;
    return undefined;
  }

  /** Tells a fault of size from one that a few inputs of any size happen to show. */
  async #keepsFailing({ generator, size, seed }: Recipe): Promise<boolean> {
    const outcomes: Outcome[] = [];
    for (const factor of [1.25, 2, 4]) {
      const larger = Math.min(this.module.size.max, Math.ceil(factor * size));
      outcomes.push(await this.#run({ generator, size: larger, seed: seed + outcomes.length + 1 }));
    }
    return outcomes.includes("wrong") && !outcomes.includes("right");
  }
}

/** `known` is an input on which the program has failed before. */
export function bisect(
  module: Pick<ModuleInfo, "size" | "generators">,
  examiner: Examiner,
  known?: Recipe,
): Promise<Boundary | undefined> {
  return new Bisection(module, examiner).boundary(known);
}

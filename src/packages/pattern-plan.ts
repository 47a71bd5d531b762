// The tests that a problem gets from its pattern, whether it is a package or made in the browser.

import pLimit from "p-limit";
import { type AnyPattern, inputsOfAny, readAnyPattern } from "../patterns/any.js";
import type { Constraint } from "../patterns/model.js";
import { printCheck } from "../patterns/text/print-expr.js";
import { isIllegal } from "../pool/recipes.js";
import type { WorkPool } from "../pool/work-pool.js";
import { inHundredths } from "../rules/judging/scoring.js";
import type { SizeRange } from "../rules/problems/jury.js";
import {
  FULL_SCORE,
  type Group,
  type ModuleInfo,
  type PersonalGroup,
  type Recipe,
  SAMPLE_GROUP,
  type TestFiles,
} from "../rules/problems/problem.js";
import { testNamer } from "../rules/problems/tests/names.js";
import { Refusal } from "../rules/refusal.js";
import type { PlannedTest } from "./package.js";

const SAMPLE_SIZE = 4;
const SMALL_SIZE = 8;
const MOST_GENERATORS = 12;
/** Further small inputs are tried until a group has this many tests, and this many different answers. */
const FEWEST_TESTS = 16;
const FEWEST_ANSWERS = 4;
const MOST_FURTHER = 40;
const PERSONAL_INPUTS = 4;

interface Made extends TestFiles {
  readonly recipe: Recipe;
}

export interface PatternPlan {
  /** In judging order. Their files are made already, so `pool.generate` gives them at once. */
  readonly tests: PlannedTest[];
  readonly personal: PersonalGroup[];
}

function labelOf(limit: Constraint): string {
  const text = limit.kind === "check" ? printCheck(limit) : `${limit.names.join(" ")}: ${limit.rule}`;
  return text.replaceAll("<=", "≤").replaceAll(">=", "≥").replaceAll("!=", "≠");
}

/** A group's limits in the pattern, as students are to read them. */
export function labelIn({ groups }: AnyPattern, name: string): string | undefined {
  return (
    groups
      .find((group) => group.name === name)
      ?.limits.map(labelOf)
      .join(", ") || undefined
  );
}

/** The scored groups that a pattern implies, of equal worth: its own, and then one with no further limit. */
export function groupsOfPattern(pattern: AnyPattern): Group[] {
  const limited = pattern.groups.map(({ name }) => name);
  const names = [...limited, testNamer(pattern.groups)("full")];
  const share = Math.floor(FULL_SCORE / names.length) || inHundredths(FULL_SCORE / names.length - 0.005);
  return names.map((name, index) => {
    const label = labelIn(pattern, name);
    const score = index < limited.length ? share : inHundredths(FULL_SCORE - share * limited.length);
    return { name, score, ...(label && { label }), requires: [] };
  });
}

class Planner {
  readonly #generators: string[];
  readonly #limit: ReturnType<typeof pLimit>;
  /** Why the first input that could not be made was not. */
  #refusal?: Refusal;

  constructor(
    private readonly pool: WorkPool,
    private readonly module: ModuleInfo,
    private readonly signal?: AbortSignal,
  ) {
    this.#generators = module.generators.slice(0, MOST_GENERATORS).map(({ name }) => name);
    this.#limit = pLimit(pool.workers);
  }

  /** Generators that are programs have sizes of their own, which say nothing of a group. */
  #range(group: string): SizeRange {
    const { size, programs } = this.module;
    if (!programs?.pattern || Object.keys(programs.generators).length > 0) return size;
    return inputsOfAny(readAnyPattern(programs.pattern.text)).sizeIn(group);
  }

  /** Leaves out those that no legal input of the group answers to. A solver's failure is thrown. */
  async #make(recipes: readonly Recipe[], group: string): Promise<Made[]> {
    const made = await this.#limit.map(recipes, async (recipe): Promise<Made[]> => {
      this.signal?.throwIfAborted();
      try {
        return [{ recipe, ...(await this.pool.generate(this.module, recipe, group)) }];
      } catch (error) {
        if (!isIllegal(error, this.module)) throw error;
        this.#refusal ??= error;
        return [];
      }
    });
    return made.flat();
  }

  #everyGenerator(size: number, seed: number): Recipe[] {
    return this.#generators.map((generator) => ({ generator, size, seed }));
  }

  /** The small input that is easiest to follow by hand: short numbers, and few of them alike. */
  async sample(seed: number): Promise<Made[]> {
    const { min, max } = this.module.size;
    const size = Math.min(Math.max(SAMPLE_SIZE, min), max);
    const made = await this.#make(
      [seed, seed + 1].flatMap((one) => this.#everyGenerator(size, one)),
      SAMPLE_GROUP,
    );
    const rated = await Promise.all(
      made.map(async (test) => {
        const text = String(await this.pool.blobs.read(test.input));
        return { test, ease: Math.min(new Set(text.match(/\d+|\S/g)).size, 6) * 6 - text.length };
      }),
    );
    return rated
      .sort((one, other) => other.ease - one.ease)
      .slice(0, 1)
      .map(({ test }) => test);
  }

  /** The smallest size, then every generator at a small size and at the largest, with some sizes between. */
  async group(group: string, seed: number, shown: readonly Made[]): Promise<Made[]> {
    const { min, max } = this.#range(group);
    const small = Math.min(max, min + SMALL_SIZE - 1);
    const generator = this.#generators[0] ?? "";
    const between = [Math.sqrt(small * max), max / 2].map((size) => Math.max(small, Math.round(size)));
    const recipes = [
      ...this.#everyGenerator(min, seed).slice(0, 3),
      ...this.#everyGenerator(small, seed),
      ...between.map((size) => ({ generator, size, seed: seed + 1 })),
      ...this.#everyGenerator(max, seed),
    ];
    const tests = new Map<string, Made>();
    const isNew = ({ input }: Made): boolean =>
      !tests.has(input) && !shown.some((one) => one.input === input);
    for (const test of await this.#make(recipes, group)) if (isNew(test)) tests.set(test.input, test);

    const answers = new Set([...tests.values()].map(({ answer }) => answer));
    for (let step = 0; step < MOST_FURTHER; step++) {
      if (tests.size >= FEWEST_TESTS && answers.size >= FEWEST_ANSWERS) break;
      const size = Math.min(max, min + 1 + (step % SMALL_SIZE));
      const generator = this.#generators[step % this.#generators.length] ?? "";
      const [test] = await this.#make([{ generator, size, seed: seed + 2 + step }], group);
      if (!test || !isNew(test) || (tests.size >= FEWEST_TESTS && answers.has(test.answer))) continue;
      tests.set(test.input, test);
      answers.add(test.answer);
    }
    // Where the sample is the only legal input, it is the test too.
    const all = tests.size > 0 ? [...tests.values()] : (await this.#make(recipes, group)).slice(0, 1);
    if (all.length === 0) throw this.#refusal ?? new Refusal("invalid", "package.planWithoutModule");
    return all.sort((one, other) => one.recipe.size - other.recipe.size);
  }
}

/** The shapes of the largest tests whose answers differ, since one answer for all could be guessed. */
function personalInputsLike(tests: readonly Made[]): PersonalGroup["inputs"] {
  const falling = tests.toSorted((one, other) => other.recipe.size - one.recipe.size);
  const differing = falling.filter(
    ({ answer }, index) => falling.findIndex((other) => other.answer === answer) === index,
  );
  return [...new Set([...differing, ...falling])]
    .slice(0, PERSONAL_INPUTS)
    .map(({ recipe: { generator, size } }) => ({ generator, size }));
}

/**
 * Plans tests and personal inputs for each of these groups, and a sample if SAMPLE_GROUP is among them.
 * The module needs a solver and a pattern. The same arguments give the same plan.
 */
export async function planFromPattern(
  pool: WorkPool,
  module: ModuleInfo,
  groups: readonly Pick<Group, "name">[],
  { seed = 1, signal }: { readonly seed?: number; readonly signal?: AbortSignal } = {},
): Promise<PatternPlan> {
  const planner = new Planner(pool, module, signal);
  const shown = groups.some(({ name }) => name === SAMPLE_GROUP) ? await planner.sample(seed + 500) : [];
  const plan: PatternPlan = {
    tests: shown.map(({ recipe }) => ({ name: `${SAMPLE_GROUP}-1`, group: SAMPLE_GROUP, recipe })),
    personal: [],
  };
  const scored = groups.filter(({ name }) => name !== SAMPLE_GROUP);
  const nameOf = testNamer(plan.tests);
  for (const [index, { name: group }] of scored.entries()) {
    const made = await planner.group(group, seed + 1000 * index, shown);
    for (const { recipe } of made) {
      const name = nameOf(`${recipe.generator}-${recipe.size}-${recipe.seed - seed + 1}`);
      plan.tests.push({ name, group, recipe });
    }
    if (!module.programs?.solver?.functions) plan.personal.push({ group, inputs: personalInputsLike(made) });
  }
  return plan;
}

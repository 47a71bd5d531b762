import { type Surveyor, surveyorOf } from "../kit/reach.js";
import type { Localized } from "../rules/message.js";
import type { SizeRange } from "../rules/problems/jury.js";
import type { Recipe } from "../rules/problems/problem.js";
import { Refusal } from "../rules/refusal.js";
import { type Blueprint, blueprintOf } from "./generate/blueprint.js";
import { caseLoopOf, soleLoopOf } from "./generate/dimensions.js";
import { generate, mutate } from "./generate/generate.js";
import { GENERATORS } from "./generate/generators.js";
import { withGroup } from "./groups.js";
import { parseInput } from "./input/parse.js";
import { writeInput } from "./input/write.js";
import type { Pattern, Value, Values } from "./model.js";
import { batchOf, type SmallerInputs } from "./shrink/batch.js";
import { Shrinker } from "./shrink/steps.js";

/** Rows are separate questions only if their count is named as one of cases. */
const COUNT_OF_CASES = /^(t|tc|tests?|cases?)$/i;

/** All that a problem's module does without knowing an answer. An illegal input throws a Refusal. */
export interface PatternInputs extends Surveyor {
  readonly size: SizeRange;
  readonly generators: readonly { readonly name: string; readonly about: Localized }[];
  readonly groups: readonly {
    readonly name: string;
    readonly label: string;
    readonly unrestricted: boolean;
  }[];
  sizeIn(group: string | undefined): SizeRange;
  sizeOf(input: Uint8Array): number;
  /** A size that the pattern or group does not allow stands for the nearest that it does. */
  generate(recipe: Recipe, group?: string): string;
  /** A legal input that differs a little from this one, if one is found. */
  mutate(input: Uint8Array, seed: number, group?: string): string | undefined;
  /** At most `count` legal inputs that are simpler than this one, from step `from` on. */
  smaller(input: Uint8Array, from: number, count: number, group?: string): SmallerInputs;
  /** The questions that an input asks, each as a text that is the same however it is written. */
  cases(input: Uint8Array): readonly string[];
  tidy(input: Uint8Array, group?: string): string;
}

function parsedIfLegal(pattern: Pattern, text: string): Values | undefined {
  try {
    return parseInput(pattern, Buffer.from(text));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function casesOf(blueprint: Blueprint, values: Values): string[] {
  const { pattern, outline } = blueprint;
  const sole = soleLoopOf(blueprint);
  const isNamed = typeof sole?.count === "string" && COUNT_OF_CASES.test(sole.count);
  const loop = isNamed ? sole : caseLoopOf(blueprint);
  if (!loop) return [writeInput(pattern, values)];
  const names = outline.inside.get(loop)!;
  const oneCase = { items: loop.items, groups: [] };
  return (values[names[0]!] as Value[]).map((_, round) =>
    writeInput(oneCase, Object.fromEntries(names.map((name) => [name, (values[name] as Value[])[round]!]))),
  );
}

/** The samples are the only tests that generated inputs may resemble. Any that breaks the pattern is left out. */
export function inputsOf(pattern: Pattern, samples: readonly string[] = []): PatternInputs {
  const known = new Map<Pattern, { readonly blueprint: Blueprint; readonly shrinker: Shrinker }>();

  function toolsFor(group?: string): { readonly blueprint: Blueprint; readonly shrinker: Shrinker } {
    const narrowed = withGroup(pattern, group);
    if (!known.has(narrowed)) {
      const blueprint = blueprintOf(
        narrowed,
        samples.map((sample) => parsedIfLegal(narrowed, sample)).filter((values) => values !== undefined),
      );
      known.set(narrowed, { blueprint, shrinker: new Shrinker(blueprint) });
    }
    return known.get(narrowed)!;
  }

  const whole = toolsFor().blueprint;
  const parse = (input: Uint8Array, group?: string): Values => parseInput(pattern, input, group);
  const make = (recipe: Recipe, group?: string): string => generate(toolsFor(group).blueprint, recipe);
  const { survey } = surveyorOf({ parse: (...args) => parseInput(pattern, ...args), generate: make });
  return {
    size: whole.sizes.range,
    generators: Object.entries(GENERATORS)
      .filter(([, { suits }]) => suits?.(whole) ?? true)
      .map(([name, { about }]) => ({ name, about })),
    groups: pattern.groups.map(({ name, limits }) => ({
      name,
      label: name,
      unrestricted: limits.length === 0,
    })),
    sizeIn: (group) => toolsFor(group).blueprint.sizes.range,
    sizeOf: (input) => whole.sizes.sizeOf(parse(input)),
    generate: make,
    mutate: (input, seed, group) => mutate(toolsFor(group).blueprint, parse(input, group), seed),
    smaller(input, from, count, group): SmallerInputs {
      const { blueprint, shrinker } = toolsFor(group);
      const values = parse(input, group);
      const isLegal = (text: string): boolean => parsedIfLegal(blueprint.pattern, text) !== undefined;
      return batchOf(writeInput(pattern, values), shrinker.steps(values), from, count, isLegal);
    },
    cases: (input) => casesOf(whole, parse(input)),
    tidy: (input, group) => writeInput(pattern, parse(input, group)),
    survey,
    surveyGenerated: (recipe, group) => survey(Buffer.from(make(recipe, group)), group),
  };
}

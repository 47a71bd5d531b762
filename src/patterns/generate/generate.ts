import { type Message, message } from "../../rules/message.js";
import type { Recipe } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { complaintOf } from "../constraints.js";
import { parseInput } from "../input/parse.js";
import { writeInput } from "../input/write.js";
import type { Values } from "../model.js";
import { clamp } from "./arithmetic.js";
import type { Blueprint } from "./blueprint.js";
import { Builder } from "./builder.js";
import { Dice } from "./dice.js";
import type { Commission } from "./draft.js";
import { GENERATORS, MIXED, type Style } from "./generators.js";
import { Original } from "./original.js";
import { LARGEST } from "./sizes.js";

const MOST_TRIES = 240;
/** After so many tries, or so much work, the size gives way. */
const STAGE = { tries: 10, spent: 3_000_000 };
const MOST_SPENT = 5 * LARGEST.values;
const TRIES_IN_STYLE = 4;
const MUTATION_TRIES = 30;
/** Up to so far above the least size, a changed sample keeps its own counts. */
const TINY_SIZES = 10;

type Outcome = { readonly spent: number } & ({ readonly input: string } | { readonly obstacle: Message });

function attempt(commission: Commission): Outcome {
  const { pattern } = commission.blueprint;
  const builder = new Builder(commission);
  const values = builder.build();
  const { spent, obstacle = "" } = builder;
  if (!values) {
    const cause =
      typeof obstacle === "string"
        ? message("patternInput.noValue", { name: obstacle })
        : message("patternInput.broken", { constraint: complaintOf(obstacle) });
    return { spent, obstacle: cause };
  }
  const input = writeInput(pattern, values);
  try {
    parseInput(pattern, Buffer.from(input));
    return { spent, input };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const constraint = error.reason.values?.constraint;
    return { spent, obstacle: constraint ? message("patternInput.broken", { constraint }) : error.reason };
  }
}

function commissionOf(
  blueprint: Blueprint,
  style: Style,
  size: number,
  dice: Dice,
  original?: Original,
): Commission {
  const counts = dice.pick(style.counts);
  const plan = blueprint.sizes.plan(counts, size, dice);
  const isWorst = counts === "largest";
  return { blueprint, dice, style, size, plan, isWorst, original, laysOut: !original || dice.chance(0.3) };
}

/** Ever further below the size that was asked for, and by turns above it, since it may be too small to be legal. */
function sizeAt(stage: number, tries: number, asked: number, { sizes }: Blueprint, dice: Dice): number {
  const { min, max } = sizes.range;
  if (stage === 0) return asked;
  const above = min + Number(dice.scaled(sizes.main ? Math.min(max - min, 2 * stage * stage) : max - min));
  if (tries % 2 === 1 && above > asked) return above;
  let excess = asked - min;
  for (let step = 0; step < stage; step++) excess = Math.floor(excess * (step === 0 ? 0.9 : 1 / (2 * step)));
  return clamp(min + excess + (tries % 2 === 1 ? stage : 0), min, max);
}

/** A legal input as near to the recipe as the pattern allows. The same recipe always gives the same one. */
export function generate(blueprint: Blueprint, { generator, size, seed }: Recipe): string {
  if (!Object.hasOwn(GENERATORS, generator))
    throw new Refusal("invalid", "package.unknownGenerator", {
      generator,
      generators: Object.keys(GENERATORS).join(", "),
    });
  const { samples, sizes } = blueprint;
  const own = { ...MIXED, ...GENERATORS[generator]!.style };
  const asked = clamp(Math.round(size), sizes.range.min, sizes.range.max);
  const dice = new Dice(`${generator}/${asked}/${seed}`);
  let [stage, triesInStage, spentInStage, spent] = [0, 0, 0, 0];
  let obstacle: Message | undefined;
  for (let tries = 0; tries < MOST_TRIES && spent < MOST_SPENT; tries++) {
    const isInStyle = tries < TRIES_IN_STYLE || tries % 3 === 0;
    const style = isInStyle ? own : { ...MIXED, counts: stage === 0 ? own.counts : MIXED.counts };
    const aimed = sizeAt(stage, tries, asked, blueprint, dice);
    // What chance cannot meet, a sample does, and a small change to it often still will.
    const follows = samples.length > 0 && (style.followsSamples || tries >= MOST_TRIES - MUTATION_TRIES);
    let original: Original | undefined;
    if (follows) {
      const first = dice.pick(samples);
      const keepsCounts =
        !style.followsSamples || aimed <= Math.max(sizes.sizeOf(first), sizes.range.min + TINY_SIZES);
      original = new Original(first, dice.chance(0.3) ? dice.pick(samples) : first, keepsCounts, dice);
    }
    const commission = commissionOf(blueprint, style, aimed, dice, original);
    const outcome = attempt(tries % 5 === 4 && stage > 0 ? { ...commission, laysOut: false } : commission);
    if ("input" in outcome) return outcome.input;
    obstacle = outcome.obstacle;
    spent += outcome.spent;
    spentInStage += outcome.spent;
    if (++triesInStage >= STAGE.tries || spentInStage >= STAGE.spent)
      [stage, triesInStage, spentInStage] = [stage + 1, 0, 0];
  }
  if (samples.length > 0) return writeInput(blueprint.pattern, dice.pick(samples));
  throw new Refusal("invalid", "patternInput.unmet", { cause: obstacle! });
}

/** Another legal input that differs a little from this one, if one is found. */
export function mutate(blueprint: Blueprint, values: Values, seed: number): string | undefined {
  const { pattern, sizes } = blueprint;
  const before = writeInput(pattern, values);
  const dice = new Dice(`mutate/${seed}/${before.slice(0, 1000)}`);
  // Where nothing is counted, the size only caps the values, and a larger one makes the input no longer.
  const mayGrow = !sizes.main && dice.chance(0.5);
  const size = mayGrow ? sizes.range.max : Math.min(sizes.sizeOf(values), sizes.range.max);
  for (let [tries, spent] = [0, 0]; tries < MUTATION_TRIES && spent < STAGE.spent; tries++) {
    const commission = commissionOf(blueprint, MIXED, size, dice, new Original(values, values, true, dice));
    const outcome = attempt({ ...commission, laysOut: tries >= MUTATION_TRIES / 2 });
    if ("input" in outcome && outcome.input !== before) return outcome.input;
    spent += outcome.spent;
  }
  return undefined;
}

import type { Value } from "../../calls/values.js";
import { Random } from "../../kit/random.js";
import { words } from "../../kit/shapes.js";
import type { Localized } from "../../rules/message.js";
import type { Recipe } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { settled } from "./conditions.js";
import { Drawer, type Mood } from "./draw.js";
import { clamp, type Form, type Formed, homeOf, optionsOf } from "./model.js";
import { int, joined, membersOf, partsOf } from "./parts.js";
import { printHead } from "./print.js";
import { fits, type Site, sitesOf } from "./shapes.js";
import { measureOf, sizeOfCall } from "./sizes.js";

const TRIES = 300;
/** A large call costs more, so it gets fewer tries at its own size. */
const WORK_AT_FULL_SIZE = 3000;
const MUTATION_TRIES = 20;

export interface CallGenerator {
  readonly name: string;
  readonly about: Localized;
  /** Those that it calls. */
  readonly forms: readonly Form[];
  mood(random: Random, size: number): Mood;
}

function anyReach(random: Random, size: number): number | undefined {
  return random.pick([2, Math.min(size, 10 ** 6) + 2, 9, 30, 10 ** random.int(2, 6), undefined, undefined]);
}

/** Each function has a `worst` of its own, so that one curve of growth times one function. */
export function generatorsOf(forms: readonly Form[], hasSamples: boolean): CallGenerator[] {
  const worst = forms.map((form, at) => ({
    name: at === 0 ? "worst" : `worst-${at + 1}`,
    about: words(
      `The largest calls of ${printHead(form)}`,
      `${printHead(form)} 的最大呼叫`,
      `${printHead(form)} 的最大调用`,
    ),
    forms: [form],
    mood: (): Mood => ({ full: true }),
  }));
  const mixed = (name: string, about: Localized, mood: CallGenerator["mood"]): CallGenerator => ({
    name,
    about,
    forms,
    mood,
  });
  const random = mixed(
    "random",
    words("Random values of every kind", "各種隨機的值", "各种随机的值"),
    (dice, size) => ({
      reach: anyReach(dice, size),
    }),
  );
  const others = [
    mixed(
      "repeats",
      words("Small values, many of them equal", "很小的值，其中許多相等", "很小的值，其中许多相等"),
      (dice) => ({
        reach: dice.int(1, 3),
      }),
    ),
    mixed("limits", words("Values at their limits", "位於上下限的值", "位于上下限的值"), () => ({
      edges: 0.7,
    })),
    mixed(
      "ordered",
      words("Sorted or reversed lists", "已排序或反向排序的串列", "有序或逆序的列表"),
      (dice, size) => ({
        reach: anyReach(dice, size),
        ordered: true,
      }),
    ),
    ...(hasSamples
      ? [
          {
            ...random,
            name: "samples",
            about: words("The samples, changed", "經過修改的範例", "经过修改的样例"),
          },
        ]
      : []),
  ];
  return forms.length > 1 ? [...worst, random, ...others] : [random, ...others, ...worst];
}

/** What is looked for is often there, so a lone value is sometimes taken from another argument. */
function withBorrowed(form: Form, args: readonly Value[], random: Random): Value[] {
  return args.map((value, at) => {
    if (at === measureOf(form).at || !random.chance(0.3)) return value;
    const others = args.flatMap((other, place) => (place === at ? [] : [other, ...membersOf(other)]));
    const fitting = others.filter((other) => fits(form.parameters[at]!.shape, other));
    return fitting.length > 0 ? random.pick(fitting) : value;
  });
}

function drawn(form: Form, wanted: number, mood: Mood, random: Random): Formed | undefined {
  const { min, max, at: leading, isLength } = measureOf(form);
  const size = clamp(wanted, min, max);
  const drawer = new Drawer(random, mood);
  const args = form.parameters.map(({ shape }, at): Value => {
    const length = !isLength
      ? random.int(0, 5)
      : at === leading || mood.full || random.chance(0.5)
        ? size
        : random.int(0, size);
    const range = optionsOf(shape).find((option) => option.kind === "int");
    if (mood.full && range && (at === leading ? !isLength : random.chance(0.5))) {
      const end = range.max >= -range.min ? range.max : range.min;
      const home = homeOf(range);
      return int(size === max ? end : home + ((end - home) * BigInt(size - min)) / BigInt(max - min));
    }
    const list = mood.full && optionsOf(shape).find((option) => option.kind === "collection");
    if (isLength || at !== leading || !range) return drawer.value(list || shape, length);
    return drawer.value(shape, length, size === max ? undefined : size - min);
  });
  return settled({ form, args: mood.full ? args : withBorrowed(form, args, random) }, random);
}

function changed({ value, shape, options }: Site, call: Formed, random: Random): Value {
  const drawer = new Drawer(random, { reach: random.pick([2, 9, undefined]) });
  if (value.kind === "int" && random.chance(0.5)) return int(value.value + BigInt(random.pick([-1, 1])));
  if (shape.kind !== "collection") {
    const equals = call.args.flatMap((arg) => [arg, ...membersOf(arg)]).filter((other) => fits(shape, other));
    return equals.length > 1 && random.chance(0.3)
      ? random.pick(equals)
      : drawer.value(random.pick(options), 2);
  }
  const parts = partsOf(value);
  const [from = 0, to = 0] = [0, 1].map(() => random.int(0, parts.length)).sort((one, other) => one - other);
  const stretch = parts.slice(from, to);
  const fresh = [0, 1].slice(random.int(0, 1)).map(() => drawer.value(shape.of, 2));
  const instead = random.pick([[], stretch.toReversed(), [...stretch, ...stretch], [...fresh, ...stretch]]);
  return joined(shape.as, [...parts.slice(0, from), ...instead, ...parts.slice(to)]);
}

/** A legal call that differs a little from this one, if one is found. */
export function mutant(call: Formed, random: Random): Formed | undefined {
  const sites = [...sitesOf(call)];
  for (let tries = 0; tries < MUTATION_TRIES && sites.length > 0; tries++) {
    const site = random.pick(random.chance(0.4) ? sites.slice(0, call.args.length) : sites);
    const result = settled({ ...call, args: site.put(changed(site, call, random)) }, random);
    if (result) return result;
  }
  return undefined;
}

/** A size at which no legal call is found gives way to others. */
export function generateCall(
  generator: CallGenerator,
  { size, seed }: Recipe,
  samples: readonly Formed[],
): Formed {
  const random = new Random(`${generator.name}/${size}/${seed}`);
  if (generator.name === "samples") {
    let call = random.pick(samples);
    for (let changes = random.int(1, 3); changes > 0; changes--) call = mutant(call, random) ?? call;
    if (sizeOfCall(call) <= Math.max(2 * size, 8)) return call;
  }
  const form = new Random(`${generator.name}/${seed}`).pick(generator.forms);
  const atFullSize = measureOf(form).isLength ? clamp(WORK_AT_FULL_SIZE / size, 4, TRIES / 10) : TRIES / 10;
  for (let tries = 0; tries < TRIES; tries++) {
    const isEarly = tries < atFullSize;
    const nearby = tries < 2 * atFullSize ? size + random.int(-2, 2) : random.int(0, 12);
    const mood = tries < 2 * atFullSize ? generator.mood(random, size) : { reach: anyReach(random, nearby) };
    const call = drawn(form, isEarly ? size : nearby, mood, random);
    if (call) return call;
  }
  throw new Refusal("invalid", "callPattern.unmet", { call: printHead(form) });
}

import type { Numeric } from "../model.js";
import { calculate } from "../numbers.js";
import { clamp, greater, lesser, magnitudeOf, minus, plus, times } from "./arithmetic.js";
import { bitsOf, type Dice, powerOfTwo } from "./dice.js";

/** Draws integers in one manner. What it gives may lie out of bounds, and is then moved to the nearest. */
export type Palette = (low: Numeric, high: Numeric) => Numeric;

export interface Surroundings {
  readonly dice: Dice;
  readonly size: number;
  /** The latest numbers of this input, from every column. */
  readonly recent: readonly Numeric[];
  /** What the samples have in this column. */
  readonly sampled: readonly Numeric[];
}

const LANDMARKS = [2, 2, 2, 10] as const;
/** Where a type of C overflows, or a double stops being exact. */
const WORD_SIZES = [7, 8, 15, 16, 24, 30, 31, 31, 31, 32, 32, 53, 62, 63];

function simplest(low: Numeric, high: Numeric): Numeric {
  return clamp(0, low, high);
}

function within(dice: Dice, reach: Numeric): Palette {
  const isSigned = dice.chance(0.6);
  return (low, high): Numeric => {
    const centre = simplest(low, high);
    return dice.near(centre, reach, isSigned || high <= 0 ? low : centre, high);
  };
}

function part(low: Numeric, high: Numeric, parts: number): Numeric {
  return calculate("/", minus(high, low), parts);
}

function anyMagnitude(dice: Dice): Palette {
  return (low, high): Numeric => {
    const centre = simplest(low, high);
    const goesDown = low < centre && (high <= centre || dice.chance(0.5));
    return goesDown
      ? minus(centre, dice.scaled(minus(centre, low)))
      : plus(centre, dice.scaled(minus(high, centre)));
  };
}

function signed(dice: Dice, value: Numeric, low: Numeric): Numeric {
  return low < 0 && dice.chance(0.3) ? minus(0, value) : value;
}

function reachOf(low: Numeric, high: Numeric): Numeric {
  return greater(magnitudeOf(low), magnitudeOf(high));
}

/** Draws once, and then stays near that. */
function around(dice: Dice, first: Palette, reachIn: (low: Numeric, high: Numeric) => Numeric): Palette {
  let centre: Numeric | undefined;
  let reach: Numeric = 0;
  return (low, high): Numeric => {
    if (centre === undefined) [centre, reach] = [first(low, high), reachIn(low, high)];
    return dice.near(clamp(centre, low, high), reach, low, high);
  };
}

function orElse(value: Numeric | undefined, low: Numeric, high: Numeric, other: Palette): Numeric {
  return value !== undefined && value >= low && value <= high ? value : other(low, high);
}

function echoOf({ dice, recent }: Surroundings): Numeric | undefined {
  if (recent.length === 0) return undefined;
  const [one, other] = [dice.pick(recent), dice.pick(recent)];
  const kind = dice.int(0, 9);
  if (kind < 4) return one;
  if (kind < 6) return plus(one, dice.pick([-1, 1]));
  return kind < 8 ? plus(one, other) : kind === 8 ? minus(one, other) : times(one, dice.pick([-1, 2, other]));
}

export const PALETTES = {
  tiny: ({ dice }): Palette => within(dice, dice.int(1, 3)),
  small: ({ dice }): Palette => within(dice, dice.pick([5, 9, 9, 20])),
  modest: ({ dice, size }): Palette => within(dice, dice.pick([size + 1, 2 * size + 2, 50, 100, 1000])),
  negative: ({ dice }): Palette => {
    const reach = dice.pick([3, 9, 100]);
    return (low, high): Numeric =>
      dice.near(clamp(-1, low, high), reach, low, low < 0 ? lesser(high, -1) : high);
  },
  uniform:
    ({ dice }): Palette =>
    (low, high): Numeric =>
      dice.between(low, high),
  magnitudes: ({ dice }): Palette => anyMagnitude(dice),
  top:
    (): Palette =>
    (_, high): Numeric =>
      high,
  bottom:
    (): Palette =>
    (low): Numeric =>
      low,
  middle:
    (): Palette =>
    (low, high): Numeric =>
      plus(low, part(low, high, 2)),
  highest: ({ dice }): Palette => {
    const reach = dice.pick([0, 1, 3]);
    return (low, high): Numeric => dice.near(high, reach, low, high);
  },
  high:
    ({ dice }): Palette =>
    (low, high): Numeric =>
      dice.near(high, part(low, high, 10), low, high),
  low: ({ dice }): Palette => {
    const isExact = dice.chance(0.5);
    return (low, high): Numeric => dice.near(low, isExact ? 1 : part(low, high, 10), low, high);
  },
  edges:
    ({ dice }): Palette =>
    (low, high): Numeric =>
      dice.pick([low, low, high, high, high, plus(low, 1), minus(high, 1), 0, 1, -1]),
  powers:
    ({ dice }): Palette =>
    (low, high): Numeric => {
      const bits = bitsOf(reachOf(low, high));
      const sizes = WORD_SIZES.filter((size) => size < bits);
      const power =
        dice.pick(LANDMARKS) === 10
          ? calculate("^", 10, dice.int(0, Math.floor(bits * 0.3)))
          : powerOfTwo(
              sizes.length > 0 && dice.chance(0.4) ? dice.pick(sizes) : dice.int(0, Math.max(0, bits - 1)),
            );
      return signed(dice, plus(power, dice.pick([-1, 0, 0, 1])), low);
    },
  /** Squares, and numbers with a common factor. */
  composite: ({ dice }): Palette => {
    const factor = dice.pick([0, 0, 2, 3, 4, 5, 6, 7, 10, 12, 60, 100]);
    return (low, high): Numeric => {
      const reach = reachOf(low, high);
      if (factor > 0) return signed(dice, times(factor, dice.scaled(calculate("/", reach, factor))), low);
      const root = dice.scaled(powerOfTwo(bitsOf(reach) >> 1));
      return plus(times(root, root), dice.pick([-1, 0, 0, 0]));
    };
  },
  cluster: ({ dice }): Palette =>
    around(
      dice,
      dice.chance(0.5) ? anyMagnitude(dice) : (low, high): Numeric => dice.between(low, high),
      () => dice.pick([1, 2, 5, 10]),
    ),
  stretch: ({ dice }): Palette =>
    around(dice, anyMagnitude(dice), (low, high) => dice.scaled(minus(high, low))),
  few: ({ dice }): Palette => {
    const [pool, count, fresh] = [[] as Numeric[], dice.int(1, 3), anyMagnitude(dice)];
    return (low, high): Numeric => {
      const index = dice.int(0, count - 1);
      pool[index] ??= fresh(low, high);
      return orElse(pool[index], low, high, fresh);
    };
  },
  /** Mostly one value. */
  skewed: ({ dice }): Palette => {
    let favourite: Numeric | undefined;
    const share = dice.pick([0.5, 0.8]);
    return (low, high): Numeric => {
      favourite ??= dice.between(low, high);
      return dice.chance(share) ? favourite : dice.between(low, high);
    };
  },
  /** Earlier numbers again, or their neighbours, sums and differences. */
  echo: (surroundings): Palette => {
    const { dice } = surroundings;
    const fresh = dice.chance(0.6) ? within(dice, dice.pick([9, 30, 100])) : anyMagnitude(dice);
    return (low, high): Numeric =>
      orElse(dice.chance(0.65) ? echoOf(surroundings) : undefined, low, high, fresh);
  },
  sampled: ({ dice, sampled }): Palette => {
    const fresh = within(dice, 20);
    const like = (): Numeric => plus(dice.pick(sampled), dice.pick([-1, 0, 0, 0, 1]));
    return (low, high): Numeric => orElse(sampled.length > 0 ? like() : undefined, low, high, fresh);
  },
  /** Small numbers, among which a few are as large as can be. */
  spikes: ({ dice }): Palette => {
    const fresh = within(dice, 5);
    return (low, high): Numeric => (dice.chance(0.3) ? dice.pick([high, high, low]) : fresh(low, high));
  },
  /** Mostly next to nothing, and otherwise anything. */
  sparse: ({ dice }): Palette => {
    const fresh = within(dice, dice.int(1, 3));
    return (low, high): Numeric => (dice.chance(0.35) ? dice.between(low, high) : fresh(low, high));
  },
  /** About what some of a list's small entries add up or multiply to. */
  capacity: ({ dice, size }): Palette => within(dice, (size + 1) * dice.pick([2, 4, 8, 20])),
} satisfies Record<string, (surroundings: Surroundings) => Palette>;

export type PaletteName = keyof typeof PALETTES;

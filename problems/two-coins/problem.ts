import { defineProblem, lines, type Random } from "assay-judge/kit";
import { draw } from "./draw.js";
import * as shrinking from "./shrink.js";

type Coins = readonly [a: number, b: number];

const limits = { coin: 1_000_000_000 };

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** A value from `min` to `max` that is coprime to `coin`. The range must hold one. */
function partner(random: Random, coin: number, min: number, max: number): number {
  for (;;) {
    const other = random.int(min, max);
    if (gcd(coin, other) === 1) return other;
  }
}

/** Two coprime values from `min` to `max`, the smaller first. */
function rising(random: Random, min: number, max: number): Coins {
  const larger = random.int(min + 1, max);
  return [partner(random, larger, min, larger - 1), larger];
}

function reversed([a, b]: Coins): Coins {
  return [b, a];
}

function eitherOrder(random: Random, coins: Coins): Coins {
  return random.chance(0.5) ? coins : reversed(coins);
}

function half(size: number): number {
  return Math.ceil(size / 2);
}

/** Where an int, an unsigned int and a double stop being exact. */
const TYPE_LIMITS = [2 ** 31, 2 ** 32, 2 ** 53];

/** Two close values whose product is near the limit of a number type, if the size allows. */
function nearTypeLimit(random: Random, size: number): Coins {
  const roots = TYPE_LIMITS.map((limit) => Math.ceil(Math.sqrt(limit))).filter((root) => root < size);
  if (roots.length === 0) return rising(random, half(size), size);
  const root = random.pick(roots);
  return rising(random, root - 1, Math.min(size, root + random.pick([2, 1000])));
}

/** At most one away from a multiple of a power of ten, so that long arithmetic carries and borrows. */
function nearlyRound(random: Random, size: number): number {
  const power = 10 ** random.int(0, String(size).length - 1);
  const round = power * random.pick([1, random.int(1, Math.floor(size / power))]);
  return Math.max(2, Math.min(size, round + random.int(-1, 1)));
}

export default defineProblem<Coins, typeof limits>({
  limits,
  groups: {
    "1-small": { label: "a, b ≤ 50", limits: { coin: 50 } },
    "2-medium": { label: "a, b ≤ 10⁴", limits: { coin: 10_000 } },
    "3-full": { label: { en: "No further limit", "zh-Hant": "無額外限制", "zh-Hans": "无额外限制" } },
  },
  size: {
    min: 3,
    max: limits.coin,
    meaning: { en: "The largest coin", "zh-Hant": "最大面額", "zh-Hans": "最大面值" },
  },

  read(reader, { coin }): Coins {
    const a = reader.int("a", 2, coin);
    const b = reader.int("b", 2, coin);
    reader.require(gcd(a, b) === 1, `gcd(a, b) = 1 (gcd(${a}, ${b}) = ${gcd(a, b)})`);
    reader.endLine();
    return [a, b];
  },

  write: (coins) => lines([coins]),

  solve: ([a, b]) => lines([BigInt(a) * BigInt(b) - BigInt(a + b)]),

  solveSlowly([a, b]): string {
    const payable = [true];
    let lastGap = 0;
    // After `a` payable amounts in a row, one more coin `a` pays each later amount.
    for (let amount = 1; amount <= lastGap + a; amount++) {
      payable.push((amount >= a && payable[amount - a]!) || (amount >= b && payable[amount - b]!));
      if (!payable[amount]) lastGap = amount;
    }
    return lines([lastGap]);
  },

  generators: {
    random: {
      about: {
        en: "Any two coprime values",
        "zh-Hant": "任意兩個互質的面額",
        "zh-Hans": "任意两个互质的面值",
      },
      make: (random, size) => eitherOrder(random, rising(random, 2, size)),
    },
    worst: {
      about: {
        en: "The largest value and one close to it",
        "zh-Hant": "最大面額與一個相近的面額",
        "zh-Hans": "最大面值与一个相近的面值",
      },
      make: (random, size) =>
        eitherOrder(random, [size, partner(random, size, size - Math.ceil(size / 10), size - 1)]),
    },
    rising: {
      about: {
        en: "Two large values, a < b",
        "zh-Hant": "兩個大面額，a < b",
        "zh-Hans": "两个大面值，a < b",
      },
      make: (random, size) => rising(random, half(size), size),
    },
    falling: {
      about: {
        en: "Two large values, a > b",
        "zh-Hant": "兩個大面額，a > b",
        "zh-Hans": "两个大面值，a > b",
      },
      make: (random, size) => reversed(rising(random, half(size), size)),
    },
    lopsided: {
      about: {
        en: "One value below 10, the other large",
        "zh-Hant": "一個面額小於 10，另一個很大",
        "zh-Hans": "一个面值小于 10，另一个很大",
      },
      make(random, size): Coins {
        const small = random.int(2, Math.min(9, size - 1));
        return eitherOrder(random, [small, partner(random, small, half(size), size)]);
      },
    },
    largest: {
      about: {
        en: "The largest value and one of any length",
        "zh-Hant": "最大面額與一個任意位數的面額",
        "zh-Hans": "最大面值与一个任意位数的面值",
      },
      make(random, size): Coins {
        let other = random.int(2, Math.min(size - 1, 10 ** random.int(1, 9)));
        while (gcd(size, other) !== 1) other++;
        return eitherOrder(random, [size, other]);
      },
    },
    "type-limits": {
      about: {
        en: "A product near the limit of a number type",
        "zh-Hant": "乘積接近數值型別的上限",
        "zh-Hans": "乘积接近数值类型的上限",
      },
      make: (random, size) => eitherOrder(random, nearTypeLimit(random, size)),
    },
    round: {
      about: {
        en: "Nearly round values, against lost carries",
        "zh-Hant": "接近整十、整百的面額，針對進位錯誤",
        "zh-Hans": "接近整十、整百的面值，针对进位错误",
      },
      make(random, size): Coins {
        for (;;) {
          const coins: Coins = [nearlyRound(random, size), nearlyRound(random, size)];
          if (gcd(...coins) === 1) return coins;
        }
      },
    },
    neighbours: {
      about: {
        en: "Values that differ by 1",
        "zh-Hant": "相差 1 的兩個面額",
        "zh-Hans": "相差 1 的两个面值",
      },
      make(random, size): Coins {
        const smaller = random.int(half(size), size - 1);
        return eitherOrder(random, [smaller, smaller + 1]);
      },
    },
  },
  ...shrinking,
  draw,
});

import type { Random } from "assay-judge/kit";
import { LIMITS, type Payment } from "./payment.js";

/** Up to `count` different values from `min` to `max`, as far as the limits and the range allow. */
function valuesBetween(random: Random, count: number, min: number, max: number): number[] {
  const top = Math.min(Math.ceil(max), LIMITS.value);
  const bottom = Math.min(min, top);
  return random.distinct(Math.min(count, top - bottom + 1), bottom, top);
}

function amountNear(random: Random, size: number): number {
  return random.chance(0.2) ? size : random.int(Math.ceil(size * 0.8), size);
}

export function mixed(random: Random, size: number): Payment {
  const amount = random.int(1, size);
  const largest = random.pick([amount + 2, amount / 2 + 2, Math.sqrt(amount) + 2]);
  return { amount, values: valuesBetween(random, random.int(1, LIMITS.kinds), 1, largest) };
}

/** Ten small values: a search that remembers nothing has astronomically many branches. */
export function manyWays(random: Random, size: number): Payment {
  const values = valuesBetween(random, LIMITS.kinds, random.int(1, 3), random.int(12, 40));
  return { amount: amountNear(random, size), values };
}

/** The values share a divisor that the amount lacks, so no search can stop early. */
export function offMultiple(random: Random, size: number): Payment {
  const divisor = random.pick([2, 2, 3, 5]);
  const amount = amountNear(random, size);
  const values = valuesBetween(random, LIMITS.kinds, 1, 14).map((value) => value * divisor);
  return { amount: amount % divisor === 0 ? amount - 1 : amount, values };
}

/** The amount is a multiple of a value just below the largest, so taking the largest leads astray. */
export function greedyTrap(random: Random, size: number): Payment {
  const best = random.int(
    3,
    Math.max(3, Math.min(Math.floor(size / random.pick([2, 4, 20])), LIMITS.value - 2)),
  );
  const small = random.pick([[], [1], [1], [1, 2]]);
  const amount = Math.min(
    size,
    best * random.int(2, Math.max(2, Math.min(best - 1, Math.floor(size / best)))),
  );
  return { amount, values: random.shuffled([...small, best, best + random.int(1, 2)]) };
}

/** Only a few of the larger of two neighbouring values belong in the answer, far fewer than fit. */
export function deepExchange(random: Random, size: number): Payment {
  const root = Math.max(2, Math.floor(Math.sqrt(size)));
  const low = random.int(Math.ceil(root * 0.7), root);
  const amount = Math.min(size, low * (low - 1) + (low + 1) * random.int(1, 2));
  const decoy = random.pick([
    [],
    valuesBetween(random, 1, Math.max(low + 2, amount - low), amount + low + 2),
  ]);
  return { amount, values: random.shuffled([low, low + 1, ...decoy]) };
}

/** Each value is double the last, so that the answer mixes many of them. */
export function doubling(random: Random, size: number): Payment {
  const unit = random.pick([1, 1, 2, 3]);
  const values = Array.from({ length: LIMITS.kinds }, (_, power) => unit * 2 ** power);
  return {
    amount: random.int(Math.ceil(size / 3), size),
    values: random.shuffled(values.filter((value) => value <= LIMITS.value)),
  };
}

/** A sum of a few coins from ten large values: payable, but in very few ways. */
export function fewWays(random: Random, size: number): Payment {
  const values = valuesBetween(random, LIMITS.kinds, Math.ceil(size / 12), size / random.int(2, 5));
  let amount = 0;
  for (const value of random.shuffled([...values, ...values])) if (amount + value <= size) amount += value;
  return { amount, values };
}

/** Consecutive values leave gaps between what k coins and k + 1 coins can pay; the amount is at a gap's edge. */
export function nearGap(random: Random, size: number): Payment {
  const low = random.int(2, Math.max(2, Math.floor(size / random.pick([3, 10, 40]))));
  const values = valuesBetween(random, LIMITS.kinds, low, low + random.int(1, 3));
  const edge = random.pick([low, Math.max(...values)]);
  const amount = edge * random.int(1, Math.ceil(size / edge)) + random.int(-1, 1);
  return { amount: Math.min(amount, size), values };
}

export function largeCoins(random: Random, size: number): Payment {
  const amount = random.int(1, Math.min(size, LIMITS.value));
  const useful = random.pick([amount, amount + 1, Math.ceil(amount / 2), random.int(1, 3)]);
  const large = valuesBetween(random, random.int(1, LIMITS.kinds - 2), amount + 1, LIMITS.value);
  const values = new Set([Math.min(useful, LIMITS.value), LIMITS.value, ...large]);
  return { amount, values: random.shuffled([...values]) };
}

/** The answer is close to the amount itself, above any infinity that is too small. */
export function manyCoins(random: Random, size: number): Payment {
  const values = random.pick([[1], [1], [2], [1, 2], [3, 2], [LIMITS.value, 1]]);
  return { amount: amountNear(random, size), values };
}

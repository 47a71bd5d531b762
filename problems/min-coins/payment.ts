export const LIMITS = { cases: 100, amount: 2000, kinds: 10, value: 1000 };

export interface Payment {
  readonly amount: number;
  readonly values: readonly number[];
}

/** Infinity if the amount cannot be paid. */
export function fewestCoins({ amount, values }: Payment): number {
  const unpayable = amount + 1;
  const fewest = new Int32Array(amount + 1).fill(unpayable, 1);
  for (const value of values) {
    for (let sum = value; sum <= amount; sum++)
      fewest[sum] = Math.min(fewest[sum]!, fewest[sum - value]! + 1);
  }
  return fewest[amount] === unpayable ? Infinity : fewest[amount]!;
}

/** Lists every sum of exactly one coin, then of exactly two, and so on. */
export function fewestCoinsSlowly({ amount, values }: Payment): number {
  let sums = new Set([0]);
  for (let coins = 0; sums.size > 0; coins++) {
    if (sums.has(amount)) return coins;
    sums = new Set(
      [...sums].flatMap((sum) => values.map((value) => sum + value)).filter((sum) => sum <= amount),
    );
  }
  return Infinity;
}

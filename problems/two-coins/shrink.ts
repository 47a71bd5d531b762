import { smallerNumbers } from "assay-judge/kit";

type Coins = readonly [a: number, b: number];

const LEAST = 2;

/** A lower value often shares a factor with the other coin, so its neighbours are offered too. */
function* lowered(coin: number): Iterable<number> {
  for (const value of smallerNumbers(coin, LEAST)) yield* [value, value + 1, value - 1];
}

export function* shrink([a, b]: Coins): Iterable<Coins> {
  for (const value of smallerNumbers(Math.min(a, b), LEAST)) {
    yield a < b ? [value, value + 1] : [value + 1, value];
  }
  for (const value of lowered(a)) yield [value, b];
  for (const value of lowered(b)) yield [a, value];
  for (const value of smallerNumbers(a, LEAST)) {
    yield [value, b - (a - value)];
    yield [value, Math.round((b * value) / a)];
  }
  // Euclid's step keeps the values coprime, and keeps the remainder of one by the other.
  yield a < b ? [a, a + (b % a)] : [b + (a % b), b];
  yield [b, a];
}

export function cases([a, b]: Coins): string[] {
  return [`${Math.min(a, b)} ${Math.max(a, b)}`];
}

import { ascending, greater, magnitudeOf, minus, plus, times } from "../generate/arithmetic.js";
import type { Numeric } from "../model.js";
import { calculate, isWhole, narrow } from "../numbers.js";

/** Up to here a number may go down one at a time. A larger one is only made rounder, as each step costs runs. */
const SMALL = 30;

export type Lowering = (value: Numeric) => Numeric;

function divided(value: Numeric, by: Numeric): Numeric {
  const part = calculate("/", magnitudeOf(truncated(value)), by);
  return value < 0 ? minus(0, part) : part;
}

export function truncated(value: Numeric): Numeric {
  return isWhole(value) ? value : Math.trunc(Number(value)) + 0;
}

function smallerMagnitudes(value: Numeric): Numeric[] {
  if (value <= SMALL) return [0, 1, 2, divided(value, 2), minus(value, 2), minus(value, 1)];
  const digits = String(BigInt(value));
  const power = (exponent: number): Numeric => calculate("^", 10, exponent);
  const unit = power(digits.length - 1);
  const rounded = times(divided(value, unit), unit);
  const head = narrow(BigInt(digits.slice(0, Math.ceil(digits.length / 2))));
  const tail = narrow(BigInt(digits.slice(Math.ceil(digits.length / 2))));
  const roundedHalf = times(divided(value, times(2, unit)), unit);
  const finer = digits.length > 2 ? [] : [minus(value, 10), minus(value, 1)];
  return [
    0,
    1,
    tail,
    head,
    divided(value, 10),
    unit,
    roundedHalf,
    minus(rounded, unit),
    rounded,
    ...(rounded === value ? [] : [divided(value, 2)]),
    ...finer,
  ];
}

/** Numbers nearer to `floor`, the boldest first. */
export function lowerNumbers(value: Numeric, floor: Numeric): Numeric[] {
  if (!isWhole(value)) {
    const rounded = [10, 100].map((scale) => Math.trunc(Number(value) * scale) / scale);
    return [...new Set([floor, 1, truncated(value), ...lowerNumbers(truncated(value), floor), ...rounded])];
  }
  const size = magnitudeOf(value);
  const least = magnitudeOf(floor);
  const smaller = [least, ...smallerMagnitudes(size), plus(least, divided(minus(size, least), 2))]
    .filter((one) => one >= least && one < size)
    .slice(0, size <= SMALL || least > 1 ? undefined : -1);
  const signed = value < 0 ? [...smaller.map((one) => minus(0, one)), size] : smaller;
  return [...new Set(signed)];
}

/** Keeps the order of the numbers, their ties and their signs. */
function ranksOf(numbers: readonly Numeric[], floor: Numeric): Lowering {
  const sorted = [...new Set(numbers)].sort(ascending);
  const negatives = sorted.filter((value) => value < 0).length;
  const lift = minus(greater(floor, sorted.includes(0) ? 0 : 1), negatives);
  const ranks = new Map(
    sorted.map((value, rank) => [value, value < 0 ? rank - negatives : plus(lift, rank)]),
  );
  return (value): Numeric => ranks.get(value) ?? value;
}

/** Ways to lower many numbers at once, so that what holds between them may survive. Each looks at the numbers only when used. */
export function loweringsOf(numbers: () => readonly Numeric[], floor: Numeric): (() => Lowering)[] {
  return [
    (): Lowering => ranksOf(numbers(), floor),
    (): Lowering => (): Numeric => greater(floor, 1),
    (): Lowering => {
      const nearest = numbers().reduce(
        (best, value) => (magnitudeOf(value) < magnitudeOf(best) ? value : best),
        numbers()[0] ?? 0,
      );
      const shift = minus(truncated(nearest), nearest < 0 ? -1 : greater(floor, 1));
      return (value): Numeric => minus(value, shift);
    },
    ...[1000, 10, 2].map(
      (by) =>
        (): Lowering =>
        (value): Numeric =>
          divided(value, by),
    ),
    (): Lowering =>
      (value): Numeric =>
        minus(truncated(value), times(divided(value, 10), 10)),
    (): Lowering => truncated,
  ];
}

import type { Comparison, Numeric } from "../model.js";
import { calculate, narrow } from "../numbers.js";

/** Both ends are included. It is empty if they are out of order. */
export type Bounds = readonly [low: Numeric, high: Numeric];

/** Stands for a bound that is too large to compute. */
const BOUNDLESS = 10n ** 18n;

export function plus(one: Numeric, other: Numeric): Numeric {
  return calculate("+", one, other);
}

export function minus(one: Numeric, other: Numeric): Numeric {
  return calculate("-", one, other);
}

export function times(one: Numeric, other: Numeric): Numeric {
  return calculate("*", one, other);
}

export function lesser(one: Numeric, other: Numeric): Numeric {
  return other < one ? other : one;
}

export function greater(one: Numeric, other: Numeric): Numeric {
  return other > one ? other : one;
}

export function clamp<One extends Numeric>(value: One, low: One, high: One): One {
  return value < low ? low : value > high ? high : value;
}

export function magnitudeOf(value: Numeric): Numeric {
  return value < 0 ? -value : value;
}

export function ascending<One extends Numeric | string>(one: One, other: One): number {
  return one < other ? -1 : one > other ? 1 : 0;
}

function whole(value: Numeric, round: (value: number) => number): Numeric {
  if (typeof value === "bigint" || Number.isSafeInteger(value) || Number.isNaN(value)) return value;
  if (Number.isFinite(value)) return narrow(BigInt(round(value)));
  return value < 0 ? -BOUNDLESS : BOUNDLESS;
}

export function integersIn([low, high]: Bounds): Bounds {
  return [whole(low, Math.ceil), whole(high, Math.floor)];
}

/** What is left of the bounds if `value op limit` must hold too. Values lie `step` apart. */
export function tightened([low, high]: Bounds, op: Comparison, limit: Numeric, step = 1): Bounds {
  if (op === "!=" || Number.isNaN(limit)) return [low, high];
  return [
    op[0] === "<" ? low : greater(low, op === ">" ? plus(limit, step) : limit),
    op[0] === ">" ? high : lesser(high, op === "<" ? minus(limit, step) : limit),
  ];
}

/** Writes `units` × 10^-`places` with as few places as it needs, but at least `least`. */
export function decimalOf(units: Numeric, places: number, least: number): string {
  const digits = String(magnitudeOf(units)).padStart(places + 1, "0");
  const point = digits.length - places;
  const fraction = digits.slice(point).replace(/0+$/, "").padEnd(least, "0");
  return `${units < 0 ? "-" : ""}${digits.slice(0, point)}${fraction && `.${fraction}`}`;
}

export function powerOfTen(exponent: number): number {
  return Number(`1e${exponent}`);
}

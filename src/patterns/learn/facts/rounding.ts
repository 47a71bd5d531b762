import type { Numeric } from "../../model.js";
import { narrow } from "../../numbers.js";

/** Limits that tests come up to without being round. Rounding past one would make correct programs overflow. */
const LANDMARKS = [
  ...[15n, 16n, 30n, 31n, 32n, 60n, 62n, 63n, 64n].flatMap((bits) => [2n ** bits - 1n, 2n ** bits]),
  998_244_352n,
  998_244_353n,
  1_000_000_006n,
  1_000_000_007n,
  1_000_000_009n,
];
/** A limit this small that several tests reach is the problem's own, and tells nothing of a test. */
const MOST_EXACT = 1000;

function unitOf(value: bigint, digits: number): bigint {
  return 10n ** BigInt(Math.max(0, String(value).length - digits));
}

function ceiling(value: bigint, unit: bigint): bigint {
  return ((value + unit - 1n) / unit) * unit;
}

/** A round number not far above a positive one: near enough to be legal, and too coarse to give a test away. */
export function roundUp(value: Numeric, isReachedOften = false): Numeric {
  const exact = BigInt(typeof value === "number" ? Math.ceil(value) : value);
  if (exact <= 10n || (isReachedOften && exact < MOST_EXACT)) return narrow(exact);
  const coarse = ceiling(exact, unitOf(exact, 1));
  const round = coarse * 4n <= exact * 5n ? coarse : ceiling(exact, exact < 100n ? 5n : unitOf(exact, 2));
  const isNear = (landmark: bigint): boolean =>
    landmark >= exact && landmark < round && (landmark - exact) * 50n < landmark;
  const isWordSize = (landmark: bigint): boolean => landmark >= exact && landmark < round;
  const landmark = LANDMARKS.find(isNear) ?? [2n ** 31n - 1n, 2n ** 63n - 1n].find(isWordSize);
  // Random values below 10^9 come this near to the prime below it, too.
  const isChance = landmark !== undefined && round === 1_000_000_000n && exact < 998_200_000n;
  return narrow(landmark === undefined || isChance ? round : landmark);
}

export function roundDown(value: Numeric): Numeric {
  const exact = BigInt(typeof value === "number" ? Math.floor(value) : value);
  const unit = unitOf(exact, exact < 100n ? 1 : 2);
  return narrow(exact <= 20n ? exact : (exact / unit) * unit);
}

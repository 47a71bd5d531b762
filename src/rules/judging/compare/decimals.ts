import type { Comparison } from "../../problems/problem.js";
import { numberIn } from "./tokens.js";

/** `digits` times ten to the power of `exponent`. */
interface Decimal {
  readonly digits: bigint;
  readonly exponent: number;
}

/** Bounds both a token's length and its exponent, and so the work. No double needs more. */
const MOST_PLACES = 1100;

function decimalIn(token: string): Decimal | undefined {
  if (numberIn(token) === undefined) return undefined;
  const [mantissa = "", power = "0"] = token.toLowerCase().split("e");
  const [whole = "", fraction = ""] = mantissa.split(".");
  if (Math.abs(Number(power)) > MOST_PLACES) return undefined;
  return { digits: BigInt(whole + fraction), exponent: Number(power) - fraction.length };
}

function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** In doubles, 0.100001 is a little more than 1e-6 away from 0.1. This works on the digits as they are written. */
export function isExactlyWithin(answer: Buffer, output: Buffer, comparison: Comparison): boolean {
  if (Math.max(answer.length, output.length) > MOST_PLACES) return false;
  const { absoluteTolerance = 0, relativeTolerance = 0 } = comparison;
  const [wanted, given, absolute, relative] = [answer, output, absoluteTolerance, relativeTolerance].map(
    (token) => decimalIn(String(token)),
  );
  if (!wanted || !given || !absolute || !relative) return false;
  const share = {
    digits: magnitude(wanted.digits) * relative.digits,
    exponent: wanted.exponent + relative.exponent,
  };
  const least = Math.min(wanted.exponent, given.exponent, absolute.exponent, share.exponent);
  const scaled = ({ digits, exponent }: Decimal): bigint => digits * 10n ** BigInt(exponent - least);
  const distance = magnitude(scaled(given) - scaled(wanted));
  return distance <= scaled(absolute) || distance <= scaled(share);
}

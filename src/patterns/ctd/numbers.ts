import type { Numeric } from "../model.js";
import { narrow } from "../numbers.js";
import { type Budget, Excess, excerpt, Fault } from "./fault.js";

/** A float, kept exactly. It need not be in lowest terms, and `under` is positive. */
export interface Ratio {
  readonly over: bigint;
  readonly under: bigint;
}

export type Arithmetic = "+" | "-" | "*" | "/" | "%" | "^";
export type Value = Numeric | Ratio | string;

const MOST_DIGITS = 1_000_000;
const WORD = 2n ** 64n;

function checkDigits(digits: number): void {
  if (!(digits <= MOST_DIGITS)) throw new Excess("hugeNumber", { most: MOST_DIGITS });
}

/** About how many it has. */
export function digitsIn(value: Value): number {
  if (typeof value === "number") return 16;
  if (typeof value === "string") return value.length;
  if (typeof value === "object") return digitsIn(value.over) + digitsIn(value.under);
  return value < WORD && value > -WORD ? 19 : value.toString(16).length * Math.log10(16);
}

/** Long multiplication and printing take more than linear time. */
function charge(digits: number, budget: Budget): void {
  checkDigits(digits);
  budget.spend(digits ** 1.2 / 4);
}

export function integerOf(text: string): Numeric {
  checkDigits(text.length);
  return text.length < 16 ? Number(text) : narrow(BigInt(text));
}

export function ratioOf(text: string, budget: Budget): Ratio {
  const [digits = "", exponent = "0"] = text.split(/e/i);
  const [whole, places = ""] = digits.split(".");
  const shift = Number(exponent) - places.length;
  charge(digits.length + Math.abs(shift), budget);
  const [over, scale] = [BigInt(whole + places), 10n ** BigInt(Math.abs(shift))];
  return shift < 0 ? { over, under: scale } : { over: over * scale, under: 1n };
}

function asRatio(value: Value): Ratio {
  if (typeof value === "string") throw new Fault("notNumber", { found: shown(value) });
  return typeof value === "object" ? value : { over: BigInt(value), under: 1n };
}

export function isInteger(value: Value): value is Numeric {
  return typeof value === "number" || typeof value === "bigint";
}

export function asInteger(value: Value): Numeric {
  if (isInteger(value)) return value;
  throw new Fault("notInteger", { found: shown(value) });
}

export function asString(value: Value): string {
  if (typeof value === "string") return value;
  throw new Fault("notString", { found: shown(value) });
}

export function roughly({ over, under }: Ratio): number {
  return Number(`${(over * 10n ** 30n) / under}e-30`);
}

export function shown(value: Value): string {
  if (typeof value === "string") return `"${excerpt(value)}"`;
  if (isInteger(value)) return excerpt(String(value));
  return String(roughly(value)).replace(/^-?\d+$/, "$&.0");
}

function power(base: Value, exponent: Value, budget: Budget): Value {
  const times = asInteger(exponent);
  if (times < 0 || times >= WORD) throw new Fault("exponent", { found: shown(times) });
  const raised = (value: bigint): bigint => {
    if (value >= -1n && value <= 1n) return value ** (times === 0 ? 0n : 2n + (BigInt(times) % 2n));
    charge(Math.min(Math.log10(Math.abs(Number(value))), digitsIn(value)) * Number(times), budget);
    return value ** BigInt(times);
  };
  const { over, under } = asRatio(base);
  return isInteger(base) ? narrow(raised(over)) : { over: raised(over), under: raised(under) };
}

function ofIntegers(op: Arithmetic, left: bigint, right: bigint): bigint {
  if (op === "+" || op === "-") return op === "+" ? left + right : left - right;
  if (op === "*") return left * right;
  return op === "/" ? left / right : left % right;
}

function ofRatios(op: Arithmetic, left: Ratio, right: Ratio): Ratio {
  if (op === "*") return { over: left.over * right.over, under: left.under * right.under };
  if (op === "/") {
    const sign = right.over < 0n ? -1n : 1n;
    return { over: sign * left.over * right.under, under: sign * left.under * right.over };
  }
  // A sum of many decimals keeps the denominator of the longest.
  const under = [left.under, right.under].find((one) => one % left.under === 0n && one % right.under === 0n);
  const common = under ?? left.under * right.under;
  const [first, second] = [left.over * (common / left.under), right.over * (common / right.under)];
  return { over: ofIntegers(op, first, second), under: common };
}

/** Division of integers rounds towards zero, as in C. */
export function compute(op: Arithmetic, left: Value, right: Value, budget: Budget): Value {
  if (op === "^") return power(left, right, budget);
  if (typeof left === "number" && typeof right === "number") {
    const sum = op === "+" ? left + right : left - right;
    const quotient = op === "%" ? left % right : (left - (left % right)) / right;
    const result = op === "*" ? left * right : op === "+" || op === "-" ? sum : quotient;
    if (Number.isSafeInteger(result)) return result + 0;
  }
  const [first, second] = [asRatio(left), asRatio(right)];
  charge(digitsIn(left) + digitsIn(right), budget);
  if ((op === "/" || op === "%") && second.over === 0n) throw new Fault("byZero");
  if (op !== "%" && !(isInteger(left) && isInteger(right))) return ofRatios(op, first, second);
  return narrow(ofIntegers(op, BigInt(asInteger(left)), BigInt(asInteger(right))));
}

/** Negative, zero or positive. */
export function order(left: Value, right: Value, budget: Budget): number {
  if (typeof left === "number" && typeof right === "number") return left - right;
  if (typeof left === "string" && typeof right === "string") {
    budget.spend(Math.min(left.length, right.length) / 16);
    return left < right ? -1 : Number(left > right);
  }
  const [first, second] = [asRatio(left), asRatio(right)];
  charge(Math.max(digitsIn(left), digitsIn(right)), budget);
  return Number(first.over * second.under - second.over * first.under);
}

/** The same for equal values, such as 2 and 2.0. */
export function identityOf(value: Value, budget: Budget): number | string {
  if (typeof value === "number") return value;
  if (typeof value === "string") {
    budget.spend(value.length / 4);
    return JSON.stringify(value);
  }
  const { over, under } = asRatio(value);
  const digits = digitsIn(value);
  budget.spend(digits);
  let [divisor, rest] = [under, (over < 0n ? -over : over) % under];
  for (; rest > 0n; budget.spend(digits / 16)) [divisor, rest] = [rest, divisor % rest];
  const top = narrow(over / divisor);
  return divisor === under && typeof top === "number"
    ? top
    : `${top.toString(32)}/${(under / divisor).toString(32)}`;
}

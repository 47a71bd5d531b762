import type { Big, Comparison, Numeric, Operator } from "./model.js";

/** Longer numbers are described as words of digits. */
export const MOST_DIGITS = 10_001;
const SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const MOST_BITS = MOST_DIGITS * Math.log2(10);

const bigs = new WeakMap<Big, bigint>();

/** The one form that each integer has. */
export function narrow(value: bigint): Numeric {
  return value >= -SAFE && value <= SAFE ? Number(value) : value;
}

export function constantOf(value: Numeric): number | Big {
  const exact = isWhole(value) ? narrow(BigInt(value)) : value;
  return typeof exact === "bigint" ? { big: String(exact) } : exact;
}

export function numericOf(constant: number | Big): Numeric {
  if (typeof constant === "number") return constant;
  if (!bigs.has(constant)) bigs.set(constant, BigInt(constant.big));
  return bigs.get(constant)!;
}

export function isWhole(value: Numeric): boolean {
  return typeof value === "bigint" || Number.isInteger(value);
}

function roughly(op: Operator, left: number, right: number): number {
  if (op === "+") return left + right;
  if (op === "-") return left - right;
  if (op === "*") return left * right;
  if (op === "^") return left ** right;
  return op === "/" ? left / right : ((left % right) + right) % right;
}

function exactly(op: Operator, left: bigint, right: bigint): Numeric {
  if (op === "+") return narrow(left + right);
  if (op === "-") return narrow(left - right);
  if (op === "*") return narrow(left * right);
  if (op === "^") {
    const base = Math.abs(Number(left));
    const computable = right >= 0n && base > 1 && Math.log2(base) * Number(right) <= MOST_BITS;
    return computable ? narrow(left ** right) : Number(left) ** Number(right);
  }
  if (right === 0n) return Number.NaN;
  const rest = ((left % right) + right) % right;
  return narrow(op === "%" ? rest : (left - rest) / right);
}

/** Exact on integers of any size, whose division rounds down. A power too large to hold is infinite. */
export function calculate(op: Operator, left: Numeric, right: Numeric): Numeric {
  if (!isWhole(left) || !isWhole(right)) return roughly(op, Number(left), Number(right));
  if (typeof left === "number" && typeof right === "number" && (op === "+" || op === "-" || op === "*")) {
    const result = roughly(op, left, right);
    if (Number.isSafeInteger(result)) return result + 0;
  }
  return exactly(op, BigInt(left), BigInt(right));
}

/** NaN unless both are whole. */
export function gcd(one: Numeric, other: Numeric): Numeric {
  if (!isWhole(one) || !isWhole(other)) return Number.NaN;
  let [a, b] = [BigInt(one), BigInt(other)];
  while (b !== 0n) [a, b] = [b, a % b];
  return narrow(a < 0n ? -a : a);
}

export function compares(left: Numeric, op: Comparison, right: Numeric): boolean {
  if (op === "<=") return left <= right;
  if (op === "<") return left < right;
  if (op === ">=") return left >= right;
  if (op === ">") return left > right;
  return op === "=" ? left <= right && left >= right : left < right || left > right;
}

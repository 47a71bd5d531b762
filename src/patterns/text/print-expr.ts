import { type Check, type Expr, isConstant, type Numeric, type Range } from "../model.js";
import { numericOf } from "../numbers.js";

const [SUM, PRODUCT, SIGNED, POWER, ATOM] = [1, 2, 3, 4, 5];
const BINDING: Readonly<Record<string, number>> = {
  "+": SUM,
  "-": SUM,
  "*": PRODUCT,
  "/": PRODUCT,
  "%": PRODUCT,
};
const WRITTEN_OUT_BELOW = 100_000;

type Printed = readonly [text: string, binding: number];

/** As a statement would write it: 2*10^5, 10^9+7, 2^31-1. */
function printMagnitude(value: bigint): Printed {
  const digits = String(value);
  if (value < WRITTEN_OUT_BELOW) return [digits, ATOM];
  const [, first, zeros = "", last] = /^([1-9])(0*)(\d)$/.exec(digits) ?? [];
  if (first && (last === "0" || zeros.length >= 7)) {
    const round = `${first === "1" ? "" : `${first}*`}10^${digits.length - 1}`;
    return last === "0" ? [round, first === "1" ? POWER : PRODUCT] : [`${round}+${last}`, SUM];
  }
  const bits = value.toString(2);
  if (/^9{7,}$/.test(digits)) return [`10^${digits.length}-1`, SUM];
  if (/^10{20,}$/.test(bits)) return [`2^${bits.length - 1}`, POWER];
  return /^1{20,}$/.test(bits) ? [`2^${bits.length}-1`, SUM] : [digits, ATOM];
}

function printNumber(value: Numeric): Printed {
  if (typeof value === "number" && !Number.isInteger(value))
    return [String(value), value < 0 ? SIGNED : ATOM];
  if (value >= 0) return printMagnitude(BigInt(value));
  const [text, binding] = printMagnitude(-BigInt(value));
  if (binding > SUM) return [`-${text}`, Math.min(binding, SIGNED)];
  return [`-${text.replace(/[+-]/, (sign) => (sign === "+" ? "-" : "+"))}`, SUM];
}

function printed(expr: Expr): Printed {
  if (isConstant(expr)) return printNumber(numericOf(expr));
  if (typeof expr === "string") return [expr, ATOM];
  const { op, args, text } = expr;
  const [left = 0, right] = args;
  if (op === "^") return [`${operand(left, ATOM)}^${operand(right!, POWER)}`, POWER];
  const binding = BINDING[op];
  if (binding === undefined) {
    const all = [...args.map(printExpr), ...(text === undefined ? [] : [JSON.stringify(text)])];
    return [`${op}(${all.join(", ")})`, ATOM];
  }
  if (right === undefined) return [`-${operand(left, POWER)}`, SIGNED];
  return [`${operand(left, binding)}${op}${operand(right, binding + 1)}`, binding];
}

function operand(expr: Expr, least: number): string {
  const [text, binding] = printed(expr);
  return binding < least ? `(${text})` : text;
}

export function printExpr(expr: Expr): string {
  return printed(expr)[0];
}

export function printRange({ min, max }: Range): string {
  const [low, high] = [printExpr(min), printExpr(max)];
  return low === high ? low : `${low}..${high}`;
}

export function printCheck({ left, op, right }: Check): string {
  return `${printExpr(left)} ${op} ${printExpr(right)}`;
}

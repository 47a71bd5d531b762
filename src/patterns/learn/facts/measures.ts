import { type Expr, isCall, type Numeric, type Scalar, type Value, type Values } from "../../model.js";
import { type Column, isString, type Outline } from "../../outline.js";
import { lengthOf } from "../../values.js";

/** A test that the draft has read. */
export interface Reading {
  readonly values: Values;
  /** The same in numbers: the size of each decimal, and the length of each string. */
  readonly measures: Values;
  readonly groups: readonly string[];
  readonly sample: boolean;
}

/** Something that has a number at each place of a test. */
export interface Quantity {
  readonly expr: Expr;
  of(reading: Reading): Value;
}

export type Extent = readonly [min: Numeric, max: Numeric];

const extents = new WeakMap<Value[], Extent>();
const WORTH_REMEMBERING = 64;

export function mapped(value: Value, change: (one: Scalar) => Value): Value {
  if (Array.isArray(value)) return value.map((entry) => mapped(entry, change));
  return value === null ? null : change(value);
}

export function eachIn(value: Value, visit: (one: Scalar) => void): void {
  if (!Array.isArray(value)) {
    if (value !== null) visit(value);
    return;
  }
  for (const entry of value) {
    if (typeof entry !== "object") visit(entry);
    else eachIn(entry, visit);
  }
}

/** Puts one value in the place of everything that lies `depth` arrays deep. */
export function folded(value: Value, depth: number, fold: (whole: Value) => Value): Value {
  if (value === null) return null;
  return depth === 0 ? fold(value) : (value as Value[]).map((entry) => folded(entry, depth - 1, fold));
}

/** Its min is above its max if it holds nothing. */
export function extentOf(value: Value): Extent {
  const isLong = Array.isArray(value) && value.length >= WORTH_REMEMBERING;
  const known = isLong && extents.get(value);
  if (known) return known;
  let min: Numeric = Number.POSITIVE_INFINITY;
  let max: Numeric = Number.NEGATIVE_INFINITY;
  eachIn(value, (one) => {
    if ((one as Numeric) < min) min = one as Numeric;
    if ((one as Numeric) > max) max = one as Numeric;
  });
  if (isLong) extents.set(value, [min, max]);
  return [min, max];
}

export function measuresOf(outline: Outline, values: Values): Values {
  const measures = { ...values };
  for (const { name, type } of outline.columns.values()) {
    if (type.kind === "decimal") measures[name] = mapped(values[name]!, Number);
    else if (type.kind !== "integer")
      measures[name] = mapped(values[name]!, (text) => lengthOf(text as string));
  }
  return measures;
}

export function quantityOf({ name, type }: Column): Quantity {
  return { expr: isString(type) ? { op: "len", args: [name] } : name, of: ({ measures }) => measures[name]! };
}

export function plus(expr: Expr, step: number): Expr {
  const [first, last] = isCall(expr) && (expr.op === "+" || expr.op === "-") ? expr.args : [];
  if (isCall(expr) && typeof last === "number") return plus(first!, step + (expr.op === "+" ? last : -last));
  return step === 0 ? expr : { op: step > 0 ? "+" : "-", args: [expr, Math.abs(step)] };
}

/** Arithmetic that cannot be exact gives NaN, which upholds no rule. */
function exact(value: number): number {
  return Number.isSafeInteger(value) ? value : Number.NaN;
}

export function scaled(quantity: Quantity, factor: number, step: number): Quantity {
  return {
    expr: plus(factor === 1 ? quantity.expr : { op: "*", args: [factor, quantity.expr] }, step),
    of: (reading) => mapped(quantity.of(reading), (one) => exact(factor * Number(one) + step)),
  };
}

export function negated(quantity: Quantity): Quantity {
  return { ...scaled(quantity, -1, 0), expr: { op: "-", args: [quantity.expr] } };
}

/** Of two quantities within the same loops. */
export function combined(op: "+" | "*", one: Quantity, other: Quantity): Quantity {
  function zip(left: Value, right: Value): Value {
    if (Array.isArray(left)) return left.map((entry, at) => zip(entry, (right as Value[])[at]!));
    if (left === null || right === null) return null;
    return exact(op === "+" ? Number(left) + Number(right) : Number(left) * Number(right));
  }
  return {
    expr: { op, args: [one.expr, other.expr] },
    of: (reading) => zip(one.of(reading), other.of(reading)),
  };
}

/** A total over all loops but the outermost `depth`. */
export function total(op: "sum" | "min" | "max", quantity: Quantity, depth: number): Quantity {
  function fold(whole: Value): Value {
    const [min, max] = extentOf(whole);
    if (op !== "sum") return min > max ? null : op === "min" ? min : max;
    let sum = 0;
    eachIn(whole, (one) => {
      sum = exact(sum + Number(one));
    });
    return sum;
  }
  return { expr: { op, args: [quantity.expr] }, of: (reading) => folded(quantity.of(reading), depth, fold) };
}

/** The round of one of the loops around a column. */
export function roundOf({ name, loops }: Column, level: number): Quantity {
  const rounds = (list: Value): Value => (list as Value[]).map((_, at) => at + 1);
  return {
    expr: loops[level]!.kind === "repeat" ? "row" : "index",
    of: ({ values }) => folded(values[name]!, level, rounds),
  };
}

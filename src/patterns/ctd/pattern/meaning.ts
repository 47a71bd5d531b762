import { isDeepStrictEqual } from "node:util";
import { apply } from "../../evaluate.js";
import {
  type Call,
  type Constraint,
  type Expr,
  isCall,
  isConstant,
  type Open,
  type RuleName,
} from "../../model.js";
import { constantOf, numericOf } from "../../numbers.js";
import { relates } from "../evaluate.js";
import { roughly } from "../numbers.js";
import type { Relation, Term, Test, Variable } from "../syntax.js";

/** A loop of the script, as seen from within. */
export interface Frame {
  readonly count: Expr | Open;
  readonly hasLines: boolean;
  readonly counter?: string;
}

/** What a variable holds, in a pattern's terms. One that a pattern cannot follow has no meaning. */
export interface Meaning {
  readonly expr?: Expr;
  readonly text?: string;
  /** For an array: the loops that it was read in, and its indices as each loop's depth. */
  readonly frames?: readonly Frame[];
  readonly depths?: readonly number[];
}

export interface Context {
  readonly meanings: Map<string, Meaning>;
  readonly frames: readonly Frame[];
}

const ORDERS: Partial<Record<Relation, RuleName>> = {
  "<": "increasing",
  "<=": "sorted",
  ">": "decreasing",
  ">=": "reverse sorted",
};
const OPPOSITES = { "<": ">=", ">": "<=", "<=": ">", ">=": "<", "==": "!=", "!=": "==" } as const;

/** Folds constants, so that `(index - 1) + 1` is `index`. */
export function called(op: Call["op"], left: Expr, right: Expr): Expr {
  if (isConstant(left) && isConstant(right)) {
    const value = apply(op, [numericOf(left), numericOf(right)]);
    if (typeof value === "bigint" || Number.isFinite(value)) return constantOf(value);
  }
  if (op === "-" && left === 0) return { op, args: [right] };
  if (op === "+" && left === 0) return right;
  if ((op !== "+" && op !== "-") || typeof right !== "number") return { op, args: [left, right] };
  const [base, shift] = shifted(left);
  const total = shift + (op === "+" ? right : -right);
  return total === 0 ? base : { op: total > 0 ? "+" : "-", args: [base, Math.abs(total)] };
}

/** As something plus a constant. */
export function shifted(expr: Expr): [Expr, number] {
  if (!isCall(expr) || (expr.op !== "+" && expr.op !== "-")) return [expr, 0];
  const [base, step] = expr.args;
  return typeof step === "number" ? [base!, expr.op === "+" ? step : -step] : [expr, 0];
}

export function depthsOf({ indices }: Variable, { frames }: Context): number[] {
  return indices.map((index) =>
    frames.findLastIndex(({ counter }) => index.kind === "variable" && index.name === counter),
  );
}

function exprOfVariable(variable: Variable, context: Context): Expr | undefined {
  const { meanings, frames } = context;
  const depth = frames.findLastIndex(({ counter }) => counter === variable.name);
  if (depth >= 0) {
    if (depth === frames.findLastIndex(({ hasLines }) => hasLines)) return called("-", "row", 1);
    return depth === frames.length - 1 ? called("-", "index", 1) : undefined;
  }
  const { expr, depths = [], frames: own = [] } = meanings.get(variable.name) ?? {};
  const isHere = own.every(({ count }, level) => isDeepStrictEqual(count, frames[level]?.count));
  return isHere && isDeepStrictEqual(depths, depthsOf(variable, context)) ? expr : undefined;
}

const termsIn = (expr: Expr): number =>
  isCall(expr) ? expr.args.reduce((sum: number, arg) => sum + termsIn(arg), 1) : 1;

export function exprOf(term: Term, context: Context): Expr | undefined {
  if (term.kind === "variable") return exprOfVariable(term, context);
  if (term.kind === "constant") {
    const { value } = term;
    const number = typeof value === "object" ? roughly(value) : value;
    return typeof number === "string" || (Math.abs(Number(number)) === Infinity && typeof number === "number")
      ? undefined
      : constantOf(number);
  }
  if (term.kind === "length") {
    const name = exprOf(term.of, context);
    return (
      textOf(term.of, context)?.length ?? (typeof name === "string" ? { op: "len", args: [name] } : undefined)
    );
  }
  const [left, right] = [exprOf(term.left, context), exprOf(term.right, context)];
  // A chain of SETs could double a formula at every step.
  if (left === undefined || right === undefined || termsIn(left) + termsIn(right) > 50) return undefined;
  return called(term.op, left, right);
}

export function textOf(term: Term, { meanings }: Context): string | undefined {
  if (term.kind === "constant") return typeof term.value === "string" ? term.value : undefined;
  return term.kind === "variable" && term.indices.length === 0 ? meanings.get(term.name)?.text : undefined;
}

/** Its truth, where that does not depend on the input. */
export function truthOf(test: Test, context: Context): boolean | undefined {
  if (test.kind === "not") {
    const truth = truthOf(test.of, context);
    return truth === undefined ? undefined : !truth;
  }
  if (test.kind === "and" || test.kind === "or") {
    const sides = [truthOf(test.left, context), truthOf(test.right, context)];
    const decisive = test.kind === "or";
    return sides.includes(decisive) ? decisive : sides.includes(undefined) ? undefined : !decisive;
  }
  if (test.kind !== "compare") return undefined;
  const [left, right] = [test.left, test.right].map((side) => {
    const expr = exprOf(side, context);
    return textOf(side, context) ?? (expr !== undefined && isConstant(expr) ? numericOf(expr) : undefined);
  });
  if (left === undefined || right === undefined) return undefined;
  return relates(test.op, left < right ? -1 : Number(left > right));
}

/** `a[i-1] < a[i]` and its like, which are taken to be asked of every entry. */
export function orderOf(test: Test, context: Context): Constraint | undefined {
  if (test.kind !== "compare") return undefined;
  const { left, right, op } = test;
  if (left.kind !== "variable" || right.kind !== "variable" || left.name !== right.name) return undefined;
  const { expr: name, depths } = context.meanings.get(left.name) ?? {};
  const [first, second] = [left, right].map(({ indices }) =>
    shifted((indices[0] && exprOf(indices[0], context)) ?? 0),
  );
  const step = second![1] - first![1];
  const rule = ORDERS[step > 0 ? op : (op.replace(/[<>]/, (sign) => (sign === "<" ? ">" : "<")) as Relation)];
  const isNext = Math.abs(step) === 1 && typeof first![0] === "string" && first![0] === second![0];
  return isNext && rule && typeof name === "string" && depths?.length === 1
    ? { kind: "rule", rule, names: [name] }
    : undefined;
}

/** The constraint that says the same as a test without `&&`, if there is one. */
export function constraintOf(test: Test, context: Context): Constraint | undefined {
  if (test.kind === "UNIQUE") {
    const names = test.names
      .map((name) => context.meanings.get(name))
      .map((one) => one?.depths?.length && one.expr);
    return names.every((name) => typeof name === "string")
      ? { kind: "rule", rule: "distinct", names }
      : undefined;
  }
  if (test.kind === "not" && test.of.kind === "compare")
    return constraintOf({ ...test.of, op: OPPOSITES[test.of.op] }, context);
  if (test.kind !== "compare") return undefined;
  const [left, right] = [exprOf(test.left, context), exprOf(test.right, context)];
  if (left === undefined || right === undefined) return undefined;
  const op = test.op === "==" ? "=" : test.op;
  const [name, divisor] = isCall(left) && left.op === "%" ? left.args : [];
  if (
    typeof name === "string" &&
    divisor === 2 &&
    (right === 0 || right === 1) &&
    op.endsWith("=") &&
    !/[<>]/.test(op)
  )
    return { kind: "rule", rule: (right === 0) === (op === "=") ? "even" : "odd", names: [name] };
  return { kind: "check", left, op, right };
}

import { type Call, type Expr, isCall, isConstant, type Numeric, type Scalar } from "./model.js";
import { calculate, compares, gcd, numericOf } from "./numbers.js";
import { deepestOf, isString, sharedDepth } from "./outline.js";
import { findPlace, lengthOf, type Scope, valueAt } from "./values.js";

export function isTotal({ op, args }: Call): boolean {
  return op === "sum" || op === "count" || ((op === "min" || op === "max") && args.length === 1);
}

/** The fields that an expression uses, with or without those inside its totals. */
export function namesIn(expr: Expr, withTotals = true): string[] {
  if (typeof expr === "string") return expr === "row" || expr === "index" ? [] : [expr];
  if (!isCall(expr) || (isTotal(expr) && !withTotals)) return [];
  return expr.args.flatMap((arg) => namesIn(arg, withTotals));
}

/** NaN where a name has no value, or for a division by zero. */
export function evaluate(expr: Expr, scope: Scope): Numeric {
  if (isConstant(expr)) return numericOf(expr);
  if (typeof expr === "string") return lookUp(expr, scope);
  if (isTotal(expr)) return totalOf(expr, scope);
  if (expr.op !== "len")
    return apply(
      expr.op,
      expr.args.map((arg) => evaluate(arg, scope)),
    );
  const text = valueAt(scope.values, expr.args[0] as string, scope.at);
  return typeof text === "string" ? lengthOf(text) : Number.NaN;
}

/** An operator or function on numbers that are known. */
export function apply(op: Call["op"], args: readonly Numeric[]): Numeric {
  const [first = Number.NaN, second] = args;
  if (op === "len" || op === "sum" || op === "count" || args.some(Number.isNaN)) return Number.NaN;
  if (op === "abs") return first < 0 ? -first : first;
  if (op === "gcd") return gcd(first, second ?? 0);
  if (op === "min" || op === "max")
    return args.reduce((best, arg) => (compares(arg, op === "min" ? "<" : ">", best) ? arg : best));
  return second === undefined ? calculate(op, 0, first) : calculate(op, first, second);
}

function lookUp(name: string, { values, loops, at }: Scope): Numeric {
  if (name === "index") return at[at.length - 1]! + 1;
  if (name === "row") return at[loops.findLastIndex(({ kind }) => kind === "repeat")]! + 1;
  const value = valueAt(values, name, at);
  if (typeof value === "object") return Number.NaN;
  return typeof value === "string" ? Number(value) : value;
}

function occurrences(value: Scalar, text: string | undefined, ofCharacters: boolean): number {
  if (text === undefined) return 1;
  if (!ofCharacters) return String(value) === text ? 1 : 0;
  let count = 0;
  for (const character of String(value)) if (text.includes(character)) count++;
  return count;
}

/** Runs over the loops of its argument that do not also surround the scope. */
function totalOf(call: Call, scope: Scope): Numeric {
  const { op, text } = call;
  const argument = call.args[0]!;
  const names = namesIn(argument, false);
  const column = deepestOf(scope.outline, names)!;
  const at = scope.at.slice(0, sharedDepth(column.loops, scope.loops));
  const place = at.join();
  const known = scope.totals?.get(call);
  if (known?.place === place) return known.total;

  const inner = { ...scope, loops: column.loops, at };
  let total: Numeric | undefined;
  findPlace(scope.values, names, at, () => {
    const term =
      op === "count"
        ? occurrences(valueAt(scope.values, column.name, at) as Scalar, text, isString(column.type))
        : evaluate(argument, inner);
    if (total === undefined) total = term;
    else total = op === "min" || op === "max" ? apply(op, [total, term]) : calculate("+", total, term);
    return false;
  });
  total ??= op === "min" || op === "max" ? Number.NaN : 0;
  scope.totals?.set(call, { place, total });
  return total;
}

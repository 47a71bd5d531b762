import { evaluate, isTotal, namesIn } from "../evaluate.js";
import {
  type Call,
  type Check,
  type Comparison,
  type Expr,
  isCall,
  isOpen,
  type Loop,
  type Range,
} from "../model.js";
import { type Column, deepestOf, isSingleIn, isString, sharedDepth } from "../outline.js";
import type { Scope } from "../values.js";
import { type Bounds, tightened } from "./arithmetic.js";
import { impliedChecks } from "./implied.js";
import { type Layout, lastOf, type Measure, mentions, type PlacedCheck } from "./layout.js";

const MIRRORED = { "<=": ">=", "<": ">", ">=": "<=", ">": "<", "=": "=", "!=": "!=" } as const;

/** A check solved for one of its parts. */
export interface Limit {
  readonly op: Comparison;
  readonly limit: Expr;
}

/** A limit on a total over a column, within each run of the loop at `depth`. */
export interface Quota extends Limit {
  readonly total: Call;
  readonly column: Column;
  readonly depth: number;
}

/** What the checks ask of a number, at the moment when it is chosen. */
export interface Demand {
  readonly limits: Limit[];
  /** Those that are no plain limit: they can only be tried. */
  readonly tests: Check[];
  readonly quotas: Quota[];
}

export interface Demands {
  of(measure: Measure): Demand;
  /** Counts of characters, which are put right once the strings are there. */
  readonly repairs: ReadonlyMap<Check, Quota>;
  /** The checks that hold once each number has met its demand. */
  readonly settled: ReadonlySet<Check>;
}

function isolate(part: Expr, side: Expr, op: Comparison, limit: Expr): Limit | undefined {
  if (!mentions(side, part) || mentions(limit, part)) return undefined;
  if (mentions(part, side)) return { op, limit };
  if (!isCall(side) || (side.op !== "+" && side.op !== "-")) return undefined;
  const [one, other] = side.args.length === 1 ? [0, side.args[0]!] : [side.args[0]!, side.args[1]!];
  if (mentions(one, part))
    return isolate(part, one, op, { op: side.op === "+" ? "-" : "+", args: [limit, other] });
  return side.op === "+"
    ? isolate(part, other, op, { op: "-", args: [limit, one] })
    : isolate(part, other, MIRRORED[op], { op: "-", args: [one, limit] });
}

function solvedFor(part: Expr, { left, op, right }: Check): Limit | undefined {
  if (op === "!=") return undefined;
  return isolate(part, left, op, right) ?? isolate(part, right, MIRRORED[op], left);
}

function totalsIn(expr: Expr): Call[] {
  if (!isCall(expr)) return [];
  return isTotal(expr) ? [expr] : expr.args.flatMap(totalsIn);
}

/** Hands each check to the name in it that the input gives last. */
export function demandsOf(layout: Layout): Demands {
  const { outline } = layout;
  const demands = new Map<Measure, Demand>();
  const repairs = new Map<Check, Quota>();
  const settled = new Set<Check>();

  function of(measure: Measure): Demand {
    if (!demands.has(measure)) demands.set(measure, { limits: [], tests: [], quotas: [] });
    return demands.get(measure)!;
  }

  function addTotal(total: Call, column: Column, { check, loops }: PlacedCheck): void {
    const solved = solvedFor(total, check);
    if (!solved) return;
    const depth = sharedDepth(column.loops, loops);
    const quota = { ...solved, total, column, depth };
    const term = total.args[0]!;
    const loop: Loop | undefined = column.loops[depth];
    if (total.op === "count" && total.text === undefined) {
      if (loop && loop === column.loops.at(-1) && isOpen(loop.count)) of(loop).limits.push(solved);
    } else if (total.op === "count" && isString(column.type)) repairs.set(check, quota);
    else if (term === column.name || (isCall(term) && term.op === "len")) of(column.name).quotas.push(quota);
  }

  function add(placed: PlacedCheck): void {
    const { check, loops } = placed;
    const column = lastOf(outline, [...namesIn(check.left), ...namesIn(check.right)]);
    if (!column) return;
    const totals = [...totalsIn(check.left), ...totalsIn(check.right)];
    const own = totals.find((total) => mentions(total, column.name));
    if (own) {
      addTotal(own, column, placed);
      return;
    }
    const isUnfinished = (total: Call): boolean => {
      const over = deepestOf(outline, namesIn(total))!.loops;
      return sharedDepth(over, column.loops) !== sharedDepth(over, loops);
    };
    if (totals.some(isUnfinished)) return;
    settled.add(check);
    const demand = of(column.name);
    const solved = solvedFor(isString(column.type) ? { op: "len", args: [column.name] } : column.name, check);
    if (!solved || "also" in column.type) demand.tests.push(check);
    if (!solved) return;
    const isOfList = namesIn(solved.limit, false).some(
      (name) => !isSingleIn(outline.columns.get(name)!, column.loops),
    );
    const limit: Expr = isOfList
      ? { op: solved.op[0] === "<" ? "min" : "max", args: [solved.limit] }
      : solved.limit;
    demand.limits.push({ op: solved.op, limit });
  }

  for (const placed of [...layout.checks, ...impliedChecks(layout)]) add(placed);
  return { of, repairs, settled };
}

/** A range as it stands at one point of an input. */
export function boundsAt(range: Range, { limits }: Demand, scope: Scope, step = 1): Bounds {
  let bounds: Bounds = [evaluate(range.min, scope), evaluate(range.max, scope)];
  for (const { op, limit } of limits) bounds = tightened(bounds, op, evaluate(limit, scope), step);
  return bounds;
}

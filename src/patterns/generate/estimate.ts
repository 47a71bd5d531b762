import { isTotal, namesIn } from "../evaluate.js";
import { type Call, type Expr, isConstant, type Loop } from "../model.js";
import { MOST_DIGITS, numericOf } from "../numbers.js";
import { type Column, deepestOf, isString, type Outline, sharedDepth } from "../outline.js";
import { clamp, tightened } from "./arithmetic.js";
import type { Demands } from "./demands.js";
import { endsOf, loopsAround, type Measure } from "./layout.js";

export type Interval = readonly [least: number, most: number];

export interface Cost {
  readonly values: number;
  readonly bytes: number;
}

/** Keeps products finite, so that nought times anything is nought. */
const HUGE = 1e150;
const ANYTHING: Interval = [-HUGE, HUGE];
/** A row takes only one of its options. */
const SHARE_OF_AN_OPTION = 0.5;

function hull(...numbers: number[]): Interval {
  if (numbers.some(Number.isNaN)) return ANYTHING;
  return [clamp(Math.min(...numbers), -HUGE, HUGE), clamp(Math.max(...numbers), -HUGE, HUGE)];
}

function combined(op: Call["op"], args: readonly Interval[]): Interval {
  const [[a, b] = ANYTHING, [c, d] = ANYTHING] = args;
  if (op === "min" || op === "max")
    return [Math[op](...args.map(([least]) => least)), Math[op](...args.map(([, most]) => most))];
  if (op === "gcd") return hull(0, ...args.flat().map(Math.abs));
  if (op === "abs") return hull(Math.abs(a), Math.abs(b), Math.abs(clamp(0, a, b)));
  if (op === "+") return hull(a + c, b + d);
  if (op === "-") return args.length === 1 ? hull(-a, -b) : hull(a - d, b - c);
  if (op === "*") return hull(a * c, a * d, b * c, b * d);
  if (op === "/") return c > 0 ? hull(...[a / c, a / d, b / c, b / d].map(Math.floor)) : ANYTHING;
  if (op === "%") return hull(0, d - 1);
  if (op === "^") return a >= 0 ? hull(...[a ** c, a ** d, b ** c, b ** d].map(Math.round)) : ANYTHING;
  return [a, b];
}

/** What each number of an input can be, and so how large the input gets, if some are held to targets. */
export class Estimate {
  readonly #known = new Map<Measure, Interval>();

  constructor(
    private readonly outline: Outline,
    private readonly demands: Demands,
    private readonly targets: ReadonlyMap<Measure, number> = new Map(),
  ) {}

  /** Of a string, its length; of a loop, its rounds. */
  of(measure: Measure): Interval {
    if (!this.#known.has(measure)) {
      this.#known.set(measure, ANYTHING);
      this.#known.set(measure, this.#measured(measure));
    }
    return this.#known.get(measure)!;
  }

  ofExpr(expr: Expr, loops: readonly Loop[]): Interval {
    if (isConstant(expr)) return hull(Number(numericOf(expr)));
    if (expr === "row" || expr === "index") {
      const loop = loops.findLast(({ kind }) => expr === "index" || kind === "repeat");
      return loop ? hull(1, this.of(loop)[1]) : ANYTHING;
    }
    if (typeof expr === "string") return this.of(expr);
    if (isTotal(expr)) return this.#total(expr, loops);
    return combined(
      expr.op,
      expr.args.map((arg) => this.ofExpr(arg, loops)),
    );
  }

  /** At the most. */
  cost(): Cost {
    let [values, bytes] = [0, 0];
    for (const column of this.outline.columns.values()) {
      const count = this.#rounds(column.loops) * (column.options.length > 0 ? SHARE_OF_AN_OPTION : 1);
      values += count;
      bytes += count * (this.#width(column) + 1);
    }
    return { values, bytes };
  }

  #measured(measure: Measure): Interval {
    const loops = loopsAround(this.outline, measure);
    const range = typeof measure === "string" ? this.outline.columns.get(measure)!.type : measure.count;
    if (typeof range === "object" && "words" in range) return [0, range.words.length - 1];
    if (typeof range !== "object" || !("min" in range)) return this.ofExpr(range, loops);
    let bounds: Interval = [this.ofExpr(range.min, loops)[0], this.ofExpr(range.max, loops)[1]];
    for (const { op, limit } of this.demands.of(measure).limits) {
      const [least, most] = this.ofExpr(limit, loops);
      const step = "places" in range ? 0 : 1;
      const low = op[0] === "<" ? bounds[0] : tightened(bounds, op, least, step)[0];
      const high = op[0] === ">" ? bounds[1] : tightened(bounds, op, most, step)[1];
      bounds = [Number(low), Number(high)];
    }
    const target = this.targets.get(measure);
    const [least, most] = [bounds[0], Math.max(...bounds)];
    return target === undefined ? [least, most] : hull(clamp(target, least, most));
  }

  #rounds(loops: readonly Loop[]): number {
    return loops.reduce((all, loop) => Math.min(HUGE, all * Math.max(0, this.of(loop)[1])), 1);
  }

  #total({ op, args }: Call, loops: readonly Loop[]): Interval {
    const column = deepestOf(this.outline, namesIn(args[0]!, false))!;
    const rounds = this.#rounds(column.loops.slice(sharedDepth(column.loops, loops)));
    const [least, most] = this.ofExpr(args[0]!, column.loops);
    if (op === "count") return hull(0, rounds * (isString(column.type) ? Math.max(1, most) : 1));
    return op === "sum" ? hull(0, rounds * least, rounds * most) : [least, most];
  }

  #width({ name, type }: Column): number {
    if (type.kind === "enum") return Math.max(...type.words.map((word) => word.length));
    const [least, most] = this.of(name);
    if (isString(type)) return Math.max(0, most);
    const largest = Math.max(Math.abs(least), Math.abs(most));
    const written = endsOf(type).map((end) => (isConstant(end) ? String(numericOf(end)).length : 0));
    const digits =
      largest < HUGE ? String(BigInt(Math.ceil(largest))).length : Math.max(...written) || MOST_DIGITS;
    return digits + (least < 0 ? 1 : 0) + (type.kind === "decimal" ? type.places[1] + 1 : 0);
  }
}

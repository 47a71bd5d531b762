import { namesIn } from "../evaluate.js";
import type { Blueprint } from "../generate/blueprint.js";
import { countsOf } from "../generate/dimensions.js";
import {
  fixedLengthOf,
  isPositional,
  loopsAround,
  loopsOf,
  type Measure,
  mentions,
} from "../generate/layout.js";
import { type Expr, isCall, isOpen, type Loop } from "../model.js";
import { type Column, isString } from "../outline.js";

/** A column whose values name positions along an axis. */
export interface Index {
  readonly column: Column;
  /** The value that names the first position. */
  readonly base: number;
}

/** A count, with all that has one entry for each of its positions or that names them. */
export interface Axis {
  readonly measure: Measure;
  readonly loops: readonly Loop[];
  readonly words: readonly Column[];
  readonly indexes: readonly Index[];
}

/** The constant by which an expression such as n-1 or len(s) exceeds a name, if that is all that it does. */
export function offsetFrom(expr: Expr, name: string): number | undefined {
  if (expr === name) return 0;
  if (!isCall(expr)) return undefined;
  const [first = 0, second] = expr.args;
  if (expr.op === "len") return first === name ? 0 : undefined;
  if ((expr.op !== "+" && expr.op !== "-") || typeof second !== "number") return undefined;
  const offset = offsetFrom(first, name);
  return offset === undefined ? undefined : offset + (expr.op === "+" ? second : -second);
}

function indexesOf(
  blueprint: Blueprint,
  measure: Measure,
  loops: readonly Loop[],
  counts: ReadonlySet<Measure>,
): Index[] {
  const indexes: Index[] = [];
  const offsetOf = (expr: Expr): number | undefined =>
    typeof measure === "string" ? offsetFrom(expr, measure) : undefined;
  for (const column of blueprint.outline.columns.values()) {
    const { name, type } = column;
    if (type.kind !== "integer" || counts.has(name)) continue;
    const on = blueprint.rules.find((rule) => rule.on && rule.names.includes(name))?.on;
    const [least] = on ? blueprint.estimate.ofExpr(on.min, column.loops) : blueprint.estimate.of(name);
    const offset = offsetOf((on ?? type).max);
    const counted = column.loops.findLast(({ kind }) => kind === "repeat" || mentions(type.max, "index"));
    const leader = indexes.find((index) => offsetFrom(type.max, index.column.name) !== undefined);
    if (offset !== undefined) indexes.push({ column, base: least <= 0 && offset < 0 ? 0 : 1 });
    else if (leader) indexes.push({ column, base: leader.base });
    else if (isPositional(type.max) && counted && loops.includes(counted))
      indexes.push({ column, base: least <= 0 ? 0 : 1 });
  }
  return indexes;
}

/** The outermost first. */
export function axesOf(blueprint: Blueprint): Axis[] {
  const { outline } = blueprint;
  const counts = countsOf(blueprint);
  const columns = [...outline.columns.values()];
  const named = columns.filter(
    ({ type }) => type.kind === "integer" || (isString(type) && fixedLengthOf(type) === undefined),
  );
  const measures = [
    ...loopsOf(outline).filter(({ count }) => isOpen(count)),
    ...named.map(({ name }) => name),
  ];
  const depthOf = (measure: Measure): number => loopsAround(outline, measure).length;
  const axes = measures.map((measure): Axis => {
    const follows = (count?: Expr): boolean =>
      count !== undefined && namesIn(count, false).includes(measure as string);
    const loops = loopsOf(outline).filter((loop) =>
      isOpen(loop.count) ? loop === measure : follows(loop.count),
    );
    const words = columns.filter(
      ({ name, type }) => isString(type) && (name === measure || follows(fixedLengthOf(type))),
    );
    return { measure, loops, words, indexes: indexesOf(blueprint, measure, loops, counts) };
  });
  return axes
    .filter(
      ({ measure, loops, words, indexes }) =>
        loops.length + words.length > 0 ||
        indexes.some(({ column }) => column.loops.length > depthOf(measure)),
    )
    .sort((one, other) => depthOf(one.measure) - depthOf(other.measure));
}

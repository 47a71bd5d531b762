import { namesIn } from "../evaluate.js";
import { type Expr, isOpen, type Loop, type Open, type Repeat } from "../model.js";
import { isString } from "../outline.js";
import type { Demands } from "./demands.js";
import type { Estimate } from "./estimate.js";
import {
  endsOf,
  fixedLengthOf,
  isPositional,
  type Layout,
  loopsAround,
  loopsOf,
  type Measure,
  mentions,
} from "./layout.js";

/** A number that says how large an input is. */
export interface Dimension {
  readonly measure: Measure;
  /**
   * An extent counts nothing that is written, but bounds the entries of a list, as n does the ends
   * of edges. A floor is the least that a count may be, as k is in n: k..100.
   */
  readonly role: "count" | "cases" | "extent" | "floor";
  /** Entries of a list lie within it. */
  readonly isIndexed: boolean;
  readonly least: number;
  readonly most: number;
}

/** What decides how many values or characters an input has. */
export function countsOf({ outline }: Layout): Set<Measure> {
  const counts = new Set<Measure>();
  for (const loop of loopsOf(outline))
    for (const measure of isOpen(loop.count) ? [loop] : namesIn(loop.count)) counts.add(measure);
  for (const { name, type } of outline.columns.values()) {
    if (!isString(type)) continue;
    const length = fixedLengthOf(type);
    for (const measure of length === undefined ? [name] : namesIn(length)) counts.add(measure);
  }
  return counts;
}

/** The one loop that makes up the input, if nothing ties its rounds together. */
export function soleLoopOf({ pattern, outline, rules }: Layout): Repeat | undefined {
  const loop = pattern.items.find((item) => item.kind === "repeat");
  if (!loop || rules.some(({ loops, columns }) => loops.length === 0 && columns[0]!.loops.length > 0))
    return undefined;
  const own = isOpen(loop.count) ? [] : namesIn(loop.count);
  const isApart = [...outline.columns.values()].every(({ name, type, loops }) => {
    if (loops[0] !== loop) return own.includes(name);
    const countsRounds = (end: Expr): boolean =>
      loops.length === 1 ? isPositional(end) : loops[1]!.kind === "list" && mentions(end, "row");
    return !endsOf(type).some((end) => countsRounds(end) || own.some((count) => mentions(end, count)));
  });
  const isNested = (inner: Loop): boolean =>
    inner !== loop &&
    !isOpen(inner.count) &&
    own.some((count) => namesIn(inner.count as Expr).includes(count));
  return isApart && !loopsOf(outline).some(isNested) ? loop : undefined;
}

/** The loop whose rounds are cases, each with counts of its own. */
export function caseLoopOf(layout: Layout): Repeat | undefined {
  const loop = soleLoopOf(layout);
  if (!loop) return undefined;
  const { outline } = layout;
  const isOneLine = loop.items.filter(({ kind }) => kind !== "check" && kind !== "rule").length === 1;
  const hasCounts = [...countsOf(layout)].some(
    (measure) =>
      loopsAround(outline, measure).length > 0 &&
      !(isOneLine && typeof measure === "string" && isString(outline.columns.get(measure)!.type)),
  );
  return hasCounts ? loop : undefined;
}

function extentsOf({ outline, rules }: Layout): Set<Measure> {
  const bounding = [...outline.columns.values()].flatMap(({ type, loops }) =>
    type.kind === "integer" || isString(type)
      ? namesIn(endsOf(type)[1]!, false).filter((name) => loopsAround(outline, name).length < loops.length)
      : [],
  );
  // An alphabet that grew with the input would leave no letter to repeat.
  const ranged = rules.filter(({ columns }) => !isString(columns[0]!.type));
  return new Set([...bounding, ...ranged.flatMap(({ on }) => (on ? namesIn(on.max, false) : []))]);
}

function floorsOf({ outline }: Layout, counts: ReadonlySet<Measure>, demands: Demands): Set<Measure> {
  const floors = [...counts].flatMap((measure) => {
    const range = typeof measure === "string" ? outline.columns.get(measure)!.type : (measure.count as Open);
    const limits = demands.of(measure).limits.filter(({ op }) => op[0] !== "<");
    return [endsOf(range)[0] ?? 0, ...limits.map(({ limit }) => limit)].flatMap((end) => namesIn(end, false));
  });
  return new Set(floors);
}

/** In the order of the input. None, if every input has the same number of values. */
export function dimensionsOf(layout: Layout, demands: Demands, estimate: Estimate): Dimension[] {
  const { outline, checks } = layout;
  const counts = countsOf(layout);
  // A stated total of counts, as in sum(k) = m, is a count too.
  for (const { check } of checks) {
    const names = check.op === "=" ? [...namesIn(check.left), ...namesIn(check.right)] : [];
    const isTotalOfCounts = names.some(
      (name) =>
        counts.has(name) &&
        mentions({ op: "+", args: [check.left, check.right] }, { op: "sum", args: [name] }),
    );
    if (isTotalOfCounts) for (const name of names) counts.add(name);
  }
  const extents = extentsOf(layout);
  const floors = floorsOf(layout, counts, demands);
  const cases = caseLoopOf(layout);
  const caseCounts: Measure[] = !cases ? [] : isOpen(cases.count) ? [cases] : namesIn(cases.count);
  const inOrder = [...outline.columns.values()].flatMap(({ name, type, loops }): readonly Measure[] =>
    type.kind === "enum" || type.kind === "decimal" || fixedLengthOf(type) !== undefined
      ? loops
      : [...loops, name],
  );
  const dimensions = [...new Set(inOrder)].flatMap((measure): Dimension[] => {
    if (!counts.has(measure) && !extents.has(measure) && !floors.has(measure)) return [];
    const [low, high] = estimate.of(measure);
    const [least, most] = [Math.ceil(low), Math.floor(high)];
    const role = caseCounts.includes(measure)
      ? "cases"
      : counts.has(measure)
        ? "count"
        : extents.has(measure)
          ? "extent"
          : "floor";
    const isUsable = least < most && Number.isSafeInteger(least) && (counts.has(measure) || least >= 0);
    return isUsable
      ? [
          {
            measure,
            role,
            isIndexed: extents.has(measure),
            least,
            most: Math.min(most, Number.MAX_SAFE_INTEGER),
          },
        ]
      : [];
  });
  return dimensions.some(({ measure }) => counts.has(measure)) ? dimensions : [];
}

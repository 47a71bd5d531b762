import { isDeepStrictEqual } from "node:util";
import { namesIn } from "../evaluate.js";
import {
  type Check,
  type Expr,
  type FieldType,
  type Item,
  isCall,
  type Loop,
  type Pattern,
  type Range,
  type Rule,
  type RuleName,
} from "../model.js";
import { type Column, isString, type Outline, outlineOf } from "../outline.js";

/** What has a number to choose: a field (for a string, its length) or a loop whose count is not stated. */
export type Measure = string | Loop;

export interface PlacedCheck {
  readonly check: Check;
  readonly loops: readonly Loop[];
}

export interface PlacedRule extends Rule {
  /** The loops around the rule itself. */
  readonly loops: readonly Loop[];
  /** Of its names, in their order. */
  readonly columns: readonly Column[];
}

/** A pattern with its constraints gathered. */
export interface Layout {
  readonly pattern: Pattern;
  readonly outline: Outline;
  readonly checks: readonly PlacedCheck[];
  readonly rules: readonly PlacedRule[];
}

export function layoutOf(pattern: Pattern): Layout {
  const outline = outlineOf(pattern);
  const checks: PlacedCheck[] = [];
  const rules: PlacedRule[] = [];
  function visit(items: readonly Item[], loops: readonly Loop[]): void {
    for (const item of items) {
      if (item.kind === "check") checks.push({ check: item, loops });
      else if (item.kind === "rule")
        rules.push({ ...item, loops, columns: item.names.map((name) => outline.columns.get(name)!) });
      else if (item.kind === "repeat") visit(item.items, [...loops, item]);
      else if (item.kind === "choice") for (const option of item.options) visit(option.items, loops);
    }
  }
  visit(pattern.items, []);
  return { pattern, outline, checks, rules };
}

export function loopsOf({ inside }: Outline): Loop[] {
  return [...inside.keys()].filter((holder) => "count" in holder);
}

export function firstIn(outline: Outline, loop: Loop): Column {
  return outline.columns.get(outline.inside.get(loop)![0]!)!;
}

export function loopsAround(outline: Outline, measure: Measure): readonly Loop[] {
  if (typeof measure === "string") return outline.columns.get(measure)!.loops;
  const { loops } = firstIn(outline, measure);
  return loops.slice(0, loops.indexOf(measure));
}

/** Of these names, the one that the input gives last. */
export function lastOf({ columns }: Outline, names: readonly string[]): Column | undefined {
  return [...columns.values()].findLast(({ name }) => names.includes(name));
}

/** The loops over which a rule runs for one of its names. None, if it speaks of a single value or word. */
export function spanOf(rule: PlacedRule, column: Column): readonly Loop[] {
  return column.loops.slice(rule.loops.length);
}

export function ruleOn({ rules }: Layout, name: string, ...wanted: RuleName[]): PlacedRule | undefined {
  return rules.find(({ rule, names }) => wanted.includes(rule) && names.includes(name));
}

export function mentions(expr: Expr, part: Expr): boolean {
  return isDeepStrictEqual(expr, part) || (isCall(expr) && expr.args.some((arg) => mentions(arg, part)));
}

export function isPositional(expr: Expr): boolean {
  return mentions(expr, "row") || mentions(expr, "index");
}

/** Whether it keeps its value through all rounds of the loops below this depth. */
export function isSteady(expr: Expr, { columns }: Outline, depth: number): boolean {
  return (
    !isPositional(expr) && namesIn(expr, false).every((name) => columns.get(name)!.loops.length <= depth)
  );
}

export function endsOf(type: FieldType | Range): Expr[] {
  return "min" in type ? [type.min, type.max] : [];
}

/** The length of a string that has no choice of it. */
export function fixedLengthOf(type: FieldType): Expr | undefined {
  return type.kind !== "enum" && isString(type) && isDeepStrictEqual(type.min, type.max)
    ? type.max
    : undefined;
}

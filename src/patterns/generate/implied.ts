import type { Call, Check, Comparison, Expr, RuleName } from "../model.js";
import { isOpen } from "../model.js";
import type { Column } from "../outline.js";
import {
  endsOf,
  fixedLengthOf,
  isSteady,
  type Layout,
  type PlacedCheck,
  type PlacedRule,
  ruleOn,
  spanOf,
} from "./layout.js";

const PLENTY = 10 ** 9;

function call(op: Call["op"], ...args: Expr[]): Call {
  return { op, args };
}

function widthOf(min: Expr, max: Expr, more = 0): Expr {
  return call("+", call("-", max, min), 1 + more);
}

function productOf(factors: readonly (Expr | undefined)[]): Expr | undefined {
  return factors.reduce((all, one) =>
    all === undefined || one === undefined ? undefined : call("*", all, one),
  );
}

/** How many entries a rule speaks of, where a formula says so. */
function entriesOf(rule: PlacedRule, { outline }: Layout): Expr | undefined {
  const column = rule.columns[0]!;
  const span = spanOf(rule, column);
  if (column.options.length > 0) return undefined;
  if (span.length === 0) return fixedLengthOf(column.type) ?? call("len", column.name);
  if (span.length === 1 && isOpen(span[0]!.count)) return call("count", column.name);
  return productOf(
    span.map(({ count }) =>
      !isOpen(count) && isSteady(count, outline, rule.loops.length) ? count : undefined,
    ),
  );
}

/** At most so many different entries can a name have. */
function varietyOf(column: Column, rule: PlacedRule, { outline }: Layout): Expr | undefined {
  const { type } = column;
  if (type.kind === "enum") return type.words.length;
  if (type.kind === "decimal") return undefined;
  if (type.kind === "integer") {
    const isKnown = endsOf(type).every((end) => isSteady(end, outline, rule.loops.length));
    return isKnown ? widthOf(type.min, type.max, type.also?.length) : undefined;
  }
  const letters = type.alphabet && [...type.alphabet].length;
  if (!letters) return undefined;
  if (spanOf(rule, column).length === 0) return letters;
  return typeof fixedLengthOf(type) === "number" ? call("^", letters, type.max) : undefined;
}

function limitsOnEntries(rule: PlacedRule, layout: Layout): [Comparison, Expr | undefined][] {
  const has = (...rules: RuleName[]): boolean => ruleOn(layout, rule.names[0]!, ...rules) !== undefined;
  if (["distinct", "increasing", "decreasing"].includes(rule.rule))
    return [["<=", productOf(rule.columns.map((column) => varietyOf(column, rule, layout)))]];
  if (rule.rule === "disjoint") return [["<=", varietyOf(rule.columns[0]!, rule, layout)]];
  if (!rule.on) return [];
  const all = widthOf(rule.on.min, rule.on.max);
  const others = call("-", all, 1);
  const pairs = call("/", call("*", all, others), 2);
  const isDistinct = layout.rules.some(
    (one) => one.rule === "distinct" && `${one.names}` === `${rule.names}`,
  );
  switch (rule.rule) {
    case "permutation":
      return [["=", all]];
    case "tree":
    case "rooted tree":
      return [["=", others]];
    case "forest":
      return [["<=", others]];
    case "connected":
      return [[">=", others]];
    case "strongly connected":
      return [[">=", call("min", all, call("*", 2, others))]];
    case "no repeats":
      if (has("bipartite")) return [["<=", call("/", call("*", all, all), 4)]];
      return [["<=", has("no loops", "acyclic") ? pairs : call("+", pairs, all)]];
    case "acyclic":
      return [["<=", isDistinct ? pairs : call("*", others, PLENTY)]];
    case "no loops":
    case "bipartite":
      return [["<=", call("*", others, isDistinct ? all : PLENTY)]];
    default:
      return [];
  }
}

function checksOf(rule: PlacedRule, layout: Layout): Check[] {
  const check = (left: Expr, op: Comparison, right: Expr): Check => ({ kind: "check", left, op, right });
  const { name, type } = rule.columns[0]!;
  if (rule.rule === "even" || rule.rule === "odd")
    return [check(call("%", name, 2), "=", rule.rule === "odd" ? 1 : 0)];
  if (rule.rule === "balanced") {
    const isAllBrackets = "alphabet" in type && /^[()[\]{}<>]+$/.test(type.alphabet ?? "");
    return isAllBrackets ? [check(call("%", fixedLengthOf(type) ?? call("len", name), 2), "=", 0)] : [];
  }
  if (rule.rule === "all first letters")
    return [check(fixedLengthOf(type) ?? call("len", name), ">=", widthOf(rule.on!.min, rule.on!.max))];
  if (rule.rule === "symmetric") {
    const [rows, row] = spanOf(rule, rule.columns[0]!).map(({ count }) => count);
    const width = row ?? fixedLengthOf(type);
    return rows === undefined || width === undefined || isOpen(rows) || isOpen(width)
      ? []
      : [check(rows, "=", width)];
  }
  const limits = limitsOnEntries(rule, layout);
  const entries = limits.length > 0 ? entriesOf(rule, layout) : undefined;
  return [
    ...(rule.rule === "no loops" ? [check(name, "!=", rule.names[1]!)] : []),
    ...limits.flatMap(([op, limit]) =>
      entries === undefined || limit === undefined ? [] : [check(entries, op, limit)],
    ),
  ];
}

/** What the rules demand of counts and single values, such as n − 1 edges for a tree. */
export function impliedChecks(layout: Layout): PlacedCheck[] {
  return layout.rules.flatMap((rule) =>
    checksOf(rule, layout).map((check) => ({ check, loops: rule.loops })),
  );
}

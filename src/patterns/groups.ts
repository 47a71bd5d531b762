import { apply } from "./evaluate.js";
import {
  type Cell,
  type Check,
  type Comparison,
  type Constraint,
  type Expr,
  type Field,
  type Item,
  isCall,
  isConstant,
  type Loop,
  type Pattern,
} from "./model.js";
import { calculate, constantOf, isWhole, numericOf } from "./numbers.js";
import { isString, type Outline, outlineOf } from "./outline.js";
import { RULES } from "./rules/table.js";

const MIRRORED = { "<=": ">=", "<": ">", ">=": "<=", ">": "<", "=": "=", "!=": "!=" } as const;

const narrowed = new WeakMap<Pattern, Map<string, Pattern>>();

/** The repeats within which a group's limit applies: a rule speaks of the innermost list or grid of its names. */
export function homeOf(limit: Constraint, outline: Outline): readonly Loop[] {
  const column = limit.kind === "rule" && outline.columns.get(limit.names[0]!);
  if (!column) return [];
  const { levels } = RULES[limit.rule];
  const spanned = levels === 2 && isString(column.type) ? 1 : levels;
  return column.loops
    .slice(0, Math.max(0, column.loops.length - spanned))
    .filter(({ kind }) => kind === "repeat");
}

function tighter(op: "min" | "max", bound: Expr, limit: Expr): Expr {
  if (!isConstant(bound) || !isConstant(limit)) return { op, args: [bound, limit] };
  return constantOf(apply(op, [numericOf(bound), numericOf(limit)]));
}

/** The field with `subject op limit` as a bound, if that says the same. */
function bounded(field: Field, subject: Expr, op: Comparison, limit: Expr): Field | undefined {
  const { name, type } = field;
  if (type.kind === "enum" || op === "!=" || !isConstant(limit)) return undefined;
  const isAbout = isString(type)
    ? isCall(subject) && subject.op === "len" && subject.args[0] === name
    : subject === name;
  const step = op === "<" ? -1 : op === ">" ? 1 : 0;
  const isExact =
    type.kind === "decimal" ? step === 0 : isWhole(numericOf(limit)) && !("also" in type && type.also);
  if (!isAbout || !isExact) return undefined;
  const bound = constantOf(calculate("+", numericOf(limit), step));
  const min = op.startsWith("<") ? type.min : tighter("max", type.min, bound);
  const max = op.startsWith(">") ? type.max : tighter("min", type.max, bound);
  return { ...field, type: { ...type, min, max } };
}

function fold(pattern: Pattern, limits: readonly Constraint[]): Pattern {
  const outline = outlineOf(pattern);
  const left = new Set(limits);
  const checks = limits.filter((limit): limit is Check => limit.kind === "check");

  function fieldOf(field: Field): Field {
    return checks.reduce((current, check) => {
      const next =
        bounded(current, check.left, check.op, check.right) ??
        bounded(current, check.right, MIRRORED[check.op], check.left);
      if (next) left.delete(check);
      return next ?? current;
    }, field);
  }

  function cellOf(cell: Cell): Cell {
    if (cell.kind === "list") return { ...cell, cells: cell.cells.map(cellOf) };
    // Within a token, a word's length decides where the next part starts.
    if (cell.kind === "joined") {
      const parts = cell.parts.map((part) =>
        part.kind === "field" && !isString(part.type) ? fieldOf(part) : part,
      );
      return { ...cell, parts };
    }
    return cell.kind === "field" ? fieldOf(cell) : cell;
  }

  function itemOf(item: Item): Item {
    if (item.kind === "line") return { ...item, cells: item.cells.map(cellOf) };
    if (item.kind === "repeat") return { ...item, items: bodyOf(item.items, item) };
    if (item.kind !== "choice") return item;
    const options = item.options.map(({ tag, cells, items }) => ({
      tag,
      cells: cells.map(cellOf),
      items: items.map(itemOf),
    }));
    return { ...item, options };
  }

  function bodyOf(items: readonly Item[], home?: Loop): Item[] {
    const folded = items.map(itemOf);
    return [...folded, ...[...left].filter((limit) => homeOf(limit, outline).at(-1) === home)];
  }

  return { ...pattern, items: bodyOf(pattern.items), groups: [] };
}

/** The pattern of one group's inputs, in which limits such as n ≤ 100 are bounds. An unknown group has no limits. */
export function withGroup(pattern: Pattern, name: string | undefined): Pattern {
  const group = pattern.groups.find((one) => one.name === name);
  if (!group) return pattern;
  const known = narrowed.get(pattern) ?? new Map<string, Pattern>();
  narrowed.set(pattern, known);
  if (!known.has(group.name)) known.set(group.name, fold(pattern, group.limits));
  return known.get(group.name)!;
}

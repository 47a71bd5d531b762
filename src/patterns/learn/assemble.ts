import { namesIn } from "../evaluate.js";
import {
  type Cell,
  type Constraint,
  type Expr,
  type Field,
  type FieldType,
  type Group,
  type Item,
  isCall,
  isOpen,
  type Loop,
  type Open,
  type Option,
  type Pattern,
  type Range,
} from "../model.js";
import { outlineOf } from "../outline.js";
import type { Placed } from "./facts/trials.js";

/** What fills a draft. All of it still uses the draft's names. */
export interface Filling {
  readonly types: ReadonlyMap<string, FieldType>;
  readonly rounds: ReadonlyMap<Loop, Range>;
  readonly constraints: readonly Placed[];
  readonly groups: readonly Group[];
  readonly names: ReadonlyMap<string, string>;
}

export function namesOf(constraint: Constraint): readonly string[] {
  if (constraint.kind === "check") return [...namesIn(constraint.left), ...namesIn(constraint.right)];
  const { names, on } = constraint;
  return on ? [...names, ...namesIn(on.max)] : names;
}

/** The draft with its types and names, and each constraint as soon after its values as it can stand. */
export function assemble(draft: Pattern, { types, rounds, constraints, groups, names }: Filling): Pattern {
  const { columns } = outlineOf(draft);
  const waiting = new Set(constraints);
  const declared = new Set<string>();

  function exprOf(expr: Expr): Expr {
    if (typeof expr === "string") return names.get(expr) ?? expr;
    return isCall(expr) ? { ...expr, args: expr.args.map(exprOf) } : expr;
  }

  const rangeOf = ({ min, max }: Range): Range => ({ min: exprOf(min), max: exprOf(max) });

  function countOf(loop: Loop): Expr | Open {
    return isOpen(loop.count) ? { ...loop.count, ...rounds.get(loop) } : exprOf(loop.count);
  }

  function constraintOf(constraint: Constraint): Constraint {
    if (constraint.kind === "check")
      return { ...constraint, left: exprOf(constraint.left), right: exprOf(constraint.right) };
    const { on } = constraint;
    return {
      ...constraint,
      names: constraint.names.map((name) => names.get(name)!),
      ...(on && { on: rangeOf(on) }),
    };
  }

  function fieldOf({ name }: Field): Field {
    const type = types.get(name)!;
    declared.add(name);
    return {
      kind: "field",
      name: names.get(name)!,
      type: type.kind === "enum" ? type : { ...type, ...rangeOf(type) },
    };
  }

  function cellOf(cell: Cell): Cell {
    if (cell.kind === "list") return { ...cell, count: countOf(cell), cells: cell.cells.map(cellOf) };
    if (cell.kind === "joined")
      return { ...cell, parts: cell.parts.map((part) => (part.kind === "field" ? fieldOf(part) : part)) };
    return cell.kind === "field" ? fieldOf(cell) : cell;
  }

  function due(belongs: (placed: Placed) => boolean): Constraint[] {
    const ready = [...waiting].filter(
      (placed) => belongs(placed) && namesOf(placed.constraint).every((name) => declared.has(name)),
    );
    for (const placed of ready) waiting.delete(placed);
    return ready.map(({ constraint }) => constraintOf(constraint));
  }

  function optionOf(option: Option): Option {
    const cells = option.cells.map(cellOf);
    const isOwn = (name: string): boolean => columns.get(name)!.options.includes(option);
    return { ...option, cells, items: due(({ constraint }) => namesOf(constraint).some(isOwn)) };
  }

  function itemOf(item: Item): Item {
    if (item.kind === "line") return { ...item, cells: item.cells.map(cellOf) };
    if (item.kind === "repeat") return { ...item, count: countOf(item), items: bodyOf(item.items, item) };
    return item.kind === "choice"
      ? { ...item, name: names.get(item.name)!, options: item.options.map(optionOf) }
      : item;
  }

  function bodyOf(items: readonly Item[], home?: Loop): Item[] {
    return items.flatMap((item) => [itemOf(item), ...due(({ loops }) => loops.at(-1) === home)]);
  }

  return {
    ...draft,
    items: bodyOf(draft.items),
    groups: groups.map(({ name, limits }) => ({ name, limits: limits.map(constraintOf) })),
  };
}

import type { Loop, RuleName, Scalar, StringType, Value } from "../model.js";
import type { Column } from "../outline.js";
import { flatten, setValue, valueAt } from "../values.js";
import { ascending } from "./arithmetic.js";
import type { Draft } from "./draft.js";
import { endsOf, isPositional, lastOf, type PlacedRule, ruleOn, spanOf } from "./layout.js";
import { rationedIn } from "./speller.js";

const DIRECTIONS: Partial<Record<RuleName, number>> = {
  sorted: 1,
  increasing: 1,
  "reverse sorted": -1,
  decreasing: -1,
  "all equal": 0,
};
const [WALLS, FLOORS] = ["#*X1@", ".0 "];

type Row = string | Scalar[];

function refilled(value: Value, entries: Iterator<Scalar>): Value {
  if (Array.isArray(value)) return value.map((entry) => refilled(entry, entries));
  return value === null ? null : entries.next().value;
}

/** Whole rows move if they may, as the other values of a row can depend on those that are sorted. */
function sort(rule: PlacedRule, loop: Loop, movesRows: boolean, { scope }: Draft): void {
  const { values, at, outline } = scope;
  const direction = DIRECTIONS[rule.rule]!;
  const keys = rule.columns.map(({ name, type }) => {
    const entries = flatten(valueAt(values, name, at));
    return type.kind === "decimal" ? entries.map(Number) : entries;
  });
  const order = keys[0]!.map((_, index) => (direction === 0 ? 0 : index));
  order.sort((one, other) => {
    for (const key of keys) if (key[one] !== key[other]) return direction * ascending(key[one]!, key[other]!);
    return 0;
  });
  const column = rule.columns[0]!;
  const isFlat = spanOf(rule, column).length === 1 && column.options.length === 0;
  const others = isFlat && movesRows && direction !== 0 ? outline.inside.get(loop)! : [];
  for (const name of new Set([...rule.names, ...others])) {
    const held = valueAt(values, name, at) as Value[];
    const entries = isFlat ? held : flatten(held);
    const moved = order.map((index) => entries[index]!);
    setValue(values, name, at, isFlat ? moved : refilled(held, (moved as Scalar[]).values()));
  }
}

function repaint(
  { name }: Column,
  { scope }: Draft,
  paint: (y: number, x: number, rows: readonly Row[]) => Scalar | undefined,
): void {
  const rows = valueAt(scope.values, name, scope.at) as Row[];
  if (rows.includes(null as never)) return;
  const painted = rows.map((row, y) => {
    const cells = [...row].map((cell, x) => paint(y, x, rows) ?? cell);
    return typeof row === "string" ? cells.join("") : cells;
  });
  setValue(scope.values, name, scope.at, painted);
}

function shapeGrid({ rule, columns, text }: PlacedRule, draft: Draft): void {
  const column = columns[0]!;
  const cellOf = (written: string): Scalar => (column.type.kind === "integer" ? Number(written) : written);
  repaint(column, draft, (y, x, rows) => {
    if (rule === "symmetric") return x < y ? rows[x]?.[y] : undefined;
    if (rule === "zero diagonal") return x === y ? cellOf("0") : undefined;
    return y === 0 || x === 0 || y === rows.length - 1 || x === rows[y]!.length - 1
      ? cellOf(text!)
      : undefined;
  });
}

function digMaze(column: Column, draft: Draft): void {
  const { blueprint, dice } = draft;
  const rationed = rationedIn(blueprint, column);
  const letters = dice.shuffled(
    [...(column.type as StringType).alphabet!].filter((letter) => !rationed.includes(letter)),
  );
  const border = ruleOn(blueprint, column.name, "border");
  const wall = border?.text ?? [...WALLS].find((letter) => letters.includes(letter)) ?? letters[0];
  const floor = [...FLOORS, ...letters].find((letter) => letter !== wall && letters.includes(letter));
  const [margin, winds] = [border ? 1 : 0, dice.chance(0.4)];
  repaint(column, draft, (row, place, rows) => {
    const [y, x, last] = [row - margin, place - margin, rows[row]!.length - 1 - 2 * margin];
    const isWall = winds
      ? y % 2 === 1 && x !== (y % 4 === 1 ? last : 0)
      : (y % 2) + (x % 2) > (dice.chance(0.6) ? 1 : 0);
    return isWall ? wall : rows[row]![place] === wall || dice.chance(0.7) ? floor : undefined;
  });
}

/** Once a loop has all its rounds, gives its lists and grids the order and shape that rules ask of them. */
export function arrange(loop: Loop, draft: Draft): void {
  const { blueprint, dice, style, scope } = draft;
  const { outline } = blueprint;
  for (const grid of blueprint.grids)
    if (grid.loops.at(-1) === loop && !draft.original && dice.chance(style.mazes)) digMaze(grid, draft);
  let isSorted = false;
  for (const rule of blueprint.rules) {
    if (!rule.columns.some((column) => spanOf(rule, column)[0] === loop)) continue;
    if (rule.rule in DIRECTIONS && spanOf(rule, lastOf(outline, rule.names)!)[0] === loop) {
      const followsRow = outline.inside
        .get(loop)!
        .some(
          (name) => !rule.names.includes(name) && endsOf(outline.columns.get(name)!.type).some(isPositional),
        );
      sort(rule, loop, !isSorted && !followsRow, draft);
      isSorted = true;
    } else if (["symmetric", "zero diagonal", "border"].includes(rule.rule)) shapeGrid(rule, draft);
    scope.totals?.clear();
  }
}

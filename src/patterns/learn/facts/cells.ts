// A start and a goal on a board often may lie neither on each other nor on any of the listed cells.
import type { Expr, Value } from "../../model.js";
import type { Column } from "../../outline.js";
import { flatten } from "../../values.js";
import { casesAround, check, type Watch } from "./checks.js";
import { folded, type Reading } from "./measures.js";
import type { Placed } from "./trials.js";
import type { Facts } from "./types.js";

/** Chance must have given so many meetings, if their absence is to be a rule. */
const FEWEST_EXPECTED = 1;
const MOST_CELLS = 4;

/** Two neighbouring numbers, each within one side of a board. */
interface Cell {
  readonly x: Column;
  readonly y: Column;
  readonly rows: Column;
  readonly columns: Column;
}

function isSingle(column: Column): boolean {
  return column.loops.length === casesAround(column).length;
}

function cellsOf({ survey, ties }: Facts): Cell[] {
  const sideOf = (column?: Column): Column | undefined => {
    if (column?.type.kind !== "integer" || column.options.length > 0) return undefined;
    const side = ties.get(column.name)!.upper.at(-1)?.source;
    return side?.type.kind === "integer" && isSingle(side) && survey.tally(column.name).min >= 0
      ? side
      : undefined;
  };
  return survey.columns.flatMap((x, at) => {
    const y = survey.columns[at + 1];
    const [rows, columns] = [sideOf(x), sideOf(y)];
    const isPair = y && rows && columns && rows !== columns && x.loops.at(-1) === y.loops.at(-1);
    return isPair ? [{ x, y, rows, columns }] : [];
  });
}

function numberOf({ x, y, columns }: Cell): Expr {
  return { op: "+", args: [{ op: "*", args: [x.name, columns.name] }, y.name] };
}

function apart(one: Cell, other: Cell): Watch {
  const loops = casesAround(one.x);
  let [expected, met] = [0, false];
  function byCase({ name }: Column, { values }: Reading): number[][] {
    const cases: number[][] = [];
    folded(values[name]!, loops.length, (whole): Value => cases.push(flatten(whole).map(Number)));
    return cases;
  }
  return {
    observe(reading): void {
      if (met) return;
      const [rows, columns, xs, ys, otherXs, otherYs] = [
        one.rows,
        one.columns,
        one.x,
        one.y,
        other.x,
        other.y,
      ].map((column) => byCase(column, reading));
      for (const [at, [width = 0]] of columns!.entries()) {
        const own = xs![at]![0]! * width + ys![at]![0]!;
        met ||= otherXs![at]!.some((x, index) => x * width + otherYs![at]![index]! === own);
        expected += otherXs![at]!.length / Math.max(1, rows![at]![0]! * width);
      }
    },
    verdict: (): Placed | undefined =>
      met || expected < FEWEST_EXPECTED
        ? undefined
        : { constraint: check(numberOf(one), "!=", numberOf(other)), loops },
  };
}

export function cellWatches(facts: Facts): Watch[] {
  const cells = cellsOf(facts).slice(0, MOST_CELLS);
  return cells.flatMap((one, at) =>
    cells.slice(0, at).flatMap((other) => {
      const cases = casesAround(one.x).at(-1);
      const shareBoard =
        one.rows === other.rows &&
        one.columns === other.columns &&
        [other.x, one.rows, one.columns].every((column) => casesAround(column).at(-1) === cases);
      if (!shareBoard) return [];
      return isSingle(one.x) ? [apart(one, other)] : isSingle(other.x) ? [apart(other, one)] : [];
    }),
  );
}

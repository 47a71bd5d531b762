import { isDeepStrictEqual } from "node:util";
import { type DrawnCases, eachCase } from "../../kit/draw.js";
import type { Picture } from "../../kit/shapes.js";
import { namesIn } from "../evaluate.js";
import type { Loop, Pattern, Repeat, Value, Values } from "../model.js";
import { areParallel, type Column, isNumeric, isString, outlineOf } from "../outline.js";
import { flatten, scopesIn, valueAt } from "../values.js";
import { graphPanel } from "./graphs.js";
import { type Panel, stacked } from "./panel.js";
import { constraintsIn, type Part, pairsPanel, positionsOf, textsOf, treeOf } from "./rows.js";
import { listsPanel, stringPanel, tablePanel } from "./tables.js";

const MOST_VALUES = 400;
const MOST_PANELS = 3;
const CASES_TRIED = 20;

/** Blocks of lines are cases only if the input has nothing else, and they do not refer to one another. */
function casesOf(pattern: Pattern): Repeat | undefined {
  const columns = [...outlineOf(pattern).columns.values()];
  const loop = pattern.items.find((item) => item.kind === "repeat");
  if (!loop) return undefined;
  const lines = loop.items.filter((item) =>
    item.kind === "line" ? item.cells.length > 0 : item.kind === "repeat",
  );
  const isApart = ({ name, type, loops }: Column): boolean =>
    loops[0] === loop
      ? type.kind === "enum" || !namesIn(type.max).some((one) => one === loop.count)
      : name === loop.count;
  return (lines.length > 1 || lines[0]?.kind === "repeat") && columns.every(isApart) ? loop : undefined;
}

function panelsOf(part: Part, columns: readonly Column[]): (Panel | undefined)[] {
  const { scope } = part;
  const depthOf = ({ loops }: Column): number => loops.length - scope.loops.length;
  const loopOf = ({ loops }: Column): Loop | undefined => loops.at(-1);
  const rowOf = (column: Column): Column[] => columns.filter((other) => loopOf(other) === loopOf(column));
  const [first = 1] = columns.flatMap((column) => (positionsOf(column)?.min === 0 ? 0 : []));
  const isGrid = ({ type }: Column): boolean => type.kind === "word" && isDeepStrictEqual(type.min, type.max);
  const isList = (column: Column): boolean =>
    depthOf(column) === 1 && rowOf(column).length === 1 && !isString(column.type) && !treeOf(part, column);

  return columns.map((column) => {
    const depth = depthOf(column);
    const texts = textsOf(column, part);
    if (depth === 0) return isString(column.type) ? stringPanel(texts[0] ?? "", first) : undefined;
    const row = rowOf(column);
    if (row[0] !== column || depth > 2) return undefined;
    if (row.length > 1) return depth === 1 ? pairsPanel(part, row) : undefined;
    if (depth === 2) {
      const rows = (valueAt(scope.values, column.name, scope.at) as Value[]).map((one) =>
        flatten(one).map(String),
      );
      return tablePanel(rows, first, !isNumeric(column.type));
    }
    if (isGrid(column))
      return tablePanel(
        texts.map((text) => [...text]),
        first,
        true,
      );
    const tree = treeOf(part, column);
    if (tree) return graphPanel(tree);
    const lists = columns.filter((other) => isList(other) && areParallel(loopOf(column)!, loopOf(other)));
    if (lists[0] !== column) return undefined;
    return listsPanel(
      lists.map((list) => textsOf(list, part)),
      first,
      isNumeric(column.type),
    );
  });
}

/** A picture of a small input, or of its first cases. Nothing if it is too large, or none would help. */
export function drawInput(pattern: Pattern, values: Values): DrawnCases | undefined {
  const cases = casesOf(pattern);
  const constraints = constraintsIn(pattern.items);
  const all = [...outlineOf(pattern).columns.values()];
  // Rows of several kinds read best as they are written.
  const mixed = new Set(all.flatMap(({ loops, options }) => (options.length > 0 ? [loops.at(-1)] : [])));
  const columns = all.filter(
    ({ loops, options }) =>
      options.length === 0 && (!cases || loops[0] === cases) && !mixed.has(loops.at(-1)),
  );
  const scopes = scopesIn(pattern, values, cases ? [cases] : []);
  const drawn = eachCase((scope: Part["scope"]): Picture | undefined => {
    const held = columns.flatMap(({ name }) => flatten(valueAt(values, name, scope.at)));
    if (held.length > MOST_VALUES || held.some((value) => String(value).length > MOST_VALUES))
      return undefined;
    const panels = panelsOf({ scope, constraints }, columns).filter((panel) => panel !== undefined);
    return panels.length > MOST_PANELS ? undefined : stacked(panels);
  })(scopes.slice(0, CASES_TRIED));
  return drawn.pictures.length > 0 ? { ...drawn, cases: scopes.length } : undefined;
}

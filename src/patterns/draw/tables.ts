import { type AreaRole, arrow, box, label, type Shape, words } from "../../kit/shapes.js";
import { LETTER, longestOf, type Panel } from "./panel.js";

const CELL = 32;
const SEAM = 3;
const BAR = 56;
const MOST = { entries: 24, rows: 16, letters: 20, width: 900 };
const EMPTY = ".0_ ";

type Rows = readonly (readonly string[])[];

/** Nothing if the cells would be too many, or too wide, to take in. */
function cellWidth(rows: Rows): number | undefined {
  const letters = longestOf(rows.flat());
  const columns = Math.max(...rows.map((row) => row.length));
  const width = Math.max(CELL, Math.ceil(letters * LETTER) + 14);
  const fits = letters <= MOST.letters && columns <= MOST.entries && rows.length <= MOST.rows;
  return fits && columns * width <= MOST.width ? width : undefined;
}

function cell(role: AreaRole, row: number, column: number, width: number, text: string): Shape {
  return box(role, [column * width, row * CELL], width - SEAM, CELL - SEAM, text);
}

/** They stand on the cells, or hang from a line above them if negative. */
function bars(texts: readonly string[], width: number): Shape[] {
  const values = texts.map(Number);
  if (!values.every(Number.isFinite) || new Set(values).size < 2) return [];
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const scale = BAR / (high - low);
  const zero = -CELL / 2 - 3 + low * scale;
  const level = low < 0 ? [arrow("guide", [-width / 2, zero], [(values.length - 0.5) * width, zero])] : [];
  const standing = values.map((value, column) => {
    const height = Math.max(Math.abs(value) * scale, 2);
    const middle = zero + (value < 0 ? height : -height) / 2;
    return box(value < 0 ? "special" : "reached", [column * width, middle], 18, height);
  });
  return [...level, ...standing];
}

/** Lists of one length, with the positions from `first` below them. */
export function listsPanel(lists: Rows, first: number, isNumeric: boolean): Panel | undefined {
  const [list = []] = lists;
  const width = cellWidth(lists);
  if (!width || list.length < 2) return undefined;
  const columns = isNumeric && lists.length === 1 ? bars(list, width) : [];
  const listed = (comma: string, stop: string): string => lists.map((one) => one.join(comma)).join(stop);
  return {
    shapes: [
      ...columns,
      ...lists.flatMap((one, row) => one.map((text, column) => cell("plain", row, column, width, text))),
      ...list.map((_, column) => label("note", [column * width, lists.length * CELL - 5], column + first)),
    ],
    caption: words(
      `Values in the order of the input, numbered from ${first}.`,
      `依輸入順序排列的值，從 ${first} 開始編號。`,
      `按输入顺序排列的值，从 ${first} 开始编号。`,
    ),
    description: words(
      `In order: ${listed(", ", "; ")}.`,
      `依序為：${listed("、", "；")}。`,
      `依次为：${listed("、", "；")}。`,
    ),
  };
}

export function stringPanel(text: string, first: number): Panel | undefined {
  const letters = [...text];
  const panel = listsPanel([letters], first, false);
  if (!panel) return undefined;
  const caption = words(
    `Characters in order, numbered from ${first}.`,
    `依序排列的字元，從 ${first} 開始編號。`,
    `依次排列的字符，从 ${first} 开始编号。`,
  );
  return { ...panel, caption };
}

/** Tells a few kinds of cell apart. Among many kinds, colours would only confuse. */
function rolesFor(cells: readonly string[], areSigns: boolean): (text: string) => AreaRole {
  const kinds = [...new Set(cells)].filter((text) => text !== "#" && !EMPTY.includes(text)).sort();
  if (!areSigns)
    return (text) => (Number(text) !== 0 && kinds.length === 1 && cells.includes("0") ? "reached" : "plain");
  const roles: AreaRole[] = kinds.length <= 2 ? ["reached", "special"] : [];
  const usual = cells.some((text) => "#.".includes(text)) ? "reached" : "plain";
  return (text) =>
    text === "#" ? "chosen" : kinds.includes(text) ? (roles[kinds.indexOf(text)] ?? usual) : "plain";
}

/** A matrix, a grid of characters, or rows of several lengths. */
export function tablePanel(rows: Rows, first: number, areSigns: boolean): Panel | undefined {
  const width = cellWidth(rows);
  if (!width || rows.flat().length < 2) return undefined;
  const roleOf = rolesFor(rows.flat(), areSigns);
  const columns = Math.max(...rows.map((row) => row.length));
  const listed = (stop: string): string => rows.map((row) => row.join(" ")).join(stop);
  return {
    shapes: [
      ...rows.map((_, row) => label("note", [-width / 2 - 12, row * CELL], row + first)),
      ...Array.from({ length: columns }, (_, column) => label("note", [column * width, -26], column + first)),
      ...rows.flatMap((one, row) => one.map((text, column) => cell(roleOf(text), row, column, width, text))),
    ],
    caption: words(
      `Rows and columns as in the input, numbered from ${first}.`,
      `列與欄的排法和輸入相同，從 ${first} 開始編號。`,
      `行与列的排列和输入相同，从 ${first} 开始编号。`,
    ),
    description: words(
      `Row by row: ${listed("; ")}.`,
      `逐列為：${listed("；")}。`,
      `逐行为：${listed("；")}。`,
    ),
  };
}

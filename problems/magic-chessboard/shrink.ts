import {
  afterCut,
  inTurns,
  type Span,
  shorterLists,
  smallerNumbers,
  spans,
  withOneShrunk,
} from "assay-judge/kit";
import type { Board, Cell } from "./solve.js";

/** Steps whose number grows with the square of the side, or of the cells, are for up to this many. */
const FEW = 16;
const NEIGHBOURS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy] as const));

const sorted = (cells: readonly Cell[]): Cell[] => [...cells].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
const isOrigin = ([x, y]: Cell): boolean => x === 1 && y === 1;

/** Keeps the first of the cells on each square of the board, and colours (1, 1) if none is there. */
function repaired(m: number, cells: readonly Cell[], colour: number): Board {
  const kept = new Map<number, Cell>();
  for (const cell of cells) {
    const [x, y] = cell;
    if (Math.min(x, y) >= 1 && Math.max(x, y) <= m && !kept.has(x * m + y)) kept.set(x * m + y, cell);
  }
  const inside = [...kept.values()];
  return { m, cells: inside.some(isOrigin) ? inside : [[1, 1, colour], ...inside] };
}

/** Cuts out as many rows as columns. The cells on them go too, or else are pushed onto the next line. */
function* cut({ m, cells }: Board, rows: Span, columns: Span): Iterable<Board> {
  const side = m - (rows[1] - rows[0]);
  const within = (line: number, [from, to]: Span): boolean => line > from && line <= to;
  const moved = ([x, y, colour]: Cell): Cell => [
    Math.min(side, afterCut(x - 1, rows) + 1),
    Math.min(side, afterCut(y - 1, columns) + 1),
    colour,
  ];
  const spared = cells.filter(([x, y]) => !within(x, rows) && !within(y, columns));
  const colour = cells.find(isOrigin)![2];
  yield repaired(side, spared.map(moved), colour);
  yield repaired(side, cells.map(moved), colour);
}

function* smallerSides(board: Board): Iterable<Board> {
  const { m } = board;
  for (const side of smallerNumbers(m, 1)) {
    const [first, last]: [Span, Span] = [
      [0, m - side],
      [side, m],
    ];
    yield* cut(board, first, last);
    yield* cut(board, last, first);
    yield* cut(board, last, last);
    yield* cut(board, first, first);
  }
  for (const span of spans(m, 1)) yield* cut(board, span, span);
}

function* fewerCells({ m, cells }: Board): Iterable<Board> {
  const origin = cells.find(isOrigin)!;
  for (const fewer of shorterLists(cells.filter((cell) => cell !== origin)))
    yield { m, cells: [origin, ...fewer] };
}

function* withARowAndAColumnLess(board: Board): Iterable<Board> {
  for (let row = 0; row < board.m; row++) {
    for (let column = 0; column < board.m; column++) yield* cut(board, [row, row + 1], [column, column + 1]);
  }
}

/** The trip starts at a later cell, or ends at an earlier one. */
function* shorterTrips({ m, cells }: Board): Iterable<Board> {
  for (const [x, y, colour] of cells) {
    const shifted = (dx: number, dy: number): Cell[] => cells.map(([a, b, c]) => [a - dx, b - dy, c]);
    yield repaired(m - Math.min(x, y) + 1, shifted(x - 1, y - 1), colour);
    yield repaired(m - Math.max(x, y) + 1, shifted(x - 1, y - 1), colour);
    const side = Math.min(x, y);
    yield repaired(side, shifted(x - side, y - side), colour);
  }
}

/** Two cells near each other become one, beside the first. */
function* merged({ m, cells }: Board): Iterable<Board> {
  for (const kept of cells.filter((cell) => !isOrigin(cell))) {
    const [x, y, colour] = kept;
    for (const gone of cells) {
      if (gone === kept || Math.abs(gone[0] - x) + Math.abs(gone[1] - y) > 2) continue;
      const others = cells.filter((cell) => cell !== gone);
      for (const [dx, dy] of NEIGHBOURS)
        yield { m, cells: others.map((cell) => (cell === kept ? [x + dx, y + dy, colour] : cell)) };
    }
  }
}

function* smallerCells([x, y, colour]: Cell): Iterable<Cell> {
  yield [x, y, 0];
  for (const row of smallerNumbers(x, 1)) yield [row, y, colour];
  for (const column of smallerNumbers(y, 1)) yield [x, column, colour];
}

export function* shrink(board: Board): Iterable<Board> {
  const { m, cells } = board;
  // In order, a run of cells is a band of the board, and a corridor can go whole.
  yield { m, cells: sorted(cells) };
  yield* inTurns(fewerCells(board), smallerSides(board));
  yield { m, cells: cells.map(([x, y]) => [x, y, 0]) };
  yield* shorterTrips(board);
  if (m <= FEW) yield* withARowAndAColumnLess(board);
  if (cells.length <= FEW) yield* merged(board);
  yield { m, cells: cells.map(([x, y, colour]) => [x, y, 1 - colour]) };
  for (const changed of withOneShrunk(cells, smallerCells)) yield { m, cells: changed };
  yield { m, cells: sorted(cells.map(([x, y, colour]) => [y, x, colour])) };
}

export function cases({ m, cells }: Board): string[] {
  return [`${m}: ${sorted(cells).join(" ")}`];
}

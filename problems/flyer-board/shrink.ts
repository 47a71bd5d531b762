import {
  afterCut,
  inTurns,
  type Span,
  shorterLists,
  smallerNumbers,
  spans,
  withOneShrunk,
} from "assay-judge/kit";
import { type Board, type Cell, DIRECTIONS, flyerList, SHORTEST_SIDE } from "./board.js";

type Flyer = readonly [x: number, y: number, d: number];

/** Steps that try several things for each flyer are for up to this many. */
const FEW = 12;

const flyersOf = (board: Board): Flyer[] => flyerList(board).map(([x, y, d]) => [x!, y!, d!]);
const sorted = (flyers: Flyer[]): Flyer[] => flyers.sort((a, b) => a[0] - b[0] || a[1] - b[1]);

/** Leaves out the flyers that are on the border, on S or on T. */
function withFlyers(board: Board, flyers: readonly Flyer[]): Board {
  const isFree = ([x, y]: Flyer): boolean =>
    [board.start, board.target].every((end) => end[0] !== x || end[1] !== y);
  const isInside = ([x, y]: Flyer): boolean => x > 1 && y > 1 && x < board.rows && y < board.columns;
  return { ...board, flyers: Int32Array.from(flyers.filter((at) => isInside(at) && isFree(at)).flat()) };
}

function moved(board: Board, move: (x: number, y: number) => Cell): Board {
  const ends = { ...board, start: move(...board.start), target: move(...board.target) };
  return withFlyers(
    ends,
    flyersOf(board).map(([x, y, d]) => [...move(x, y), d]),
  );
}

function transposed(board: Board): Board {
  return moved({ ...board, rows: board.columns, columns: board.rows }, (x, y) => [y, x]);
}

/** Cuts out rows. With an `aim` of 1 or -1, flights down or up across the cut still land where they did. */
function withoutRows(board: Board, span: Span, aim: number): Board {
  const rows = board.rows - (span[1] - span[0]);
  const place = (x: number): number => afterCut(x - 1, span) + 1;
  const end = ([x, y]: Cell): Cell => [Math.min(rows, place(x)), y];
  const flyers = flyersOf(board)
    .filter(([x]) => x <= span[0] || x > span[1])
    .map(([x, y, d]): Flyer => [place(x), y, Math.abs(place(x + aim * d) - place(x)) || d]);
  return withFlyers({ ...board, rows, start: end(board.start), target: end(board.target) }, flyers);
}

function* cropped(board: Board, aims: readonly number[]): Iterable<Board> {
  const turned = transposed(board);
  const across = [...spans(board.rows, SHORTEST_SIDE)];
  const along = [...spans(board.columns, SHORTEST_SIDE)];
  for (let index = 0; index < Math.max(across.length, along.length); index++) {
    for (const aim of aims) {
      if (across[index]) yield withoutRows(board, across[index]!, aim);
      if (along[index]) yield transposed(withoutRows(turned, along[index]!, aim));
    }
  }
}

/** The trip starts or ends at a flyer, which goes, or beside it while another goes. */
function* shorterTrips(board: Board): Iterable<Board> {
  const flyers = flyersOf(board);
  for (const [x, y] of flyers) {
    yield withFlyers({ ...board, start: [x, y] }, flyers);
    yield withFlyers({ ...board, target: [x, y] }, flyers);
  }
  if (flyers.length > FEW) return;
  for (const gone of flyers) {
    const others = flyers.filter((flyer) => flyer !== gone);
    for (const [dx, dy] of DIRECTIONS) {
      const [x, y, d] = gone;
      yield withFlyers({ ...board, start: [x + dx * d, y + dy * d] }, others);
      yield withFlyers({ ...board, target: [x + dx, y + dy] }, others);
    }
    // The flyer before it in a chain flies that much further.
    for (const longer of withOneShrunk(others, ([x, y, d]): Flyer[] => [[x, y, d + gone[2]]]))
      yield withFlyers(board, longer);
  }
}

function* nearerTheCorner([x, y]: Cell): Iterable<Cell> {
  for (const row of smallerNumbers(x, 1)) yield [row, y];
  for (const column of smallerNumbers(y, 1)) yield [x, column];
}

function* smallerFlyers([x, y, d]: Flyer): Iterable<Flyer> {
  for (const shorter of smallerNumbers(d, 1)) yield [x, y, shorter];
  for (const cell of nearerTheCorner([x, y])) yield [...cell, d];
}

const SYMMETRIES: readonly ((board: Board) => Board)[] = [
  transposed,
  (board): Board => moved(board, (x, y) => [board.rows + 1 - x, y]),
  (board): Board => moved(board, (x, y) => [x, board.columns + 1 - y]),
  (board): Board => ({ ...board, start: board.target, target: board.start }),
  (board): Board => withFlyers(board, sorted(flyersOf(board))),
];

function* fewerFlyers(board: Board): Iterable<Board> {
  for (const fewer of shorterLists(flyersOf(board))) yield withFlyers(board, fewer);
}

function boldlySmaller(board: Board): Iterable<Board> {
  return inTurns(fewerFlyers(board), cropped(board, [0]));
}

function* finelySmaller(board: Board): Iterable<Board> {
  yield* shorterTrips(board);
  yield* cropped(board, [1, -1]);
  for (const changed of withOneShrunk(flyersOf(board), smallerFlyers)) yield withFlyers(board, changed);
  for (const start of nearerTheCorner(board.start)) yield { ...board, start };
  for (const target of nearerTheCorner(board.target)) yield { ...board, target };
  for (const symmetry of SYMMETRIES) yield symmetry(board);
}

/** A fault between cases may rest on cells that they share, so all lose the same row or column. */
function* croppedAlike(boards: readonly Board[]): Iterable<Board[]> {
  for (const turn of [(board: Board): Board => board, transposed]) {
    const turned = boards.map(turn);
    for (const span of spans(Math.min(...turned.map(({ rows }) => rows)), SHORTEST_SIDE))
      yield turned.map((board) => turn(withoutRows(board, span, 0)));
  }
}

export function* shrink(boards: readonly Board[]): Iterable<Board[]> {
  yield* shorterLists(boards, 1);
  if (boards.length > 1) yield* croppedAlike(boards);
  yield* withOneShrunk(boards, boldlySmaller);
  yield* withOneShrunk(boards, finelySmaller);
  for (const symmetry of SYMMETRIES) yield boards.map(symmetry);
}

export function cases(boards: readonly Board[]): string[] {
  return boards.map((board) =>
    [[board.rows, board.columns], board.start, board.target, ...sorted(flyersOf(board))].join(" "),
  );
}

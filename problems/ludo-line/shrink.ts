import { afterCut, type Span, smallerNumbers, spans } from "assay-judge/kit";
import { type Board, explore, longestJump } from "./solve.js";

/** Which landing a jump keeps when cells go: the one to the right, to the left, or neither but its length. */
const AIMS = [1, -1, 0];
/** Steps whose number grows with n² are for boards up to this length. */
const SHORT = 16;

/** The board on the cells that stay. `place` gives each old cell's new number, or that of the next to stay. */
function rebuilt(board: Board, place: (cell: number) => number, aim: number): Board {
  const old = board.jumps.length;
  const n = place(old);
  const jumps = new Int32Array(n);
  for (let cell = 0; cell < old; cell++) {
    const at = place(cell);
    if (place(cell + 1) === at) continue;
    const jump = board.jumps[cell]!;
    const aimed = cell + aim * jump;
    const landing = aimed >= 0 && aimed < old ? aimed : cell - aim * jump;
    const length = aim === 0 ? jump : Math.abs(place(landing) - at);
    jumps[at] = Math.max(1, Math.min(length, longestJump(n, at)));
  }
  return { jumps, start: Math.min(place(board.start), n - 1), target: Math.min(place(board.target), n - 1) };
}

function* cut(board: Board, span: Span): Iterable<Board> {
  for (const aim of AIMS) yield rebuilt(board, (cell) => afterCut(cell, span), aim);
}

/** Only the cells that the search reaches first, and the target. */
function* nearestOnly(board: Board): Iterable<Board> {
  const { moves, reached } = explore(board.jumps, board.start);
  const needed = reached.filter((cell) => moves[board.target]! < 0 || moves[cell]! <= moves[board.target]!);
  const stays = new Set(needed).add(board.target);
  const places = new Int32Array(board.jumps.length + 1);
  for (let cell = 1; cell < places.length; cell++)
    places[cell] = places[cell - 1]! + Number(stays.has(cell - 1));
  for (const aim of AIMS) yield rebuilt(board, (cell) => places[cell]!, aim);
}

/** A cell goes while the start or the target moves anywhere else. */
function* cutWithAnEndMoved(board: Board): Iterable<Board> {
  const n = board.jumps.length;
  for (const gone of new Set([board.start, board.target, 0, n - 1])) {
    for (let cell = 0; cell < n; cell++) {
      yield* cut({ ...board, start: cell }, [gone, gone + 1]);
      yield* cut({ ...board, target: cell }, [gone, gone + 1]);
    }
  }
}

export function* shrink(board: Board): Iterable<Board> {
  const { jumps, start, target } = board;
  const n = jumps.length;
  yield* nearestOnly(board);
  for (const span of spans(n, 2)) yield* cut(board, span);
  if (n <= SHORT) yield* cutWithAnEndMoved(board);
  for (const [from, to] of spans(n)) yield { ...board, jumps: jumps.slice().fill(1, from, to) };
  for (const [cell, jump] of jumps.entries()) {
    for (const shorter of smallerNumbers(jump, 1))
      yield { ...board, jumps: jumps.slice().fill(shorter, cell, cell + 1) };
  }
  for (const cell of smallerNumbers(start, 0)) yield { jumps, start: cell, target: target - (start - cell) };
  for (const cell of smallerNumbers(start, 0)) yield { jumps, start: cell, target };
  for (const cell of smallerNumbers(target, 0)) yield { jumps, start, target: cell };
  yield { jumps: jumps.slice().reverse(), start: n - 1 - start, target: n - 1 - target };
}

export function cases({ jumps, start, target }: Board): string[] {
  return [`${start} ${target}: ${jumps.join(" ")}`];
}

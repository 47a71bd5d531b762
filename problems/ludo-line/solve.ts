/** Cells are numbered from 0 here, and from 1 in the input. */
export interface Board {
  readonly jumps: Int32Array;
  readonly start: number;
  readonly target: number;
}

export const UNREACHABLE = -1;

/** The longest jump from `cell` that stays on a board of `n` cells. */
export function longestJump(n: number, cell: number): number {
  return Math.max(cell, n - 1 - cell);
}

/** Breadth-first search: the moves to each cell, and the cells reached, nearest first. */
export function explore(jumps: Int32Array, start: number): { moves: Int32Array; reached: Int32Array } {
  const n = jumps.length;
  const moves = new Int32Array(n).fill(UNREACHABLE);
  const queue = new Int32Array(n);
  let tail = 0;
  queue[tail++] = start;
  moves[start] = 0;
  for (let head = 0; head < tail; head++) {
    const cell = queue[head]!;
    const left = cell - jumps[cell]!;
    const right = cell + jumps[cell]!;
    if (left >= 0 && moves[left] === UNREACHABLE) {
      moves[left] = moves[cell]! + 1;
      queue[tail++] = left;
    }
    if (right < n && moves[right] === UNREACHABLE) {
      moves[right] = moves[cell]! + 1;
      queue[tail++] = right;
    }
  }
  return { moves, reached: queue.subarray(0, tail) };
}

export function fewestMoves({ jumps, start, target }: Board): number {
  return explore(jumps, start).moves[target]!;
}

/** For each of the `reached` cells but the start, the cell from which the search first came to it. */
export function origins(jumps: Int32Array, reached: Int32Array): Map<number, number> {
  const origin = new Map<number, number>();
  for (const cell of reached) {
    for (const landing of [cell - jumps[cell]!, cell + jumps[cell]!]) {
      if (landing in jumps && landing !== reached[0] && !origin.has(landing)) origin.set(landing, cell);
    }
  }
  return origin;
}

/** Follows every place where the piece can be after 0, 1, 2… moves. No best route needs n moves. */
export function fewestMovesSlowly({ jumps, start, target }: Board): number {
  let places = new Set([start]);
  for (let moves = 0; moves < jumps.length; moves++) {
    if (places.has(target)) return moves;
    const landings = [...places].flatMap((cell) => [cell - jumps[cell]!, cell + jumps[cell]!]);
    places = new Set(landings.filter((cell) => cell >= 0 && cell < jumps.length));
  }
  return UNREACHABLE;
}

export const LIMITS = { cases: 20, side: 100, flyers: 98 * 98, distance: 1_000_000_000 };
export const SHORTEST_SIDE = 3;

/** Row and column, both from 1. */
export type Cell = readonly [x: number, y: number];

export interface Terrain {
  readonly rows: number;
  readonly columns: number;
  /** x, y and d of each flyer in turn. */
  readonly flyers: Int32Array;
}

export interface Board extends Terrain {
  readonly start: Cell;
  readonly target: Cell;
}

export const DIRECTIONS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

/** A cell's place in an array that holds the board row after row. */
export function cellIndex(columns: number, x: number, y: number): number {
  return (x - 1) * columns + y - 1;
}

export function flyerList({ flyers }: Terrain): Int32Array[] {
  return Array.from({ length: flyers.length / 3 }, (_, flyer) => flyers.subarray(3 * flyer, 3 * flyer + 3));
}

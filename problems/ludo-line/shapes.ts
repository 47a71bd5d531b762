import type { Random } from "assay-judge/kit";
import { type Board, explore, longestJump } from "./solve.js";

/** A wanted jump that would leave the board both ways becomes 1. */
export function jumpsOf(n: number, wanted: (cell: number) => number): Int32Array {
  return new Int32Array(n).map((_, cell) => {
    const jump = wanted(cell);
    return jump <= longestJump(n, cell) ? jump : 1;
  });
}

function randomJumps(random: Random, n: number, reach: number): Int32Array {
  return jumpsOf(n, (cell) => random.int(1, Math.min(reach, longestJump(n, cell))));
}

/** Picks the target from the given share of the reachable cells, the farthest ones. */
function aimed(random: Random, jumps: Int32Array, start: number, share: number): Board {
  const { reached } = explore(jumps, start);
  const spare = Math.floor((reached.length - 2) * share);
  return { jumps, start, target: reached[reached.length - 1 - random.int(0, spare)]! };
}

export function mirrored({ jumps, start, target }: Board): Board {
  const last = jumps.length - 1;
  return { jumps: jumps.toReversed(), start: last - start, target: last - target };
}

export function eitherWay(random: Random, board: Board): Board {
  return random.chance(0.5) ? board : mirrored(board);
}

export function mixed(random: Random, n: number): Board {
  const jumps = randomJumps(random, n, random.pick([3, Math.ceil(Math.sqrt(n)), n]));
  const start = random.int(0, n - 1);
  return random.chance(0.75)
    ? aimed(random, jumps, start, 1)
    : { jumps, start, target: random.int(0, n - 1) };
}

export function scattered(random: Random, n: number): Board {
  return aimed(random, randomJumps(random, n, n), random.int(0, n - 1), 0.2);
}

export function hops(random: Random, n: number): Board {
  const jumps = randomJumps(random, n, random.int(3, 6));
  return eitherWay(random, aimed(random, jumps, random.int(0, Math.floor(n / 10)), 0.2));
}

/** All jumps are multiples of one stride, often the stride itself, so the piece keeps its remainder. */
export function strides(random: Random, n: number): Board {
  const stride = random.int(Math.min(2, n >> 1), Math.min(4, n >> 1));
  const most = random.pick([1, 3]);
  const jumps = jumpsOf(
    n,
    (cell) => stride * random.int(1, Math.min(most, Math.floor(longestJump(n, cell) / stride))),
  );
  const start = random.int(0, n - 1);
  return random.chance(0.5) ? aimed(random, jumps, start, 1) : { jumps, start, target: random.int(0, n - 1) };
}

export function straight(n: number): Board {
  return { jumps: new Int32Array(n).fill(1), start: 0, target: n - 1 };
}

/**
 * One route through all cells, taking them from either end inwards. The other move of each cell
 * leads outwards, to a cell already passed, so there is no short cut.
 */
export function winding(random: Random, n: number, share: number): Board {
  const jumps = new Int32Array(n).fill(1);
  let [cell, low, high] = [0, 1, n - 1];
  while (low <= high) {
    const next = random.chance(0.5) ? low++ : high--;
    jumps[cell] = Math.abs(next - cell);
    cell = next;
  }
  return eitherWay(random, aimed(random, jumps, 0, share));
}

/** A binary tree laid out in order, so that each layer is twice as wide as the one before. */
export function tree(random: Random, n: number): Board {
  const jumps = jumpsOf(n, (cell) => {
    const lowestBit = (cell + 1) & -(cell + 1);
    return lowestBit > 1 ? lowestBit / 2 : random.int(1, longestJump(n, cell));
  });
  const root = 2 ** (31 - Math.clz32(n)) - 1;
  return eitherWay(random, aimed(random, jumps, root, 0));
}

/** The route splits and joins again every three cells, doubling the number of best routes. */
export function diamonds(random: Random, n: number): Board {
  const pattern = [4, 1, 2];
  return eitherWay(
    random,
    aimed(
      random,
      jumpsOf(n, (cell) => pattern[cell % 3]!),
      1,
      0.05,
    ),
  );
}

/** Redirects every jump that lands on the target. */
export function cutOff(random: Random, size: number, shape: (random: Random, n: number) => Board): Board {
  // Below four cells, some cell has no other jump to take.
  const n = Math.max(size, 4);
  const { jumps, start, target } = shape(random, n);
  for (let cell = 0; cell < n; cell++) {
    while (jumps[cell] === Math.abs(target - cell)) jumps[cell] = random.int(1, longestJump(n, cell));
  }
  return { jumps, start, target };
}

/**
 * The piece is caught on every third, fifth or seventh cell, and all the others jump onto the target.
 * Stopping at an edge, bouncing off it or wrapping round it sets the piece free.
 */
export function trap(random: Random, n: number): Board {
  const period = [3, 5, 7].find((each) => n % each !== 0);
  if (period === undefined || n < 2 * period) return cutOff(random, n, scattered);
  const cells = Array.from({ length: n }, (_, cell) => cell);
  const residue = (n - 1) % period === 1 ? 2 : 1;
  const caught = (cell: number): boolean => cell % period === residue;
  const target = random.pick(cells.filter((cell) => !caught(cell)));
  const jumps = jumpsOf(n, (cell) => {
    if (!caught(cell)) return Math.abs(target - cell) || 1;
    const most = Math.floor(longestJump(n, cell) / period);
    return period * random.int(1, random.chance(0.5) ? most : Math.min(most, 2));
  });
  return { jumps, start: random.pick(cells.filter(caught)), target };
}

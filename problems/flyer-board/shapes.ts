import type { Random } from "assay-judge/kit";
import { type Board, type Cell, cellIndex, DIRECTIONS, LIMITS, type Terrain } from "./board.js";
import { costsFrom } from "./solve.js";

/** The distance of the flyer on an interior cell, or 0 for none. */
export type Layout = (x: number, y: number) => number;

export type Sides = readonly [rows: number, columns: number];

export function terrainOf(random: Random, [rows, columns]: Sides, layout: Layout): Terrain {
  const placed: number[][] = [];
  for (let x = 2; x < rows; x++) {
    for (let y = 2; y < columns; y++) {
      const d = layout(x, y);
      if (d > 0) placed.push([x, y, d]);
    }
  }
  const flyers = new Int32Array(3 * placed.length);
  for (const [order, flyer] of random.shuffled(placed).entries()) flyers.set(flyer, 3 * order);
  return { rows, columns, flyers };
}

function freeCells({ rows, columns, flyers }: Terrain, except?: Cell): Cell[] {
  const taken = new Uint8Array(rows * columns);
  for (let at = 0; at < flyers.length; at += 3) taken[cellIndex(columns, flyers[at]!, flyers[at + 1]!)] = 1;
  if (except) taken[cellIndex(columns, ...except)] = 1;
  const free: Cell[] = [];
  for (let x = 1; x <= rows; x++) {
    for (let y = 1; y <= columns; y++) if (!taken[cellIndex(columns, x, y)]) free.push([x, y]);
  }
  return free;
}

export function anyTrip(random: Random, terrain: Terrain): Board {
  const start = random.pick(freeCells(terrain));
  return { ...terrain, start, target: random.pick(freeCells(terrain, start)) };
}

/** The target can be reached, and costs at least `share` of what the farthest cell does. */
export function longTrip(random: Random, terrain: Terrain, share: number, from?: Cell): Board {
  const start = from ?? random.pick(freeCells(terrain));
  const costs = costsFrom(terrain, start);
  const least = share * costs.reduce((most, cost) => Math.max(most, cost));
  const far = freeCells(terrain, start).filter(([x, y]) => costs[cellIndex(terrain.columns, x, y)]! >= least);
  return { ...terrain, start, target: random.pick(far) };
}

export function scattered(random: Random, density: number, distance: Layout): Layout {
  return (x, y) => (random.chance(density) ? distance(x, y) : 0);
}

/** Flyers two cells apart in every row and column, so that each flight runs on to the border. */
export function checkered(random: Random): Layout {
  const parity = random.int(0, 1);
  return (x, y) => ((x + y) % 2 === parity && random.chance(0.998) ? 2 : 0);
}

/**
 * The target's four neighbours throw the piece past it. With `wayIn`, one flyer in line with the target
 * lands on it; otherwise none does. A board with a side under 5 has no room for this.
 */
export function ringed(random: Random, sides: Sides, around: Layout, wayIn: boolean): Board {
  const [rows, columns] = sides;
  if (Math.min(rows, columns) < 5) return anyTrip(random, terrainOf(random, sides, around));
  const target: Cell = [random.int(3, rows - 2), random.int(3, columns - 2)];
  const [doorX, doorY] = random.pick<Cell>([
    [random.int(2, rows - 1), target[1]],
    [target[0], random.int(2, columns - 1)],
  ]);
  const terrain = terrainOf(random, sides, (x, y) => {
    const gap = Math.abs(x - target[0]) + Math.abs(y - target[1]);
    if (gap === 0 || (wayIn && x === doorX && y === doorY)) return gap;
    const d = gap === 1 ? random.int(1, Math.max(rows, columns)) : around(x, y);
    return d === gap ? d + 1 : d;
  });
  return { ...terrain, start: random.pick(freeCells(terrain, target)), target };
}

/** Digs from (2, 3) towards the lowest-ranked neighbour, never touching an earlier stretch. */
function dig([rows, columns]: Sides, rank: (x: number, y: number) => number): Uint8Array {
  const open = new Uint8Array(rows * columns);
  function canOpen(x: number, y: number): boolean {
    const cell = cellIndex(columns, x, y);
    if (x < 3 || y < 3 || x > rows - 2 || y > columns - 2 || open[cell]) return false;
    return open[cell - 1]! + open[cell + 1]! + open[cell - columns]! + open[cell + columns]! === 1;
  }
  const trail: Cell[] = [[2, 3]];
  for (let here = trail.at(-1); here; here = trail.at(-1)) {
    const [x, y] = here;
    open[cellIndex(columns, x, y)] = 1;
    let best: { cell: Cell; rank: number } | undefined;
    for (const [dx, dy] of DIRECTIONS) {
      if (!canOpen(x + dx, y + dy)) continue;
      const option = { cell: [x + dx, y + dy] as const, rank: rank(x + dx, y + dy) };
      if (!best || option.rank < best.rank) best = option;
    }
    if (best) trail.push(best.cell);
    else trail.pop();
  }
  return open;
}

/** Every third diagonal is a wall, open at alternate ends: the path covers two thirds of the board. */
function stairs([rows, columns]: Sides): Uint8Array {
  const open = new Uint8Array(rows * columns);
  open[cellIndex(columns, 2, 3)] = 1;
  for (let x = 3; x <= rows - 2; x++) {
    for (let y = 3; y <= columns - 2; y++) {
      const atGap = (x + y) % 2 === 0 ? x === 3 || y === columns - 2 : y === 3 || x === rows - 2;
      if ((x + y) % 3 !== 2 || atGap) open[cellIndex(columns, x, y)] = 1;
    }
  }
  return open;
}

/** One way in from the border, between walls of flyers that throw the piece back out. */
export function corridor(random: Random, sides: Sides, winding: number): Board {
  const [rows, columns] = sides;
  const windings = [
    (): Uint8Array => stairs(sides),
    (): Uint8Array => dig(sides, (x, y) => Math.min(x - 1, y - 1, rows - x, columns - y)),
    (): Uint8Array => dig(sides, (x) => x),
    (): Uint8Array => dig(sides, (_, y) => y),
    (): Uint8Array => dig(sides, () => random.int(0, 99)),
  ];
  const open = windings[winding % windings.length]!();
  const [flipX, flipY] = [random.chance(0.5), random.chance(0.5)];
  const terrain = terrainOf(random, sides, (x, y) =>
    open[cellIndex(columns, flipX ? rows + 1 - x : x, flipY ? columns + 1 - y : y)] ? 0 : LIMITS.side - 1,
  );
  const share = winding === 0 ? 1 : 0.97;
  return longTrip(random, terrain, share, [random.pick([1, rows]), random.int(1, columns)]);
}

/** Each free cell has one flyer beside it, so the search spreads from the middle into very wide layers. */
export function fanOut(random: Random, sides: Sides): Board {
  const [rows, columns] = sides;
  const start: Cell = [Math.ceil(rows / 2), Math.ceil(columns / 2)];
  const terrain = terrainOf(random, sides, (x, y) => {
    const [down, right] = [x - start[0], y - start[1]];
    if ((down + 2 * right + 1) % 5 !== 0) return 0;
    const toBorder = Math.max(...start) - Math.max(Math.abs(down), Math.abs(right));
    return random.int(Math.max(1, Math.floor(toBorder / 2)), Math.ceil((2 * toBorder + rows / 3) / 3));
  });
  return longTrip(random, terrain, 0.8, start);
}

/** A cell with its colour, 0 or 1. Rows and columns are numbered from 1. */
export type Cell = readonly [x: number, y: number, colour: number];

export interface Board {
  readonly m: number;
  readonly cells: readonly Cell[];
}

const NO_ROUTE = -1;
const BLANK = 2;
const OUTSIDE = 3;
const MAGIC_COST = 2;
const UNSEEN = 2 ** 30;

/**
 * Dijkstra over (cell, colour), where magic keeps the colour underfoot. A step costs 0, 1 or 2,
 * so three stacks used in turn take the place of a heap.
 */
export function leastCost({ m, cells }: Board): number {
  const width = m + 2;
  const grid = new Uint8Array(width * width).fill(OUTSIDE);
  for (let x = 1; x <= m; x++) grid.fill(BLANK, x * width + 1, x * width + m + 1);
  for (const cell of cells) grid[cell[0] * width + cell[1]] = cell[2];

  const states = 2 * grid.length;
  const costs = new Int32Array(states).fill(UNSEEN);
  const stacks = new Int32Array(3 * states);
  const heights = new Int32Array(3);
  const steps = Int32Array.of(1, -1, width, -width);

  function offer(state: number, cost: number): void {
    if (cost >= costs[state]!) return;
    costs[state] = cost;
    stacks[(cost % 3) * states + heights[cost % 3]!++] = state;
  }

  offer(2 * (width + 1) + grid[width + 1]!, 0);
  for (let cost = 0; heights[0]! + heights[1]! + heights[2]! > 0; cost++) {
    const turn = cost % 3;
    while (heights[turn]! > 0) {
      const state = stacks[turn * states + --heights[turn]!]!;
      if (costs[state] !== cost) continue;
      const cell = state >> 1;
      const colour = state & 1;
      if (cell === m * width + m) return cost;
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + steps[direction]!;
        const found = grid[next]!;
        if (found < BLANK) offer(2 * next + found, cost + (found ^ colour));
        else if (found === BLANK && grid[cell] !== BLANK) offer(2 * next + colour, cost + MAGIC_COST);
      }
    }
  }
  return NO_ROUTE;
}

export interface Visit {
  /** With the colour underfoot. */
  readonly cell: Cell;
  readonly magic: boolean;
  readonly cost: number;
  readonly from?: Visit;
}

/** The cheapest way to each cell that can be reached, by "x y". It is meant for small boards. */
export function cheapestVisits({ m, cells }: Board): Map<string, Visit> {
  const colours = new Map(cells.map(([x, y, colour]) => [`${x} ${y}`, colour]));
  const byCost: Visit[][] = [[{ cell: [1, 1, colours.get("1 1")!], magic: false, cost: 0 }]];
  const settled = new Set<string>();
  const visits = new Map<string, Visit>();
  for (const equals of byCost) {
    for (const from of equals ?? []) {
      const [x, y, colour] = from.cell;
      if (settled.has(String(from.cell))) continue;
      settled.add(String(from.cell));
      if (!visits.has(`${x} ${y}`)) visits.set(`${x} ${y}`, from);
      for (const [u, v] of [
        [x, y + 1],
        [x + 1, y],
        [x, y - 1],
        [x - 1, y],
      ] as const) {
        const own = colours.get(`${u} ${v}`);
        const magic = own === undefined;
        if (Math.min(u, v) < 1 || Math.max(u, v) > m || (magic && from.magic)) continue;
        const cost = from.cost + (magic ? MAGIC_COST : own ^ colour);
        byCost[cost] ??= [];
        byCost[cost].push({ cell: [u, v, own ?? colour], magic, cost, from });
      }
    }
  }
  return visits;
}

/** Tries every step that the rules allow, with magic of either colour, until nothing gets cheaper. */
export function leastCostSlowly({ m, cells }: Board): number {
  const colours = new Map(cells.map(([x, y, colour]) => [`${x} ${y}`, colour]));
  const best = new Map([[`1 1 ${colours.get("1 1")}`, 0]]);

  function stepsFrom([x, y, colour]: Cell): { to: string; price: number }[] {
    const neighbours = [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ];
    return neighbours
      .filter((place) => place.every((coordinate) => coordinate >= 1 && coordinate <= m))
      .map((place) => place.join(" "))
      .flatMap((place) => {
        const own = colours.get(place);
        if (own !== undefined) return [{ to: `${place} ${own}`, price: own === colour ? 0 : 1 }];
        if (!colours.has(`${x} ${y}`)) return [];
        return [0, 1].map((chosen) => ({
          to: `${place} ${chosen}`,
          price: MAGIC_COST + (chosen === colour ? 0 : 1),
        }));
      });
  }

  for (let improved = true; improved; ) {
    improved = false;
    for (const [state, cost] of best) {
      const [x, y, colour] = state.split(" ").map(Number);
      for (const { to, price } of stepsFrom([x!, y!, colour!])) {
        if (cost + price >= (best.get(to) ?? Infinity)) continue;
        best.set(to, cost + price);
        improved = true;
      }
    }
  }
  const least = Math.min(...[0, 1].map((colour) => best.get(`${m} ${m} ${colour}`) ?? Infinity));
  return least === Infinity ? NO_ROUTE : least;
}

import { type Board, type Cell, cellIndex, DIRECTIONS, flyerList, type Terrain } from "./board.js";

export const UNREACHED = -1;

/** At 4 × cell + direction: where a piece comes to rest after entering the cell in that direction. */
function restingPlaces({ rows, columns, flyers }: Terrain): Int32Array {
  const cells = rows * columns;
  const flight = new Int32Array(cells);
  for (let at = 0; at < flyers.length; at += 3) {
    flight[cellIndex(columns, flyers[at]!, flyers[at + 1]!)] = flyers[at + 2]!;
  }
  const rest = new Int32Array(4 * cells);
  // Sweeping against the direction of flight means that the cell landed on is already settled.
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const d = flight[cell]!;
      rest[4 * cell] = d ? rest[4 * (cell - Math.min(d, row) * columns)]! : cell;
      rest[4 * cell + 2] = d ? rest[4 * (cell - Math.min(d, column)) + 2]! : cell;
    }
  }
  for (let rowsBelow = 0, cell = cells - 1; rowsBelow < rows; rowsBelow++) {
    for (let columnsRight = 0; columnsRight < columns; columnsRight++, cell--) {
      const d = flight[cell]!;
      rest[4 * cell + 1] = d ? rest[4 * (cell + Math.min(d, rowsBelow) * columns) + 1]! : cell;
      rest[4 * cell + 3] = d ? rest[4 * (cell + Math.min(d, columnsRight)) + 3]! : cell;
    }
  }
  return rest;
}

/** The least cost of coming to rest on each cell, by breadth-first search. */
export function costsFrom(terrain: Terrain, start: Cell): Int32Array {
  const { rows, columns } = terrain;
  const rest = restingPlaces(terrain);
  const costs = new Int32Array(rows * columns).fill(UNREACHED);
  const queue = new Int32Array(rows * columns);
  let tail = 0;
  function visit(cell: number, cost: number): void {
    if (costs[cell] !== UNREACHED) return;
    costs[cell] = cost;
    queue[tail++] = cell;
  }
  visit(cellIndex(columns, ...start), 0);
  for (let head = 0; head < tail; head++) {
    const cell = queue[head]!;
    const cost = costs[cell]! + 1;
    const column = cell % columns;
    if (cell >= columns) visit(rest[4 * (cell - columns)]!, cost);
    if (cell + columns < costs.length) visit(rest[4 * (cell + columns) + 1]!, cost);
    if (column > 0) visit(rest[4 * (cell - 1) + 2]!, cost);
    if (column + 1 < columns) visit(rest[4 * (cell + 1) + 3]!, cost);
  }
  return costs;
}

export function leastCost(board: Board): number {
  return costsFrom(board, board.start)[cellIndex(board.columns, ...board.target)]!;
}

/** The cells that a move touches: where it starts, each flyer that it sets off, and where it ends. */
export type Move = readonly Cell[];

/** The moves of a cheapest route, going straight on where that costs no more. Empty if there is none. */
export function cheapestRoute(board: Board): Move[] {
  const { rows, columns } = board;
  const flights = new Map(flyerList(board).map(([x, y, d]) => [cellIndex(columns, x!, y!), d!]));
  function move(from: Cell, [dx, dy]: Cell): Move {
    const touched = [from];
    for (let [x, y] = from, d = 1; d > 0; d = flights.get(cellIndex(columns, x, y)) ?? 0) {
      x = Math.min(Math.max(x + d * dx, 1), rows);
      y = Math.min(Math.max(y + d * dy, 1), columns);
      touched.push([x, y]);
    }
    return touched;
  }
  const costs = costsFrom(board, board.start);
  const layers: Cell[][] = [];
  for (const [cell, cost] of costs.entries()) {
    if (cost === UNREACHED) continue;
    layers[cost] ??= [];
    layers[cost].push([Math.floor(cell / columns) + 1, (cell % columns) + 1]);
  }
  const route: Move[] = [];
  let heading: Cell = DIRECTIONS[0];
  for (let cost = costs[cellIndex(columns, ...board.target)]!; cost > 0; cost--) {
    const end = String(route[0]?.[0] ?? board.target);
    for (const direction of [heading, ...DIRECTIONS] as Cell[]) {
      const from = layers[cost - 1]!.find((cell) => String(move(cell, direction).at(-1)) === end);
      if (!from) continue;
      route.unshift(move(from, direction));
      heading = direction;
      break;
    }
  }
  return route;
}

/** Acts out each move cell by cell, and lowers costs until none can be lowered. */
export function leastCostSlowly(board: Board): number {
  const flights = new Map(flyerList(board).map(([x, y, d]) => [`${x},${y}`, d!]));
  function move([x, y]: Cell, dx: number, dy: number): Cell {
    let cellsToGo = 1;
    while (cellsToGo > 0 && x + dx >= 1 && x + dx <= board.rows && y + dy >= 1 && y + dy <= board.columns) {
      x += dx;
      y += dy;
      cellsToGo--;
      if (cellsToGo === 0) cellsToGo = flights.get(`${x},${y}`) ?? 0;
    }
    return [x, y];
  }
  const known = new Map([[String(board.start), { cell: board.start, cost: 0 }]]);
  for (let lowered = true; lowered; ) {
    lowered = false;
    for (const { cell, cost } of [...known.values()]) {
      for (const [dx, dy] of DIRECTIONS) {
        const next = move(cell, dx, dy);
        if (cost + 1 >= (known.get(String(next))?.cost ?? Infinity)) continue;
        known.set(String(next), { cell: next, cost: cost + 1 });
        lowered = true;
      }
    }
  }
  return known.get(String(board.target))?.cost ?? UNREACHED;
}

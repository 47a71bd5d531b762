import type { Random } from "assay-judge/kit";
import { cellBudget } from "./limits.js";
import { type Board, type Cell, leastCost } from "./solve.js";

/** Keeps the first mention of each cell, up to `most` cells; then may swap the colours and the axes. */
export function boardOf(random: Random, m: number, wanted: readonly Cell[], most = m * m): Board {
  const kept = new Map<number, Cell>();
  for (const cell of [...wanted, [1, 1, 0] as const]) {
    const key = cell[0] * m + cell[1];
    if (kept.size < most && !kept.has(key)) kept.set(key, cell);
  }
  const swap = random.int(0, 1);
  const transposed = random.chance(0.5);
  const cells = [...kept.values()].map(
    ([x, y, c]): Cell => (transposed ? [y, x, c ^ swap] : [x, y, c ^ swap]),
  );
  return { m, cells: random.shuffled(cells) };
}

/** Every cell for which `colourAt` gives a colour. */
export function painted(m: number, colourAt: (x: number, y: number) => number | undefined): Cell[] {
  const cells: Cell[] = [];
  for (let x = 1; x <= m; x++) {
    for (let y = 1; y <= m; y++) {
      const colour = colourAt(x, y);
      if (colour !== undefined) cells.push([x, y, colour]);
    }
  }
  return cells;
}

export function noise(random: Random, m: number, density: number): Cell[] {
  return random.shuffled(painted(m, () => (random.chance(density) ? random.int(0, 1) : undefined)));
}

/** A walk of `length` steps down or right from (1, 1), with `gaps` blanks and `changes` of colour. */
function walk(random: Random, m: number, length: number, gaps: number, changes: number): Cell[] {
  const strides = length - gaps;
  const overGap = new Set(random.distinct(gaps, 1, strides));
  const changing = new Set(random.distinct(changes, 1, strides));
  let [x, y, colour] = [1, 1, 0];
  const cells: Cell[] = [[x, y, colour]];
  for (let stride = 1; stride <= strides; stride++) {
    for (let step = overGap.has(stride) ? 2 : 1; step > 0; step--) {
      if (random.int(1, 2 * m - x - y) <= m - x) x++;
      else y++;
    }
    if (changing.has(stride)) colour ^= 1;
    cells.push([x, y, colour]);
  }
  return cells;
}

export function route(random: Random, m: number): Cell[] {
  const length = 2 * m - 2;
  const gaps = random.int(0, m - 1);
  return walk(random, m, length, gaps, random.int(0, length - gaps));
}

/** Crossing routes among scattered cells, as many as the tightest group for this side allows. */
export function sparse(random: Random, m: number, keep: (cell: Cell) => boolean, first: Cell[] = []): Board {
  const routes = Array.from({ length: Math.ceil(m / 12) }, () => route(random, m)).flat();
  const wanted = [...first, ...routes, ...noise(random, m, 0.5)];
  return boardOf(random, m, wanted.filter(keep), cellBudget(m));
}

/** Tells which cells stay when two neighbouring diagonals, too wide for magic, are left blank. */
export function outsideMoat(random: Random, m: number): (cell: Cell) => boolean {
  const near = Math.max(3, 2 * m - random.int(1, Math.ceil(m / 2)));
  return ([x, y]) => x + y < near || x + y > near + 1;
}

/** A board whose answer is `cost`, at most 3(m − 1): one route, and decoys that do not beat it. */
export function priced(random: Random, m: number, cost: number, blankGoal: boolean): Board {
  const length = 2 * m - (blankGoal ? 3 : 2);
  const toPay = blankGoal ? cost - 2 : cost;
  const gaps = random.int(Math.max(0, toPay - length), Math.floor(Math.min(toPay, length) / 2));
  const cells = walk(random, m, length, gaps, toPay - 2 * gaps);
  for (const decoy of noise(random, m, 1).slice(0, 25)) {
    const [x, y] = decoy;
    const free = x + y < 2 * m && !cells.some((cell) => cell[0] === x && cell[1] === y);
    if (free && leastCost({ m, cells: [...cells, decoy] }) === cost) cells.push(decoy);
  }
  return boardOf(random, m, cells, cellBudget(m));
}

/** One corridor that crosses the board every `spacing` rows, with single blanks along it. */
export function snake(random: Random, m: number, spacing: number): Board {
  const cells: Cell[] = [[1, 1, 0]];
  let [x, y, afterGap] = [1, 1, false];
  function goTo(row: number, column: number): void {
    while (x !== row || y !== column) {
      if (x < row) x++;
      else y += Math.sign(column - y);
      afterGap = !afterGap && random.chance(0.3);
      if (!afterGap) cells.push([x, y, random.int(0, 1)]);
    }
  }
  for (let row = 1; row <= m; row += spacing) goTo(row, y === 1 ? m : 1);
  goTo(m, m);
  return boardOf(random, m, cells);
}

/** A full board: a free corridor winds between walls of the other colour, down to a chequered field. */
export function fullSnake(random: Random, m: number): Board {
  const lastRow = random.int(Math.ceil(m * 0.4), Math.ceil(m * 0.9));
  const cells = painted(m, (x, y) => {
    if (x > lastRow) return random.chance(0.03) ? random.int(0, 1) : (x + y) % 2;
    const door = x % 4 === 2 ? m : 1;
    return x % 2 === 1 || y === door ? 0 : 1;
  });
  return boardOf(random, m, cells);
}

/** Every third diagonal, joined at alternate ends: nearly each step takes magic and a change of colour. */
export function diagonalSnake(random: Random, m: number): Board {
  const cells = painted(m, (x, y) => {
    const diagonal = x + y - 2;
    const atEnd = diagonal % 2 === 0 ? x === 1 || y === m : y === 1 || x === m;
    if (diagonal % 3 === 1 || (diagonal % 3 === 2 && !atEnd)) return undefined;
    return random.chance(0.003) ? random.int(0, 1) : x % 2;
  });
  return boardOf(random, m, cells);
}

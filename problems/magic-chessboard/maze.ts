import type { Random } from "assay-judge/kit";
import { cellBudget } from "./limits.js";
import type { Board, Cell } from "./solve.js";

type Place = readonly [x: number, y: number];

/** The twelve ways from one coloured cell to the next: one step, or two with magic in between. */
const STRIDES = [-2, -1, 0, 1, 2]
  .flatMap((down) => [-2, -1, 0, 1, 2].map((right): Place => [down, right]))
  .filter((stride) => [1, 2].includes(distance(stride, [0, 0])));

function distance(from: Place, to: Place): number {
  return Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]);
}

/** Wanders from (1, 1) to `end`, never within a stride of an earlier cell, so there is no short cut. */
function trail(random: Random, m: number, end: Place): Place[] {
  const neighbours = new Uint8Array((m + 1) ** 2);
  const key = ([x, y]: Place): number => x * (m + 1) + y;
  const around = ([x, y]: Place): Place[] =>
    STRIDES.map(([down, right]): Place => [x + down, y + right]).filter((place) =>
      place.every((coordinate) => coordinate >= 1 && coordinate <= m),
    );
  const route: Place[] = [];
  function enter(place: Place): void {
    route.push(place);
    neighbours[key(place)] = 2;
    for (const near of around(place)) neighbours[key(near)]!++;
  }

  enter([1, 1]);
  while (route.length > 0) {
    const last = route.at(-1)!;
    if (distance(last, end) <= 2) return distance(last, end) === 0 ? route : [...route, end];
    const open = around(last).filter((place) => neighbours[key(place)] === 1 && distance(place, [m, m]) > 0);
    if (open.length > 0) enter(random.pick(open));
    else route.pop();
  }
  return trail(random, m, end);
}

/** A trail that fits the tightest group for this side, and somewhere goes up if the board has room. */
function climbingTrail(random: Random, m: number, end: Place): Place[] {
  for (;;) {
    const route = trail(random, m, end);
    const climbs = route.some(([x], index) => index > 0 && x < route[index - 1]![0]);
    if (route.length <= cellBudget(m) && (climbs || m < 5)) return route;
  }
}

/** The route starts on the colour `first`, which changes `changes` times along it. */
function coloured(random: Random, m: number, route: readonly Place[], first: number, changes: number): Board {
  const changing = new Set(random.distinct(changes, 1, route.length - 1));
  let colour = first;
  const cells = route.map(([x, y], index): Cell => {
    if (changing.has(index)) colour ^= 1;
    return [x, y, colour];
  });
  return { m, cells: random.shuffled(cells) };
}

/** One route, which has to go up. Its cost has the given parity, so that two such boards can differ. */
export function upward(random: Random, m: number, parity: number): Board {
  const route = climbingTrail(random, m, [m, m]);
  const strides = route.length - 1;
  if (strides === 0) return coloured(random, m, route, 0, 0);
  return coloured(random, m, route, parity, parity + 2 * random.int(0, Math.floor((strides - parity) / 2)));
}

export function transposed({ m, cells }: Board): Board {
  return { m, cells: cells.map(([x, y, colour]): Cell => [y, x, colour]) };
}

/** One route with every kind of stride, from a yellow start to a cell beside the blank goal. */
export function maze(random: Random, m: number): Board {
  const beside = Math.max(1, m - 1);
  const route = climbingTrail(random, m, random.chance(0.5) ? [m, beside] : [beside, m]);
  const strides = route.length - 1;
  return coloured(random, m, route, 1, random.int(Math.floor(strides / 3), Math.ceil((2 * strides) / 3)));
}

import type { Generator, Random } from "assay-judge/kit";
import { type Board, type Cell, LIMITS } from "./board.js";
import {
  anyTrip,
  checkered,
  corridor,
  fanOut,
  longTrip,
  ringed,
  type Sides,
  scattered,
  terrainOf,
} from "./shapes.js";

/** Few cases on the smallest boards, so that a failing input is short enough to read. */
function cases(size: number, most: number, make: (index: number) => Board): Board[] {
  return Array.from({ length: Math.min(most, 3 * size - 8) }, (_, index) => make(index));
}

function sidesUpTo(random: Random, size: number, least = Math.ceil(size * 0.7)): Sides {
  return [random.int(least, size), random.int(least, size)];
}

function mixedBoard(random: Random, sides: Sides): Board {
  const longest = random.pick([2, 4, Math.max(...sides)]);
  const layout = scattered(random, random.pick([0.05, 0.2, 0.4, 0.7]), () =>
    random.chance(0.05) ? random.int(1, LIMITS.distance) : random.int(1, longest),
  );
  return anyTrip(random, terrainOf(random, sides, layout));
}

function emptyBoard(random: Random, sides: Sides, share: number): Board {
  const terrain = terrainOf(random, sides, () => 0);
  const corner: Cell = [random.pick([1, sides[0]]), random.pick([1, sides[1]])];
  return longTrip(random, terrain, share, share === 1 ? corner : undefined);
}

function chainedBoard(random: Random, sides: Sides): Board {
  const longest = random.int(1, 3);
  const layout = scattered(random, random.int(45, 85) / 100, () => random.int(1, longest));
  return longTrip(random, terrainOf(random, sides, layout), 0.5);
}

function overshootBoard(random: Random, sides: Sides): Board {
  const layout = scattered(random, random.int(5, 35) / 100, (x, y) => {
    const toBorder = random.pick([x - 1, y - 1, sides[0] - x, sides[1] - y]);
    // The multiples of 2^16 turn into short flights when d is kept in too small a type.
    const wrapping = 2 ** 16 * random.int(1, 9) + random.int(0, 2);
    return random.pick([toBorder - 1, toBorder, toBorder + 1, wrapping, LIMITS.distance]);
  });
  return longTrip(random, terrainOf(random, sides, layout), 0.3);
}

function ringedBoard(random: Random, sides: Sides, wayIn: boolean): Board {
  const around = scattered(random, random.pick([0, 0.05, 0.15]), () => random.int(1, sides[0]));
  return ringed(random, sides, around, wayIn);
}

function flyOverBoard(random: Random, [rows, columns]: Sides): Board {
  const vertical = random.chance(0.5);
  const [length, width] = vertical ? [rows, columns] : [columns, rows];
  const lane = random.int(2, width - 1);
  const [from, to] = random.distinct(2, 1, length) as [number, number];
  const terrain = terrainOf(random, [rows, columns], (x, y) => {
    const [along, across] = vertical ? [x, y] : [y, x];
    if (across !== lane || along === from || along === to || random.chance(0.4)) return 0;
    return Math.max(1, Math.abs(to - along) + random.int(0, 3) * random.pick([-1, 1, 1]));
  });
  const cellAt = (along: number): Cell => (vertical ? [along, lane] : [lane, along]);
  return { ...terrain, start: cellAt(from), target: cellAt(to) };
}

/** One move crosses the board, by a flight from each cell of the last-listed flyer's row or column. */
function conveyorBoard(random: Random, [rows, columns]: Sides, index: number): Board {
  const [vertical, backwards, packed] = [index % 2 === 0, index % 4 < 2, index < 4];
  const lane = random.int(2, (vertical ? columns : rows) - 1);
  const terrain = terrainOf(random, [rows, columns], (x, y) =>
    packed || (vertical ? y : x) === lane ? 1 : 0,
  );
  const [x, y] = [terrain.flyers.at(-3)!, terrain.flyers.at(-2)!];
  const first: Cell = vertical ? [1, y] : [x, 1];
  const last: Cell = vertical ? [rows, y] : [x, columns];
  return { ...terrain, start: backwards ? last : first, target: backwards ? first : last };
}

/** A single flyer beside the border, whose flight crosses a narrow board or stops just short of that. */
function crossingBoard(random: Random, length: number): Board {
  const [vertical, backwards] = [random.chance(0.5), random.chance(0.5)];
  const cellAt = (step: number): Cell => {
    const along = backwards ? length + 1 - step : step;
    return vertical ? [along, 2] : [2, along];
  };
  const d = Math.max(1, length - random.int(1, 3));
  const [rows, columns] = vertical ? [length, 3] : [3, length];
  return { rows, columns, flyers: Int32Array.of(...cellAt(2), d), start: cellAt(1), target: cellAt(length) };
}

function worstBoard(random: Random, sides: Sides, index: number): Board {
  if (index < 5) return corridor(random, sides, index);
  if (index < 9) return ringedBoard(random, sides, index === 8);
  if (index < 11) return ringed(random, sides, checkered(random), false);
  if (index < 13) return longTrip(random, terrainOf(random, sides, checkered(random)), 0.8);
  if (index < 17) return chainedBoard(random, sides);
  if (index < 19) return overshootBoard(random, sides);
  const packed = terrainOf(random, sides, () => random.pick([1, 2, LIMITS.distance]));
  return longTrip(random, packed, 0.5);
}

export const generators: Record<string, Generator<Board[]>> = {
  random: {
    about: {
      en: "Boards of mixed size and density",
      "zh-Hant": "大小與密度不一的棋盤",
      "zh-Hans": "大小与密度不一的棋盘",
    },
    make: (random, size) => cases(size, LIMITS.cases, () => mixedBoard(random, sidesUpTo(random, size, 3))),
  },
  worst: {
    about: {
      en: "Twenty full-size boards: detours, chains, unreachable targets, a flyer on every cell",
      "zh-Hant": "二十個最大的棋盤：繞遠路、連續飛行、到不了的終點、布滿飛行器",
      "zh-Hans": "二十个最大的棋盘：绕远路、连续飞行、到不了的终点、布满飞行器",
    },
    make: (random, size) =>
      random.shuffled(
        Array.from({ length: LIMITS.cases }, (_, index) => worstBoard(random, [size, size], index)),
      ),
  },
  empty: {
    about: { en: "No flyers", "zh-Hant": "沒有飛行器", "zh-Hans": "没有飞行器" },
    make: (random, size) =>
      cases(size, LIMITS.cases, (index) =>
        index % 7 === 6
          ? emptyBoard(random, [size, size], 1)
          : emptyBoard(random, sidesUpTo(random, size, 3), 0),
      ),
  },
  narrow: {
    about: {
      en: "Tall and wide boards, against swapped rows and columns",
      "zh-Hant": "狹長的棋盤，針對行列顛倒",
      "zh-Hans": "狭长的棋盘，针对行列颠倒",
    },
    make: (random, size) =>
      cases(size, LIMITS.cases, () => {
        const width = random.int(3, Math.min(size, 5));
        return mixedBoard(random, random.chance(0.5) ? [width, size] : [size, width]);
      }),
  },
  chains: {
    about: {
      en: "Short flights that land on other flyers",
      "zh-Hant": "接連落在飛行器上的短程飛行",
      "zh-Hans": "接连落在飞行器上的短程飞行",
    },
    make: (random, size) =>
      cases(size, size > 30 ? 8 : LIMITS.cases, () => chainedBoard(random, sidesUpTo(random, size))),
  },
  conveyor: {
    about: {
      en: "The longest chains of flights, in each direction",
      "zh-Hant": "四個方向上最長的連續飛行",
      "zh-Hans": "四个方向上最长的连续飞行",
    },
    make: (random, size) =>
      cases(size, 12, (index) =>
        index % 3 === 2
          ? chainedBoard(random, sidesUpTo(random, Math.min(size, 12)))
          : conveyorBoard(random, [size, size], index - Math.floor(index / 3)),
      ),
  },
  overshoot: {
    about: {
      en: "Flights that end just before, on or far beyond the border",
      "zh-Hant": "差一格、恰好抵達或遠遠超出邊界的飛行",
      "zh-Hans": "差一格、恰好抵达或远远超出边界的飞行",
    },
    make: (random, size) => cases(size, LIMITS.cases, () => overshootBoard(random, sidesUpTo(random, size))),
  },
  crossing: {
    about: {
      en: "One flight across the whole board",
      "zh-Hant": "一次飛越整個棋盤",
      "zh-Hans": "一次飞越整个棋盘",
    },
    make: (random, size) => cases(size, LIMITS.cases, () => crossingBoard(random, size)),
  },
  "fan-out": {
    about: {
      en: "The widest search layers, against short queues",
      "zh-Hant": "最寬的搜尋層，針對太短的佇列",
      "zh-Hans": "最宽的搜索层，针对太短的队列",
    },
    make: (random, size) => cases(size, LIMITS.cases, () => fanOut(random, [size, size])),
  },
  "fly-over": {
    about: {
      en: "Flights that pass over the target",
      "zh-Hant": "從終點上方飛過的飛行",
      "zh-Hans": "从终点上方飞过的飞行",
    },
    make: (random, size) => cases(size, LIMITS.cases, () => flyOverBoard(random, sidesUpTo(random, size))),
  },
  ringed: {
    about: {
      en: "A target ringed by flyers: reached by air or not at all",
      "zh-Hant": "被飛行器包圍的終點：只能飛進去，或根本到不了",
      "zh-Hans": "被飞行器包围的终点：只能飞进去，或根本到不了",
    },
    make: (random, size) =>
      cases(size, LIMITS.cases, () => ringedBoard(random, sidesUpTo(random, size), random.chance(0.6))),
  },
  detour: {
    about: { en: "Long winding corridors", "zh-Hant": "漫長曲折的通道", "zh-Hans": "漫长曲折的通道" },
    make: (random, size) =>
      cases(size, 10, (index) => corridor(random, sidesUpTo(random, size, Math.max(3, size - 1)), index)),
  },
  leftovers: {
    about: {
      en: "Crowded and empty boards in turn, against state kept between cases",
      "zh-Hant": "擁擠與空白的棋盤交替，針對沒有重設的狀態",
      "zh-Hans": "拥挤与空白的棋盘交替，针对没有重置的状态",
    },
    make: (random, size) =>
      cases(size, 12, (index) =>
        index % 2 === 0
          ? chainedBoard(random, [size, size])
          : emptyBoard(random, sidesUpTo(random, size), 0.6),
      ),
  },
};

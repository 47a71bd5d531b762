import { defineProblem, lines, type Reader } from "assay-judge/kit";
import { type Board, type Cell, cellIndex, flyerList, LIMITS, SHORTEST_SIDE } from "./board.js";
import { draw } from "./draw.js";
import { generators } from "./generators.js";
import * as shrinking from "./shrink.js";
import { leastCost, leastCostSlowly, UNREACHED } from "./solve.js";

function readBoard(reader: Reader, limits: typeof LIMITS, rows: number): Board {
  reader.require(rows >= SHORTEST_SIDE, `N ≥ ${SHORTEST_SIDE} (N = ${rows})`);
  const columns = reader.int("M", SHORTEST_SIDE, limits.side);
  reader.endLine();
  const count = reader.int("K", 0, Math.min(limits.flyers, (rows - 2) * (columns - 2)));
  reader.endLine();

  const taken = new Uint8Array(rows * columns);
  function occupy(x: number, y: number): void {
    const cell = cellIndex(columns, x, y);
    if (taken[cell]) {
      reader.require(false, {
        en: `S, T and the flyers are on different cells, but (${x}, ${y}) is used twice`,
        "zh-Hant": `S、T 與各飛行器的位置互不相同，但 (${x}, ${y}) 出現了兩次`,
        "zh-Hans": `S、T 与各飞行器的位置互不相同，但 (${x}, ${y}) 出现了两次`,
      });
    }
    taken[cell] = 1;
  }
  function readCell(name: string): Cell {
    const x = reader.int(`${name}.x`, 1, rows);
    const y = reader.int(`${name}.y`, 1, columns);
    occupy(x, y);
    reader.endLine();
    return [x, y];
  }

  const flyers = new Int32Array(3 * count);
  for (let at = 0; at < flyers.length; at += 3) {
    flyers[at] = reader.int("x", 2, rows - 1);
    flyers[at + 1] = reader.int("y", 2, columns - 1);
    flyers[at + 2] = reader.int("d", 1, limits.distance);
    occupy(flyers[at]!, flyers[at + 1]!);
    reader.endLine();
  }
  return { rows, columns, flyers, start: readCell("S"), target: readCell("T") };
}

function writeBoard(board: Board): string {
  const flyers = flyerList(board);
  return lines([[board.rows, board.columns], flyers.length, ...flyers, board.start, board.target]);
}

function answers(costs: number[]): string {
  return lines(costs.map((cost) => (cost === UNREACHED ? "Impossible" : cost)));
}

export default defineProblem<Board[], typeof LIMITS>({
  limits: LIMITS,
  groups: {
    "1-no-flyers": { label: "K = 0", limits: { flyers: 0 } },
    "2-small": { label: "N, M ≤ 10", limits: { side: 10 } },
    "3-full": { label: { en: "No further limit", "zh-Hant": "無額外限制", "zh-Hans": "无额外限制" } },
  },
  size: {
    meaning: { en: "Longest side of a board", "zh-Hant": "棋盤的最大邊長", "zh-Hans": "棋盘的最大边长" },
    min: SHORTEST_SIDE,
    max: LIMITS.side,
  },

  read(reader, limits): Board[] {
    const boards: Board[] = [];
    for (let rows = reader.int("N", 0, limits.side); rows !== 0; rows = reader.int("N", 0, limits.side)) {
      reader.require(boards.length < limits.cases, {
        en: `at most ${limits.cases} cases`,
        "zh-Hant": `最多 ${limits.cases} 組測資`,
        "zh-Hans": `最多 ${limits.cases} 组数据`,
      });
      boards.push(readBoard(reader, limits, rows));
    }
    reader.int("M", 0, 0);
    reader.endLine();
    return boards;
  },

  write: (boards) => boards.map(writeBoard).join("") + lines([[0, 0]]),
  solve: (boards) => answers(boards.map(leastCost)),
  solveSlowly: (boards) => answers(boards.map(leastCostSlowly)),
  generators,
  ...shrinking,
  draw,
});

import { defineProblem, lines } from "assay-judge/kit";
import { draw } from "./draw.js";
import { generators } from "./generators.js";
import { limits, MEDIUM, SMALL, SPARSE } from "./limits.js";
import * as shrinking from "./shrink.js";
import { type Board, type Cell, leastCost, leastCostSlowly } from "./solve.js";

export default defineProblem<Board, typeof limits>({
  limits,
  groups: {
    "1-small": { label: "m ≤ 5, n ≤ 10", limits: SMALL },
    "2-medium": { label: "m ≤ 20, n ≤ 200", limits: MEDIUM },
    "3-sparse": { label: "n ≤ 1000", limits: SPARSE },
    "4-full": { label: { en: "No further limit", "zh-Hant": "無額外限制", "zh-Hans": "无额外限制" } },
  },
  size: { meaning: "m", min: 1, max: limits.m },

  read(reader, allowed): Board {
    const m = reader.int("m", 1, allowed.m);
    const n = reader.int("n", 1, Math.min(m * m, allowed.n));
    reader.endLine();

    const cells: Cell[] = [];
    const listed = new Uint8Array(m * m);
    while (cells.length < n) {
      const x = reader.int("x", 1, m);
      const y = reader.int("y", 1, m);
      cells.push([x, y, reader.int("c", 0, 1)]);
      if (listed[(x - 1) * m + y - 1]!++) {
        reader.require(false, {
          en: `the cells are different ((${x}, ${y}) is listed twice)`,
          "zh-Hant": `格子互不相同（(${x}, ${y}) 出現了兩次）`,
          "zh-Hans": `格子互不相同（(${x}, ${y}) 出现了两次）`,
        });
      }
      reader.endLine();
    }
    reader.require(listed[0] === 1, {
      en: "the cell (1, 1) is coloured",
      "zh-Hant": "格子 (1, 1) 有顏色",
      "zh-Hans": "格子 (1, 1) 有颜色",
    });
    return { m, cells };
  },

  write: ({ m, cells }) => lines([[m, cells.length], ...cells]),
  solve: (board) => lines([leastCost(board)]),
  solveSlowly: (board) => lines([leastCostSlowly(board)]),
  generators,
  ...shrinking,
  draw,
});

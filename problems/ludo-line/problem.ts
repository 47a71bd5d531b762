import { defineProblem, lines } from "assay-judge/kit";
import { draw } from "./draw.js";
import { generators } from "./generators.js";
import * as shrinking from "./shrink.js";
import { type Board, fewestMoves, fewestMovesSlowly, longestJump, UNREACHABLE } from "./solve.js";

const limits = { n: 200_000, sameCell: false, unreachable: false };

export default defineProblem<Board, typeof limits>({
  limits,
  groups: {
    "1-same": { label: "s = t, n ≤ 200", limits: { n: 200, sameCell: true } },
    "2-small": { label: "n ≤ 200", limits: { n: 200 } },
    "3-unreachable": {
      label: { en: "t is unreachable", "zh-Hant": "無法到達 t", "zh-Hans": "无法到达 t" },
      limits: { unreachable: true },
    },
    "4-full": { label: { en: "No further limit", "zh-Hant": "無額外限制", "zh-Hans": "无额外限制" } },
  },
  size: { meaning: "n", min: 2, max: limits.n },

  read(reader, allowed): Board {
    const n = reader.int("n", 2, allowed.n);
    const s = reader.int("s", 1, n);
    const t = reader.int("t", 1, n);
    reader.require(!allowed.sameCell || s === t, `s = t (s = ${s}, t = ${t})`);
    reader.endLine();

    const jumps = reader.ints("a", n, 1, n - 1);
    for (let cell = 0; cell < n; cell++) {
      if (jumps[cell]! <= longestJump(n, cell)) continue;
      const found = `a[${cell + 1}] = ${jumps[cell]}`;
      reader.require(false, {
        en: `every cell has a legal move (${found} leaves the board both ways)`,
        "zh-Hant": `每一格都至少有一種合法走法（${found} 往兩邊都會出界）`,
        "zh-Hans": `每一格都至少有一种合法走法（${found} 往两边都会出界）`,
      });
    }
    const board = { jumps, start: s - 1, target: t - 1 };
    reader.require(!allowed.unreachable || fewestMoves(board) === UNREACHABLE, {
      en: `t = ${t} cannot be reached from s = ${s}`,
      "zh-Hant": `從 s = ${s} 無法到達 t = ${t}`,
      "zh-Hans": `从 s = ${s} 无法到达 t = ${t}`,
    });
    reader.endLine();
    return board;
  },

  write: ({ jumps, start, target }) => lines([[jumps.length, start + 1, target + 1], jumps]),
  solve: (board) => lines([fewestMoves(board)]),
  solveSlowly: (board) => lines([fewestMovesSlowly(board)]),
  generators,
  ...shrinking,
  draw,
});

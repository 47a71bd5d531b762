import type { Generator } from "assay-judge/kit";
import {
  cutOff,
  diamonds,
  eitherWay,
  hops,
  jumpsOf,
  mirrored,
  mixed,
  scattered,
  straight,
  strides,
  trap,
  tree,
  winding,
} from "./shapes.js";
import type { Board } from "./solve.js";

export const generators: Record<string, Generator<Board>> = {
  random: {
    about: {
      en: "Random jumps, short or long",
      "zh-Hant": "長短不一的隨機步數",
      "zh-Hans": "长短不一的随机步数",
    },
    make: mixed,
  },
  worst: {
    about: {
      en: "A winding route through nearly every cell",
      "zh-Hant": "來回經過幾乎每一格的路線",
      "zh-Hans": "来回经过几乎每一格的路线",
    },
    make: (random, n) => winding(random, n, 0.05),
  },
  longest: {
    about: {
      en: "A winding route of n − 1 moves",
      "zh-Hant": "來回走 n − 1 步的路線",
      "zh-Hans": "来回走 n − 1 步的路线",
    },
    make: (random, n) => winding(random, n, 0),
  },
  rightward: {
    about: {
      en: "n − 1 moves to the right",
      "zh-Hant": "一路向右走 n − 1 步",
      "zh-Hans": "一路向右走 n − 1 步",
    },
    make: (_, n) => straight(n),
  },
  leftward: {
    about: {
      en: "n − 1 moves to the left",
      "zh-Hant": "一路向左走 n − 1 步",
      "zh-Hans": "一路向左走 n − 1 步",
    },
    make: (_, n) => mirrored(straight(n)),
  },
  widest: {
    about: {
      en: "Layers that double in width",
      "zh-Hant": "每一層的寬度加倍",
      "zh-Hans": "每一层的宽度翻倍",
    },
    make: tree,
  },
  diamonds: {
    about: {
      en: "Exponentially many best routes",
      "zh-Hant": "最短路線的數量呈指數成長",
      "zh-Hans": "最短路线的数量呈指数增长",
    },
    make: diamonds,
  },
  hops: {
    about: {
      en: "Short jumps and a distant target",
      "zh-Hant": "步數小，終點遠",
      "zh-Hans": "步数小，终点远",
    },
    make: hops,
  },
  scattered: {
    about: {
      en: "Jumps all over the board",
      "zh-Hant": "跳遍整個棋盤的步數",
      "zh-Hans": "跳遍整个棋盘的步数",
    },
    make: scattered,
  },
  strides: {
    about: {
      en: "Jumps that are all equal, or share a divisor",
      "zh-Hant": "步數全部相同，或有公因數",
      "zh-Hans": "步数全部相同，或有公因数",
    },
    make: strides,
  },
  edges: {
    about: {
      en: "Jumps that miss the board by one cell",
      "zh-Hant": "恰好出界一格的步數",
      "zh-Hans": "恰好出界一格的步数",
    },
    make(random, n): Board {
      const jumps = jumpsOf(n, (cell) =>
        random.chance(4 / (n + 10)) ? Math.min(cell + 1, n - cell) : random.int(1, 3),
      );
      return eitherWay(random, { jumps, start: Math.floor(n / 3), target: n - 1 });
    },
  },
  same: {
    about: { en: "The start is the target", "zh-Hant": "起點就是終點", "zh-Hans": "起点就是终点" },
    make(random, n): Board {
      const board = mixed(random, n);
      return { ...board, target: board.start };
    },
  },
  unreachable: {
    about: {
      en: "No jump lands on the target",
      "zh-Hant": "沒有任何一步會落在終點",
      "zh-Hans": "没有任何一步会落在终点",
    },
    make: (random, n) => cutOff(random, n, scattered),
  },
  "unreachable-deep": {
    about: {
      en: "A long route that misses the target",
      "zh-Hant": "很長卻到不了終點的路線",
      "zh-Hans": "很长却到不了终点的路线",
    },
    make: (random, size) => cutOff(random, size, (_, n) => winding(random, n, 0)),
  },
  "unreachable-trap": {
    about: {
      en: "Many jumps land on the target, but from cells out of reach",
      "zh-Hant": "許多格子能跳到終點，卻都到不了",
      "zh-Hans": "许多格子能跳到终点，却都到不了",
    },
    make: trap,
  },
  "unreachable-diamonds": {
    about: {
      en: "Many routes, none to the target",
      "zh-Hant": "路線極多，但都到不了終點",
      "zh-Hans": "路线极多，但都到不了终点",
    },
    make: (random, n) => cutOff(random, n, diamonds),
  },
};

import type { Generator } from "assay-judge/kit";
import { maze, transposed, upward } from "./maze.js";
import {
  boardOf,
  diagonalSnake,
  fullSnake,
  noise,
  outsideMoat,
  painted,
  priced,
  route,
  snake,
  sparse,
} from "./shapes.js";
import type { Board, Cell } from "./solve.js";

export const generators: Record<string, Generator<Board>> = {
  random: {
    about: {
      en: "Random cells of any density",
      "zh-Hant": "疏密不一的隨機格子",
      "zh-Hans": "疏密不一的随机格子",
    },
    make(random, m): Board {
      const planted = random.chance(0.75) ? route(random, m) : [];
      return boardOf(random, m, [...planted, ...noise(random, m, random.int(1, 9) / 10)]);
    },
  },
  worst: {
    about: {
      en: "A full board with a winding best route",
      "zh-Hant": "塗滿的棋盤，最佳路線蜿蜒曲折",
      "zh-Hans": "涂满的棋盘，最优路线蜿蜒曲折",
    },
    make: fullSnake,
  },
  full: {
    about: {
      en: "Every cell in a random colour",
      "zh-Hant": "每一格都隨機上色",
      "zh-Hans": "每一格都随机上色",
    },
    make: (random, m) => boardOf(random, m, noise(random, m, 1)),
  },
  sparse: {
    about: { en: "A few crossing routes", "zh-Hant": "幾條互相交錯的路線", "zh-Hans": "几条互相交错的路线" },
    make: (random, m) => sparse(random, m, () => true),
  },
  "blank-goal": {
    about: {
      en: "Few cells, and the goal is blank",
      "zh-Hant": "格子稀疏，終點無色",
      "zh-Hans": "格子稀疏，终点无色",
    },
    make(random, m): Board {
      const beside: Cell[] = [
        [m - 1, m, random.int(0, 1)],
        [m, m - 1, random.int(0, 1)],
      ];
      return sparse(random, m, ([x, y]) => x > 0 && y > 0 && x + y < 2 * m, beside);
    },
  },
  blocked: {
    about: {
      en: "Few cells, cut by a gap two blanks wide",
      "zh-Hant": "格子稀疏，被兩格寬的空白截斷",
      "zh-Hans": "格子稀疏，被两格宽的空白截断",
    },
    make: (random, m) => sparse(random, m, outsideMoat(random, m)),
  },
  "blocked-goal": {
    about: {
      en: "Few cells, and the goal and both its neighbours are blank",
      "zh-Hant": "格子稀疏，終點與相鄰的兩格都無色",
      "zh-Hans": "格子稀疏，终点与相邻的两格都无色",
    },
    make(random, m): Board {
      const twoAway = painted(m, (x, y) => (x + y === 2 * m - 2 ? random.int(0, 1) : undefined));
      return sparse(random, m, ([x, y]) => x + y <= 2 * m - 2, twoAway);
    },
  },
  moat: {
    about: {
      en: "One colour everywhere but in a gap two blanks wide",
      "zh-Hant": "整片同色，被兩格寬的空白截斷",
      "zh-Hans": "整片同色，被两格宽的空白截断",
    },
    make: (random, m) => boardOf(random, m, painted(m, () => 0).filter(outsideMoat(random, m))),
  },
  islands: {
    about: {
      en: "No two coloured cells are adjacent",
      "zh-Hant": "有色格子互不相鄰",
      "zh-Hans": "有色格子互不相邻",
    },
    make: (random, m) =>
      boardOf(
        random,
        m,
        noise(random, m, 0.8).filter(([x, y]) => (x + y) % 2 === 0),
      ),
  },
  winding: {
    about: {
      en: "A corridor that turns back a few times",
      "zh-Hant": "折返數次的通道",
      "zh-Hans": "折返数次的通道",
    },
    make: (random, m) => snake(random, m, Math.max(3, Math.ceil(m / 7))),
  },
  snake: {
    about: {
      en: "A corridor that turns back every three rows",
      "zh-Hant": "每三列折返一次的通道",
      "zh-Hans": "每三行折返一次的通道",
    },
    make: (random, m) => snake(random, m, 3),
  },
  costliest: {
    about: {
      en: "A diagonal corridor that takes magic at nearly every step",
      "zh-Hant": "幾乎每一步都要施魔法的斜向通道",
      "zh-Hans": "几乎每一步都要施魔法的斜向通道",
    },
    make: diagonalSnake,
  },
  maze: {
    about: {
      en: "One route that wanders in all directions to a blank goal",
      "zh-Hant": "一條四處繞行的路線，終點無色",
      "zh-Hans": "一条四处绕行的路线，终点无色",
    },
    make: maze,
  },
  upward: {
    about: {
      en: "One route that has to go up",
      "zh-Hant": "一條必須往上走的路線",
      "zh-Hans": "一条必须向上走的路线",
    },
    make: (random, m) => upward(random, m, 1),
  },
  leftward: {
    about: {
      en: "One route that has to go left",
      "zh-Hant": "一條必須往左走的路線",
      "zh-Hans": "一条必须向左走的路线",
    },
    make: (random, m) => transposed(upward(random, m, 0)),
  },
  cheap: {
    about: {
      en: "One cheap route among decoys",
      "zh-Hant": "一條便宜的路線與干擾格",
      "zh-Hans": "一条便宜的路线与干扰格",
    },
    make: (random, m) => priced(random, m, random.int(0, Math.max(0, m - 2)), false),
  },
  middling: {
    about: {
      en: "One route of middling cost to a blank goal",
      "zh-Hant": "一條花費中等的路線，終點無色",
      "zh-Hans": "一条花费中等的路线，终点无色",
    },
    make: (random, m) =>
      m < 3 ? priced(random, m, m - 1, false) : priced(random, m, random.int(m - 1, 2 * m - 3), true),
  },
  dear: {
    about: {
      en: "One dear route among decoys",
      "zh-Hant": "一條昂貴的路線與干擾格",
      "zh-Hans": "一条昂贵的路线与干扰格",
    },
    make: (random, m) => priced(random, m, random.int(2 * m - 2, 3 * m - 3), false),
  },
};

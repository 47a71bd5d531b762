import {
  arrow,
  box,
  circle,
  eachCase,
  grid,
  key,
  type Localized,
  linesShown,
  type Picture,
  type Shape,
  sentences,
  words,
} from "assay-judge/kit";
import { type Board, type Cell, cellIndex, flyerList, LIMITS } from "./board.js";
import { cheapestRoute, costsFrom, type Move, UNREACHED } from "./solve.js";

const CELL = 46;
const RADIUS = 13;
const WHOLE_SIDE = 12;
const MOST_LINES = 20;

const legend = [
  key("circle", "special", words("Flyer, with its distance", "飛行器與其距離", "飞行器及其距离")),
  key("arrow", "step", words("Walk", "走一步", "走一步")),
  key("arrow", "leap", words("Flight", "飛行", "飞行")),
  key("circle", "reached", words("Cost so far", "累計花費", "累计代价")),
  key(
    "box",
    "reached",
    words("Reachable, with its least cost", "到得了的格子與最小花費", "能到达的格子及最小代价"),
  ),
];

const named = ([x, y]: ArrayLike<number> & Iterable<number>): string => `(${x}, ${y})`;
const heading = ([from, to]: Move): string => `${to![0] - from![0]} ${to![1] - from![1]}`;

/** Whether the route flies, turns or ends with this move. */
function matters(move: Move, index: number, route: Move[]): boolean {
  const next = route[index + 1];
  return move.length > 2 || !next || heading(next) !== heading(move);
}

function describe(board: Board, route: Move[]): Localized {
  const flyers = flyerList(board).map((flyer) => `${named(flyer)} d = ${flyer[2]}`);
  const [size, start, target] = [`${board.rows} × ${board.columns}`, named(board.start), named(board.target)];
  const legs = route.filter(matters).flatMap((move) =>
    move
      .slice(1)
      .map(named)
      .map((to, index) =>
        index
          ? words(`Fly to ${to}.`, `飛到 ${to}。`, `飞到 ${to}。`)
          : words(`Walk to ${to}.`, `走到 ${to}。`, `走到 ${to}。`),
      ),
  );
  return sentences(
    words(
      `A ${size} board with S at ${start} and T at ${target}. Flyers: ${flyers.join("; ") || "none"}.`,
      `${size} 的棋盤，S 在 ${start}，T 在 ${target}。飛行器：${flyers.join("；") || "無"}。`,
      `${size} 的棋盘，S 在 ${start}，T 在 ${target}。飞行器：${flyers.join("；") || "无"}。`,
    ),
    ...legs,
  );
}

function drawBoard(board: Board): Picture | undefined {
  const flyers = flyerList(board);
  if (flyers.length > WHOLE_SIDE ** 2) return undefined;
  const route = cheapestRoute(board);
  const marked = [
    board.start,
    board.target,
    ...flyers,
    ...route.filter(matters).flatMap((move) => move.slice(1)),
  ];
  const rows = linesShown(
    1,
    board.rows,
    WHOLE_SIDE,
    marked.map(([x]) => x!),
  );
  const columns = linesShown(
    1,
    board.columns,
    WHOLE_SIDE,
    marked.map(([, y]) => y!),
  );
  if (Math.max(rows.length, columns.length) > MOST_LINES) return undefined;

  const costs = costsFrom(board, board.start);
  const { shapes, at } = grid(rows, columns, CELL, (x, y) => {
    const cost = costs[cellIndex(board.columns, x, y)];
    return route.length > 0 || cost === UNREACHED ? ["plain"] : ["reached", cost || undefined];
  });
  const ways: Shape[] = [];
  let last = board.start;
  for (const [index, move] of route.entries()) {
    for (const [leg, to] of move.slice(1).entries()) {
      if (!rows.includes(to[0]) || !columns.includes(to[1])) continue;
      const length = Math.hypot(at(to)[0] - at(last)[0], at(to)[1] - at(last)[1]);
      const bend = leg && Math.min(length / 5, CELL * 0.7);
      ways.push(arrow(leg ? "leap" : "step", at(last), at(to), { bend, clear: RADIUS + 1 }));
      if (leg === move.length - 2 && index < route.length - 1)
        shapes.push(circle("reached", at(to), RADIUS, index + 1));
      last = to;
    }
  }
  // Any longer flight reaches the border as well.
  const distance = (d: number): string => (d < LIMITS.side ? String(d) : `${LIMITS.side - 1}+`);
  const end = (cell: Cell, name: string): Shape => circle("chosen", at(cell), RADIUS, name);
  const caption =
    route.length > 0
      ? words(
          `The least cost is ${route.length}.`,
          `最小花費是 ${route.length}。`,
          `最小代价是 ${route.length}。`,
        )
      : words("The piece can never rest on T.", "棋子永遠無法停在 T。", "棋子永远无法停在 T。");
  return {
    shapes: [
      ...shapes,
      ...ways,
      ...flyers.map(([x, y, d]) => circle("special", at([x!, y!]), RADIUS + 1, distance(d!))),
      end(board.start, "S"),
      end(board.target, "T"),
      box("goal", at(board.target), CELL - 3, CELL - 3),
    ],
    caption,
    legend,
    description: sentences(describe(board, route), caption),
  };
}

export const draw = eachCase(drawBoard);

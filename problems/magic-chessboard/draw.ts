import {
  arrow,
  box,
  circle,
  grid,
  key,
  type Localized,
  linesShown,
  type Picture,
  sentences,
  words,
} from "assay-judge/kit";
import { type Board, cheapestVisits, type Visit } from "./solve.js";

const WHOLE_SIDE = 12;
const MOST_LINES = 24;
const GROUPS = ["groupA", "groupB"] as const;

const legend = [
  key("box", "groupA", words("Red", "紅色", "红色")),
  key("box", "groupB", words("Yellow", "黃色", "黄色")),
  key("circle", "groupA", words("Red by magic", "用魔法變紅", "用魔法变红")),
  key("circle", "groupB", words("Yellow by magic", "用魔法變黃", "用魔法变黄")),
  key("arrow", "step", words("A step, with its cost", "一步與其花費", "一步及其花费")),
  key("box", "reached", words("Reachable by magic", "用魔法到得了", "用魔法能到达")),
  key("box", "goal", words("Goal", "終點", "终点")),
];

function describeStep({ cell: [x, y], magic, cost, from }: Visit): Localized {
  const [to, price] = [`(${x}, ${y})`, cost - from!.cost];
  return magic
    ? words(
        `By magic to ${to} for ${price}.`,
        `用魔法走到 ${to}，花 ${price}。`,
        `用魔法走到 ${to}，花 ${price}。`,
      )
    : words(`To ${to} for ${price}.`, `走到 ${to}，花 ${price}。`, `走到 ${to}，花 ${price}。`);
}

function describeBoard({ m, cells }: Board): Localized {
  const [red, yellow] = [0, 1].map((colour) =>
    cells.flatMap(([x, y, c]) => (c === colour ? `(${x}, ${y})` : [])).join(", "),
  );
  return words(
    `A ${m} × ${m} board. Red: ${red || "none"}. Yellow: ${yellow || "none"}.`,
    `${m} × ${m} 的棋盤。紅色：${red || "無"}。黃色：${yellow || "無"}。`,
    `${m} × ${m} 的棋盘。红色：${red || "无"}。黄色：${yellow || "无"}。`,
  );
}

export function draw(board: Board): Picture | undefined {
  const { m, cells } = board;
  if (cells.length > MOST_LINES ** 2) return undefined;
  const visits = cheapestVisits(board);
  const marked = [...cells, ...[...visits.values()].map(({ cell }) => cell)];
  const rows = linesShown(
    1,
    m,
    WHOLE_SIDE,
    marked.map(([x]) => x),
  );
  const columns = linesShown(
    1,
    m,
    WHOLE_SIDE,
    marked.map(([, y]) => y),
  );
  if (Math.max(rows.length, columns.length) > MOST_LINES) return undefined;

  const goal = visits.get(`${m} ${m}`);
  const size = columns.length <= 8 ? 58 : 48;
  const colours = new Map(cells.map(([x, y, colour]) => [`${x} ${y}`, GROUPS[colour]!]));
  const { shapes, at } = grid(rows, columns, size, (x, y) => [
    colours.get(`${x} ${y}`) ?? (!goal && visits.has(`${x} ${y}`) ? "reached" : "plain"),
  ]);
  shapes.push(box("goal", at([m, m]), size - 3, size - 3));
  const steps: Visit[] = [];
  for (let visit = goal; visit?.from; visit = visit.from) steps.unshift(visit);
  for (const { cell } of steps.filter(({ magic }) => magic))
    shapes.push(circle(GROUPS[cell[2]]!, at(cell), size * 0.4));
  for (const { cell, cost, from } of steps) {
    const [[x, y], [u, v]] = [at(from!.cell), at(cell)];
    shapes.push(
      arrow("step", [x, y], [u, v], { clear: 7 }),
      circle("reached", [0.56 * x + 0.44 * u, 0.56 * y + 0.44 * v], 8.5, cost - from!.cost),
    );
  }
  const caption = goal
    ? words(
        `The least cost is ${goal.cost}.`,
        `最少花費 ${goal.cost} 枚金幣。`,
        `最少花费 ${goal.cost} 枚金币。`,
      )
    : words(
        `(${m}, ${m}) cannot be reached: magic crosses only one blank cell at a time.`,
        `到不了 (${m}, ${m})：魔法一次只能跨過一個無色格子。`,
        `到不了 (${m}, ${m})：魔法一次只能跨过一个无色格子。`,
      );
  return {
    shapes,
    caption,
    legend,
    description: sentences(describeBoard(board), ...steps.map(describeStep), caption),
  };
}

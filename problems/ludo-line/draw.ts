import {
  arrow,
  axis,
  box,
  circle,
  key,
  label,
  linesShown,
  type Picture,
  type Point,
  sentences,
  words,
} from "assay-judge/kit";
import { type Board, explore, origins, UNREACHABLE } from "./solve.js";

const CELL = 40;
const LAYER = 46;
const WHOLE_LINE = 16;
const MOST_CELLS = 40;

const legend = [
  key("box", "chosen", words("Start", "起點", "起点")),
  key("box", "goal", words("Target", "終點", "终点")),
  key("arrow", "step", words("A shortest route", "最短路徑", "最短路径")),
  key("arrow", "aside", words("A jump to a new cell", "飛到新的格子", "飞到新的格子")),
  key(
    "circle",
    "reached",
    words("Layer k: first reached in k moves", "第 k 層：最少 k 步抵達", "第 k 层：最少 k 步到达"),
  ),
  key("box", "missing", words("Never reached", "到不了", "到不了")),
];

export function draw({ jumps, start, target }: Board): Picture | undefined {
  const { moves, reached } = explore(jumps, start);
  if (reached.length > MOST_CELLS) return undefined;
  const origin = origins(jumps, reached);
  const answer = moves[target]!;
  const route = answer === UNREACHABLE ? [] : [target];
  while (origin.has(route[0]!)) route.unshift(origin.get(route[0]!)!);

  const cells = linesShown(0, jumps.length - 1, WHOLE_LINE, [...reached, target]);
  const size = jumps.length > 9999 ? CELL + 16 : CELL;
  const { at, gaps } = axis(cells, size);
  const inLayer = (cell: number): Point => [at(cell), 66 + LAYER * moves[cell]!];
  const layers = Array.from({ length: moves[reached.at(-1)!]! + 1 }, (_, layer) =>
    [...reached].filter((cell) => moves[cell] === layer).map((cell) => cell + 1),
  );
  const shapes = [
    ...cells.flatMap((cell) => [
      box(
        cell === start ? "chosen" : moves[cell] === UNREACHABLE ? "missing" : "plain",
        [at(cell), 0],
        size - 4,
        34,
        jumps[cell],
      ),
      label("note", [at(cell), 29], cell + 1),
    ]),
    box("goal", [at(target), 0], size - 4, 34),
    ...gaps.map((x) => label("note", [x, 0], "⋯")),
    label("note", [-22, 0], "a"),
    label("note", [-22, 29], "i"),
    ...layers.map((_, layer) => label("note", [-22, 66 + LAYER * layer], `k = ${layer}`)),
    ...[...origin].flatMap(([to, from]) => {
      const role = route.includes(to) ? "step" : "aside";
      const way = Math.sign(to - from);
      const bend = way * Math.min(8 + Math.abs(at(to) - at(from)) / 7, 70);
      return [
        arrow(role, [at(from) + 5 * way, -20], [at(to) - 5 * way, -20], { bend }),
        arrow(role, inLayer(from), inLayer(to), { clear: size / 2 - 4 }),
      ];
    }),
    ...[...reached].map((cell) => circle("reached", inLayer(cell), size / 2 - 6, cell + 1)),
    ...(route.length > 0 ? [circle("goal", inLayer(target), size / 2 - 6)] : []),
  ];

  const [s, t] = [start + 1, target + 1];
  const path = answer === 0 ? `s = t = ${s}` : route.map((cell) => cell + 1).join(" → ");
  const caption =
    answer === UNREACHABLE
      ? words(
          `Cell ${t} cannot be reached from cell ${s}.`,
          `從第 ${s} 格到不了第 ${t} 格。`,
          `从第 ${s} 格到不了第 ${t} 格。`,
        )
      : words(
          `${answer} ${answer === 1 ? "move" : "moves"}: ${path}.`,
          `${answer} 步：${path}。`,
          `${answer} 步：${path}。`,
        );
  const values = cells.map((cell) => `a[${cell + 1}] = ${jumps[cell]}`).join(", ");
  const description = sentences(
    words(
      `A row of ${jumps.length} cells: ${values}.`,
      `一排 ${jumps.length} 個格子：${values}。`,
      `一排 ${jumps.length} 个格子：${values}。`,
    ),
    ...layers.map((layer, k) =>
      words(
        `Layer ${k}: ${layer.join(", ")}.`,
        `第 ${k} 層：${layer.join("、")}。`,
        `第 ${k} 层：${layer.join("、")}。`,
      ),
    ),
    caption,
  );
  return { shapes, caption, legend, description };
}

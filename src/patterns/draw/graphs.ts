import { arrow, box, circle, type Point, type Shape, sentences, words } from "../../kit/shapes.js";
import { distanceToLine, type Link, layOut } from "./layout.js";
import { LETTER, longestOf, type Panel } from "./panel.js";

const MOST = { vertices: 16, edges: 24, letters: 12, parallel: 4 };
const BEND = 28;

export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly weight?: string;
}

export interface Graph {
  readonly first: number;
  readonly last: number;
  readonly edges: readonly Edge[];
  /** With `pairs`, nothing says whether the order within a pair matters. */
  readonly kind: "pairs" | "arrows" | "parents";
  readonly root?: number;
}

const CAPTIONS = {
  pairs: words(
    "A line joins the two numbers of each pair, whichever comes first.",
    "每一對的兩個數以一條線相連，不分先後。",
    "每一对的两个数用一条线相连，不分先后。",
  ),
  arrows: words(
    "An arrow leads from the first number of each pair to the second.",
    "箭頭從每一對的第一個數指向第二個數。",
    "箭头从每一对的第一个数指向第二个数。",
  ),
  parents: words(
    "Each position in the list hangs below the number that stands there.",
    "序列中的每個位置，都掛在該位置上的數下方。",
    "序列中的每个位置，都挂在该位置上的数下方。",
  ),
};
const WEIGHTS = words(
  "It carries the value given with the pair.",
  "線上標的是和這一對一起給的值。",
  "线上标的是和这一对一起给出的值。",
);
const SOME = words(
  "Numbers in no pair are left out.",
  "沒有出現在任何一對中的數不畫。",
  "没有出现在任何一对中的数不画。",
);

/** A point `share` of the way along a line, and `aside` to its left. */
function beside(from: Point, to: Point, share: number, aside: number): Point {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  const scale = aside / Math.hypot(x, y);
  return [from[0] + share * x + y * scale, from[1] + share * y - x * scale];
}

/** The way out from a vertex that is farthest from its lines. */
function openSide(at: Point, neighbours: readonly Point[]): number {
  const angles = neighbours.map(([x, y]) => Math.atan2(y - at[1], x - at[0]));
  const crowding = (angle: number): number => Math.max(-1, ...angles.map((other) => Math.cos(angle - other)));
  const ways = Array.from({ length: 8 }, (_, eighth) => ((eighth - 2) * Math.PI) / 4);
  return ways.reduce((best, way) => (crowding(way) < crowding(best) - 0.01 ? way : best));
}

function edgeShapes(graph: Graph, links: readonly Link[], places: readonly Point[], radius: number): Shape[] {
  const role = graph.kind === "arrows" ? "step" : "link";
  const labels: Point[] = [];
  const drawn = links.map((link): { line: Shape; at: Point } => {
    const [from, to] = [places[link[0]]!, places[link[1]]!];
    const twins = links.filter((other) => sameEnds(link, other));
    const turn = twins.indexOf(link);
    if (from === to) {
      const others = links
        .filter((other) => other.includes(link[0]))
        .flat()
        .filter((end) => end !== link[0]);
      const way =
        openSide(
          from,
          others.map((end) => places[end]!),
        ) +
        (turn * Math.PI) / 2;
      const out = (angle: number, far: number): Point => [
        from[0] + far * Math.cos(angle),
        from[1] + far * Math.sin(angle),
      ];
      const line = arrow(role, out(way - 0.7, radius), out(way + 0.7, radius), { bend: 26 });
      return { line, at: out(way, radius + 34) };
    }
    const bend = (turn - (twins.length - 1) / 2) * BEND * (link[0] < link[1] ? 1 : -1);
    const room = (at: Point): number =>
      Math.min(
        16,
        ...labels.map(([x, y]) => Math.hypot(x - at[0], y - at[1]) / 2),
        ...links
          .filter((other) => !twins.includes(other))
          .map(([a, b]) => distanceToLine(at, places[a]!, places[b]!)),
      );
    const spots = (bend === 0 ? [0.5, 0.38, 0.62, 0.3, 0.7] : [0.5]).map((share) =>
      beside(from, to, share, bend),
    );
    const at = spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
    labels.push(at);
    return { line: arrow(role, from, to, { bend, clear: radius + (role === "step" ? 2 : 0) }), at };
  });
  const weights = drawn.flatMap(({ at }, index) => {
    const { weight } = graph.edges[index]!;
    return weight === undefined ? [] : box("plain", at, weight.length * LETTER + 10, 19, weight);
  });
  return [...drawn.map(({ line }) => line), ...weights];
}

function sameEnds([a, b]: Link, [c, d]: Link): boolean {
  return (a === c && b === d) || (a === d && b === c);
}

export function graphPanel(graph: Graph): Panel | undefined {
  const { first, last, edges, kind, root } = graph;
  const isWhole = last - first < MOST.vertices;
  const every = Array.from({ length: isWhole ? last - first + 1 : 0 }, (_, step) => first + step);
  const vertices = [...new Set([...every, ...edges.flatMap(({ from, to }) => [from, to])])].sort(
    (a, b) => a - b,
  );
  if (vertices.length > MOST.vertices || edges.length > MOST.edges || vertices.length + edges.length < 2)
    return undefined;
  const links = edges.map(({ from, to }): Link => [vertices.indexOf(from), vertices.indexOf(to)]);
  const weights = edges.flatMap(({ weight }) => weight ?? []);
  const isTangled = links.some(
    (link) => links.filter((other) => sameEnds(link, other)).length > MOST.parallel,
  );
  if (isTangled || longestOf([...weights, ...vertices.map(String)]) > MOST.letters) return undefined;
  const radius = Math.max(16, (longestOf(vertices.map(String)) * LETTER) / 2 + 4);
  const tight = layOut(
    vertices.length,
    links,
    radius,
    root === undefined ? undefined : vertices.indexOf(root),
  );
  const hasTwins = links.some((link) => links.some((other) => other !== link && sameEnds(link, other)));
  const least = (hasTwins ? 1.4 : 1) * (weights.length > 0 ? 1.15 : 1);
  const stretch = Math.max(least, (longestOf(weights) * LETTER + 44) / 76);
  const places = tight?.map(([x, y]): Point => [x * stretch, y * Math.min(stretch, 1.3 * least)]);
  if (!places) return undefined;
  const listed = (comma: string): string =>
    edges
      .map(
        ({ from, to, weight }) =>
          `${from} ${kind === "pairs" ? "–" : "→"} ${to}${weight ? ` (${weight})` : ""}`,
      )
      .join(comma);
  return {
    shapes: [
      ...edgeShapes(graph, links, places, radius),
      ...vertices.map((vertex, index) => circle("reached", places[index]!, radius, vertex)),
    ],
    caption: sentences(CAPTIONS[kind], ...(weights.length > 0 ? [WEIGHTS] : []), ...(isWhole ? [] : [SOME])),
    description: words(
      `Circles: ${vertices.join(", ")}. Lines: ${listed(", ") || "none"}.`,
      `圓圈：${vertices.join("、")}。連線：${listed("、") || "無"}。`,
      `圆圈：${vertices.join("、")}。连线：${listed("、") || "无"}。`,
    ),
  };
}

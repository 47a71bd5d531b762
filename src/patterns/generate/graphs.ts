import type { RuleName } from "../model.js";
import type { Dice } from "./dice.js";

/** Each gives a vertex its parent among the earlier ones. */
const TREES = {
  path: (vertex): number => vertex - 1,
  star: (): number => 0,
  binary: (vertex): number => (vertex - 1) >> 1,
  caterpillar: (vertex): number => (vertex % 2 === 1 ? vertex - 1 : vertex - 2),
  broom: (vertex, count): number => Math.min(vertex - 1, count >> 1),
  spider: (vertex): number => Math.max(0, vertex - 3),
  hubs: (vertex, _, dice): number => dice.int(0, Math.min(vertex - 1, 2)),
  lanky: (vertex, _, dice): number => dice.int(Math.max(0, vertex - 3), vertex - 1),
  bushy: (vertex, _, dice): number => dice.int(0, vertex - 1),
} satisfies Record<string, (vertex: number, count: number, dice: Dice) => number>;

/** A tree with more edges on it, or, where no rule wants all vertices joined, edges anywhere or in separate parts. */
export type GraphShape = keyof typeof TREES | "cycle" | "clique" | "anywhere" | "parts";

/** After so many edges in a row that cannot be added, they are looked for more widely. */
const MOST_MISSES = 40;
const MOST_LISTED_VERTICES = 3000;

export interface GraphWish {
  readonly rules: ReadonlySet<RuleName>;
  readonly vertices: number;
  readonly edges: number;
  readonly shape: GraphShape;
  /** Whether an edge must lead to a higher vertex (1) or a lower one (-1). */
  readonly direction: number;
  /** The bounds follow the row, so vertices and edges stay in the order in which they were made. */
  readonly inOrder: boolean;
  fits(from: number, to: number): boolean;
}

/** The parent of each vertex from 0, which is the root and has none. */
export function treeOf(count: number, shape: GraphShape, dice: Dice): number[] {
  const parentOf =
    shape in TREES ? TREES[shape as keyof typeof TREES] : shape === "cycle" ? TREES.path : TREES.bushy;
  return Array.from({ length: count }, (_, vertex) => (vertex === 0 ? -1 : parentOf(vertex, count, dice)));
}

/** Numbers from 0 for `count` of the vertices. The first and last are among them, as problems often start and end there. */
export function labelsOf(count: number, vertices: number, isMixed: boolean, dice: Dice): number[] {
  const inner =
    count === vertices || count < 2
      ? Array.from({ length: Math.max(0, count - 2) }, (_, vertex) => vertex + 1)
      : dice.distinct(count - 2, 1, vertices - 2).sort((one, other) => one - other);
  const mixing = isMixed ? dice.int(0, 3) : 0;
  const labels = [0, ...(mixing === 1 ? dice.shuffled(inner) : inner), vertices - 1].slice(0, count);
  if (mixing === 2) return [0, ...dice.shuffled(labels.slice(1))].slice(0, count);
  return mixing === 3 ? dice.shuffled(labels) : labels;
}

/** Two lists of vertices from 0. They are too short if the rules allow no more edges. */
export function graphOf(wish: GraphWish, dice: Dice): [from: number[], to: number[]] {
  const { vertices, edges, shape, direction, inOrder } = wish;
  const has = (...rules: RuleName[]): boolean => rules.some((rule) => wish.rules.has(rule));
  const isSpanning = has("connected", "tree", "rooted tree", "strongly connected");
  const isDirected = has("acyclic", "rooted tree", "strongly connected");
  const isForest = has("forest", "tree", "rooted tree");
  const [isAcyclic, isBipartite, isSimple] = [has("acyclic"), has("bipartite"), has("no repeats")];
  const isLoopless = isForest || has("no loops", "acyclic", "bipartite");
  const isUnique = isSimple || has("distinct");
  const count = Math.min(vertices, 2 * edges + 2);
  const [from, to]: [number[], number[]] = [[], []];
  if (count < 1) return [from, to];

  const labels = labelsOf(count, vertices, !inOrder && !(isDirected && direction !== 0), dice);
  if (isDirected && direction < 0) labels.reverse();
  const flips = isDirected ? 0 : dice.pick(inOrder ? [0, 1] : [0, 0, 0.5, 0.5, 1]);
  const isCrowded = isBipartite && isUnique && edges > count;
  const parents = treeOf(count, has("strongly connected") || isCrowded ? "path" : shape, dice);
  const sides = new Uint8Array(count);
  for (let vertex = 1; vertex < count; vertex++) sides[vertex] = 1 - sides[parents[vertex]!]!;
  const seen = new Set<number>();

  function add(one: number, other: number): boolean {
    if (from.length >= edges || (one === other && isLoopless)) return false;
    if (isBipartite && sides[one] === sides[other]) return false;
    let [start, end] = isAcyclic && one > other ? [other, one] : [one, other];
    if (!isDirected) {
      const turns = direction === 0 ? dice.chance(flips) : (labels[end]! - labels[start]!) * direction < 0;
      if (turns) [start, end] = [end, start];
      if (!wish.fits(labels[start]!, labels[end]!)) [start, end] = [end, start];
    }
    if (!wish.fits(labels[start]!, labels[end]!) || (labels[end]! - labels[start]!) * direction < 0)
      return false;
    const key = isSimple && start > end ? end * count + start : start * count + end;
    if (isUnique && seen.size === seen.add(key).size) return false;
    from.push(labels[start]!);
    to.push(labels[end]!);
    return true;
  }

  function addWhile(next: () => boolean): void {
    for (let misses = 0; from.length < edges && misses < MOST_MISSES; ) misses = next() ? 0 : misses + 1;
  }

  const any = (): number => dice.int(0, count - 1);
  const isScattered = shape === "anywhere" || shape === "parts" || shape === "clique";
  if (isSpanning || isForest || !isScattered) {
    const children = Array.from({ length: count - 1 }, (_, index) => index + 1);
    for (const child of isScattered && !inOrder ? dice.shuffled(children) : children)
      add(parents[child]!, child);
    if (count > 1 && !isForest && (shape === "cycle" || has("strongly connected"))) add(count - 1, 0);
  }
  if (!isForest) {
    const [border, clique] = [any(), Math.min(count - 1, Math.ceil(Math.sqrt(2 * edges)))];
    const stride = 2 + Math.ceil((2 * edges) / count);
    addWhile(() => {
      const one = any();
      if (shape === "parts")
        return add(one, one <= border ? dice.int(0, border) : dice.int(border + 1, count - 1));
      if (shape === "clique") return add(dice.int(0, clique), dice.int(0, clique));
      // Short edges keep a long graph long.
      return add(
        one,
        shape === "path" || shape === "lanky" ? Number(dice.near(one, stride, 0, count - 1)) : any(),
      );
    });
    addWhile(() => add(any(), any()));
    if (from.length < edges && count <= MOST_LISTED_VERTICES)
      for (const one of dice.shuffled([...labels.keys()])) for (const other of labels.keys()) add(one, other);
  }
  if (inOrder || dice.chance(0.3)) return [from, to];
  const order = dice.shuffled([...from.keys()]);
  return [order.map((edge) => from[edge]!), order.map((edge) => to[edge]!)];
}

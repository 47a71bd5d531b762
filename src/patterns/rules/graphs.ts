import type { GraphRule, Scalar } from "../model.js";
import { firstRepeat, firstWhere, type RuleDefinition, type Subject, WHOLE } from "./definition.js";

/** The vertices that edges touch, numbered from 0, since the range may be far too large to list. */
interface Graph {
  readonly from: readonly number[];
  readonly to: readonly number[];
  readonly touched: number;
  readonly vertices: number;
}

type Breach = number | undefined;

function graphOf({ columns: [from = [], to = []], min, max }: Subject): Graph {
  const numbers = new Map<Scalar, number>();
  function numberOf(vertex: Scalar): number {
    return numbers.get(vertex) ?? numbers.set(vertex, numbers.size).size - 1;
  }
  return { from: from.map(numberOf), to: to.map(numberOf), touched: numbers.size, vertices: max - min + 1 };
}

function edges(breach: (graph: Graph) => Breach): RuleDefinition {
  return {
    levels: 1,
    names: [2, 2],
    takes: "integers",
    ranged: true,
    breach(subject): Breach {
      const [from = [], to = []] = subject.columns as number[][];
      const isVertex = (vertex: number): boolean => vertex >= subject.min && vertex <= subject.max;
      const stray = firstWhere(from.length, (edge) => !isVertex(from[edge]!) || !isVertex(to[edge]!));
      return stray ?? breach(graphOf(subject));
    },
  };
}

class Components {
  readonly #parents: Int32Array;

  constructor(size: number) {
    this.#parents = new Int32Array(size).map((_, vertex) => vertex);
  }

  rootOf(start: number): number {
    const parents = this.#parents;
    let vertex = start;
    for (; parents[vertex] !== vertex; vertex = parents[vertex]!)
      parents[vertex] = parents[parents[vertex]!]!;
    return vertex;
  }

  /** Whether they were apart. */
  join(one: number, other: number): boolean {
    const [root, otherRoot] = [this.rootOf(one), this.rootOf(other)];
    this.#parents[root] = otherRoot;
    return root !== otherRoot;
  }
}

function unless(holds: boolean): Breach {
  return holds ? undefined : WHOLE;
}

function firstCycle({ from, to, touched }: Graph): Breach {
  const components = new Components(touched);
  return firstWhere(from.length, (edge) => !components.join(from[edge]!, to[edge]!));
}

function notTree(graph: Graph): Breach {
  return firstCycle(graph) ?? unless(graph.from.length === graph.vertices - 1);
}

function isConnected({ from, to, touched, vertices }: Graph): boolean {
  const components = new Components(touched);
  return from.filter((vertex, edge) => components.join(vertex, to[edge]!)).length >= vertices - 1;
}

/** How many vertices a search reaches, if it enters each one when `enters` says so. */
function reached(
  { from, to, touched }: Graph,
  starts: number[],
  enters: (vertex: number) => boolean,
): number {
  const targets = Array.from({ length: touched }, (): number[] => []);
  for (const [edge, vertex] of from.entries()) targets[vertex]!.push(to[edge]!);
  const queue = [...starts];
  for (const vertex of queue) for (const target of targets[vertex]!) if (enters(target)) queue.push(target);
  return queue.length;
}

function isAcyclic(graph: Graph): boolean {
  const waiting = new Int32Array(graph.touched);
  for (const vertex of graph.to) waiting[vertex]!++;
  const sources = [...waiting.keys()].filter((vertex) => waiting[vertex] === 0);
  return reached(graph, sources, (vertex) => --waiting[vertex]! === 0) === graph.touched;
}

function reachesAll(graph: Graph): boolean {
  if (graph.touched === 0) return graph.vertices <= 1;
  const seen = new Set([0]);
  return reached(graph, [0], (vertex) => seen.size < seen.add(vertex).size) === graph.vertices;
}

function firstOddCycle({ from, to, touched }: Graph): Breach {
  const sides = new Components(2 * touched);
  return firstWhere(from.length, (edge) => {
    const [one, other] = [from[edge]!, to[edge]!];
    sides.join(one, other + touched);
    sides.join(other, one + touched);
    return sides.rootOf(one) === sides.rootOf(other);
  });
}

/** The list leaves out the first vertex, which is then the root, or gives the root itself or no vertex as its parent. */
function notParents({ columns, min, max }: Subject): Breach {
  const parents = columns[0] as number[];
  const vertices = max - min + 1;
  const skipped = vertices - parents.length;
  if (skipped !== 0 && skipped !== 1) return WHOLE;
  const components = new Components(vertices);
  let roots = skipped;
  return firstWhere(parents.length, (index) => {
    const [child, parent] = [index + skipped, Number(parents[index]) - min];
    return parent < 0 || parent >= vertices || parent === child
      ? ++roots > 1
      : !components.join(child, parent);
  });
}

export const GRAPH_RULES: Readonly<Record<GraphRule, RuleDefinition>> = {
  "no loops": edges(({ from, to }) => firstWhere(from.length, (edge) => from[edge] === to[edge])),
  /** In either direction. Where direction matters, the rule is "distinct". */
  "no repeats": edges(({ from, to, touched }) =>
    firstRepeat(from.length, (at) => Math.min(from[at]!, to[at]!) * touched + Math.max(from[at]!, to[at]!)),
  ),
  connected: edges((graph) => unless(isConnected(graph))),
  forest: edges(firstCycle),
  tree: edges(notTree),
  /** Each edge leads from a parent to its child. */
  "rooted tree": edges((graph) => firstRepeat(graph.to.length, (edge) => graph.to[edge]!) ?? notTree(graph)),
  acyclic: edges((graph) => unless(isAcyclic(graph))),
  "strongly connected": edges((graph) =>
    unless(reachesAll(graph) && reachesAll({ ...graph, from: graph.to, to: graph.from })),
  ),
  bipartite: edges(firstOddCycle),
  parents: { levels: 1, names: [1, 1], takes: "integers", ranged: true, breach: notParents },
};

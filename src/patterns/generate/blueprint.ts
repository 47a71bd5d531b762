import { namesIn } from "../evaluate.js";
import type { Expr, Pattern, Range, RuleName, Values } from "../model.js";
import { areParallel, type Column } from "../outline.js";
import { type Demands, demandsOf } from "./demands.js";
import { Estimate } from "./estimate.js";
import { endsOf, fixedLengthOf, isSteady, type Layout, layoutOf, mentions } from "./layout.js";
import { Sizes } from "./sizes.js";

const MOST_GRID_LETTERS = 12;

/** Two columns that are the ends of edges. */
export interface EdgeList {
  readonly ends: readonly [Column, Column];
  readonly on: Range;
  /** None, where only their bounds suggest a graph. */
  readonly rules: ReadonlySet<RuleName>;
  /** Whether an edge must lead to a higher vertex (1) or a lower one (-1). */
  readonly direction: number;
}

/** All that is worked out once about a pattern, for making and shrinking its inputs. */
export interface Blueprint extends Layout {
  readonly demands: Demands;
  /** With no count held to a target. */
  readonly estimate: Estimate;
  readonly sizes: Sizes;
  readonly graphs: readonly EdgeList[];
  /** Rows of characters that are equally long. */
  readonly grids: readonly Column[];
  readonly samples: readonly Values[];
}

function directionOf([from, to]: readonly [Column, Column], demands: Demands): number {
  function leaning({ name, type }: Column, other: string): number {
    const [min = 0, max = 0] = endsOf(type);
    const sides: [Expr, number][] = demands
      .of(name)
      .limits.map(({ op, limit }) => [limit, op[0] === ">" ? 1 : -1]);
    return [[min, 1] as const, [max, -1] as const, ...sides].find(([end]) => mentions(end, other))?.[1] ?? 0;
  }
  return leaning(to, from.name) || -leaning(from, to.name);
}

function graphsOf({ outline, rules }: Layout, demands: Demands): EdgeList[] {
  const graphs = new Map<string, EdgeList>();
  for (const { names, columns, on, loops } of rules) {
    const [from, to] = columns;
    if (!on || !from || !to || from.loops.length !== loops.length + 1) continue;
    const together = rules.filter((other) => `${other.names}` === `${names}`).map(({ rule }) => rule);
    const ends = [from, to] as const;
    graphs.set(from.name, { ends, on, rules: new Set(together), direction: directionOf(ends, demands) });
  }
  const free = [...outline.columns.values()].filter(
    ({ name }) => !rules.some(({ names, on }) => on && names.includes(name)),
  );
  for (const [index, to] of free.entries()) {
    const from = free[index - 1];
    const loop = to.loops.at(-1);
    if (!from || !loop || from.type.kind !== "integer" || to.type.kind !== "integer") continue;
    const ends = [from, to] as const;
    const isPair =
      from.loops.length === to.loops.length &&
      areParallel(loop, from.loops.at(-1)) &&
      namesIn(to.type.max).length > 0 &&
      mentions(from.type.max, to.type.max) &&
      [...endsOf(from.type), ...endsOf(to.type)].every((end) =>
        isSteady(end, outline, to.loops.length - 1),
      ) &&
      directionOf(ends, demands) === 0;
    const isTaken = [...graphs.values()].some((graph) => graph.ends.includes(from));
    if (isPair && !isTaken) graphs.set(from.name, { ends, on: from.type, rules: new Set(), direction: 0 });
  }
  return [...graphs.values()];
}

export function blueprintOf(pattern: Pattern, samples: readonly Values[]): Blueprint {
  const layout = layoutOf(pattern);
  const demands = demandsOf(layout);
  const estimate = new Estimate(layout.outline, demands);
  const grids = [...layout.outline.columns.values()].filter(({ type, loops, options }) => {
    const width = fixedLengthOf(type);
    const letters = "alphabet" in type ? type.alphabet!.length : 0;
    const isBlock = width !== undefined && width !== 1 && isSteady(width, layout.outline, loops.length - 1);
    return isBlock && loops.length > 0 && options.length === 0 && letters > 1 && letters <= MOST_GRID_LETTERS;
  });
  const sizes = new Sizes(layout, demands, estimate);
  return { ...layout, demands, estimate, sizes, graphs: graphsOf(layout, demands), grids, samples };
}

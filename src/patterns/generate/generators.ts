import { words } from "../../kit/shapes.js";
import type { Localized } from "../../rules/message.js";
import { isString } from "../outline.js";
import type { Blueprint } from "./blueprint.js";
import type { GraphShape } from "./graphs.js";
import { isPositional, ruleOn } from "./layout.js";
import type { OrderName } from "./orders.js";
import type { PaletteName } from "./palettes.js";
import type { Counts } from "./sizes.js";

/** How inputs are made. Each input draws from the lists, in which a name may stand twice to be more likely. */
export interface Style {
  readonly counts: readonly Counts[];
  readonly palettes: readonly PaletteName[];
  /** For numbers that name a vertex or a position. */
  readonly indexes: readonly PaletteName[];
  /** For a parent among the earlier rows. */
  readonly parents: readonly PaletteName[];
  readonly orders: readonly OrderName[];
  readonly graphs: readonly GraphShape[];
  /** How many different characters the strings have. */
  readonly letters: readonly number[];
  /** The chance that a string is made from an earlier one, or from one of the samples. */
  readonly borrowing: readonly number[];
  /** The chance that a grid is a maze. */
  readonly mazes: number;
  /** The chance that pairs of indexes about which no rule speaks are shaped as a graph. */
  readonly shapesPairs: number;
  readonly followsSamples?: true;
}

export interface PatternGenerator {
  readonly about: Localized;
  readonly style: Partial<Style>;
  /** Whether it has anything to add for this pattern. */
  suits?(blueprint: Blueprint): boolean;
}

const ALL = Number.POSITIVE_INFINITY;

function listOf<Name extends string>(weights: Partial<Record<Name, number>>): Name[] {
  return Object.entries(weights).flatMap(([name, weight]) =>
    Array<Name>(weight as number).fill(name as Name),
  );
}

export const MIXED: Style = {
  counts: ["varied"],
  palettes: listOf<PaletteName>({
    tiny: 2,
    small: 6,
    modest: 4,
    uniform: 4,
    magnitudes: 2,
    negative: 1,
    high: 1,
    edges: 1,
    cluster: 1,
    stretch: 1,
    few: 1,
    echo: 2,
    sampled: 2,
    composite: 1,
    spikes: 1,
    sparse: 1,
  }),
  indexes: listOf<PaletteName>({ uniform: 12, edges: 1, skewed: 1, tiny: 1, highest: 1 }),
  parents: listOf<PaletteName>({ uniform: 4, highest: 2, tiny: 1 }),
  orders: listOf<OrderName>({ plain: 16, rising: 1, falling: 1, runs: 1, periodic: 1, palindrome: 1 }),
  graphs: listOf<GraphShape>({ anywhere: 5, bushy: 3, lanky: 2, parts: 1, cycle: 1, binary: 1, hubs: 1 }),
  letters: [2, 2, 3, 3, 5, ALL, ALL, ALL],
  borrowing: [0, 0, 0.3, 0.7],
  mazes: 0.05,
  shapesPairs: 0.25,
};

function hasLists({ outline }: Blueprint): boolean {
  return [...outline.columns.values()].some(({ type, loops }) => loops.length > 0 || isString(type));
}

function hasNumbers({ outline, sizes }: Blueprint): boolean {
  return [...outline.columns.values()].some(
    ({ name, type }) =>
      (type.kind === "integer" || type.kind === "decimal") &&
      !sizes.dimensions.some(({ measure }) => measure === name),
  );
}

function hasTrees(blueprint: Blueprint): boolean {
  const isParent = [...blueprint.outline.columns.values()].some(
    ({ name, type }) =>
      type.kind === "integer" && (isPositional(type.max) || ruleOn(blueprint, name, "parents")),
  );
  return isParent || blueprint.graphs.length > 0;
}

function hasSpareEdges({ graphs }: Blueprint): boolean {
  return graphs.some(({ rules }) => !rules.has("tree") && !rules.has("rooted tree"));
}

/**
 * Problems store these names in recipes. Once released, a generator stays, and so do the bytes
 * that it makes: a better way gets a new name.
 */
export const GENERATORS: Readonly<Record<string, PatternGenerator>> = {
  random: {
    about: words("Random values of every kind", "各種隨機的值", "各种随机的值"),
    style: {},
  },
  worst: {
    about: words(
      "Everything as large as the size allows",
      "一切都取這個規模下的最大值",
      "一切都取该规模下的最大值",
    ),
    style: {
      counts: ["largest"],
      palettes: ["uniform"],
      indexes: ["uniform"],
      parents: ["top"],
      orders: ["plain"],
      graphs: ["path"],
      letters: [ALL],
      borrowing: [0],
      mazes: 0,
      shapesPairs: 0,
    },
  },
  ties: {
    about: words("Small values, many of them equal", "很小的值，其中許多相等", "很小的值，其中许多相等"),
    style: {
      palettes: ["tiny", "tiny", "small", "small", "few", "negative"],
      orders: ["plain"],
      letters: [1, 2, 2, 2, 3],
    },
  },
  extremes: {
    about: words("Values at their limits", "位於上下限的值", "位于上下限的值"),
    style: {
      palettes: ["highest", "highest", "high", "high", "edges", "edges", "low", "spikes", "powers"],
      indexes: ["uniform", "uniform", "edges"],
      orders: ["plain"],
    },
    suits: hasNumbers,
  },
  samples: {
    about: words("The samples, changed and mixed", "經過修改與混合的範例", "经过修改与混合的样例"),
    style: { followsSamples: true },
    suits: ({ samples }): boolean => samples.length > 0,
  },
  related: {
    about: words(
      "Values that are close to one another, multiples, or near a power of two",
      "彼此接近、互為倍數或接近 2 的冪次的值",
      "彼此接近、互为倍数或接近 2 的幂的值",
    ),
    style: {
      palettes: ["echo", "echo", "echo", "cluster", "cluster", "stretch", "powers", "composite"],
      borrowing: [0.7],
    },
    suits: hasNumbers,
  },
  ordered: {
    about: words("Sorted, reversed or nearly sorted", "已排序、反向排序或幾乎排好", "有序、逆序或基本有序"),
    style: {
      palettes: ["small", "modest", "modest", "uniform", "magnitudes"],
      orders: ["rising", "rising", "falling", "falling", "nearlyRising", "rotated", "zigzag", "mountain"],
    },
    suits: hasLists,
  },
  repeats: {
    about: words("Runs, periods and palindromes", "連續重複、週期與迴文", "连续重复、周期与回文"),
    style: {
      orders: ["runs", "periodic", "palindrome", "outlier"],
      letters: [2, 2, 2, 3, ALL],
      borrowing: [0, 0.5, 0.9],
    },
    suits: hasLists,
  },
  lopsided: {
    about: words(
      "One count large and the others tiny",
      "一個數量很大，其餘都很小",
      "一个数量很大，其余都很小",
    ),
    style: { counts: ["lopsided"] },
    suits: ({ sizes }): boolean => sizes.dimensions.filter(({ role }) => role !== "cases").length > 1,
  },
  many: {
    about: words("Many small cases", "許多筆小測資", "许多组小数据"),
    style: { counts: ["many"] },
    suits: ({ sizes }): boolean => sizes.dimensions.some(({ role }) => role === "cases"),
  },
  deep: {
    about: words("Long paths and cycles", "很長的路徑與環", "很长的链与环"),
    style: {
      graphs: ["path", "path", "cycle", "lanky", "caterpillar", "broom", "spider"],
      parents: ["top", "highest"],
      shapesPairs: 1,
    },
    suits: hasTrees,
  },
  star: {
    about: words("Stars and shallow trees", "星狀圖與很淺的樹", "菊花图与很浅的树"),
    style: {
      graphs: ["star", "star", "hubs", "binary"],
      parents: ["bottom", "tiny", "middle"],
      shapesPairs: 1,
    },
    suits: hasTrees,
  },
  dense: {
    about: words("Few vertices and many edges", "點少邊多的圖", "点少边多的图"),
    style: { counts: ["dense"], graphs: ["anywhere", "clique"], shapesPairs: 1 },
    suits: hasSpareEdges,
  },
  scattered: {
    about: words("Graphs in several parts", "分成好幾塊的圖", "分成多个连通块的图"),
    style: { counts: ["sparse", "varied"], graphs: ["parts", "parts", "clique"], shapesPairs: 1 },
    suits: ({ graphs }): boolean =>
      graphs.some(
        ({ rules }) =>
          !(["connected", "strongly connected", "tree", "rooted tree"] as const).some((rule) =>
            rules.has(rule),
          ),
      ),
  },
  maze: {
    about: words("Mazes and winding corridors", "迷宮與蜿蜒的通道", "迷宫与蜿蜒的通道"),
    style: { mazes: 1 },
    suits: ({ grids }): boolean => grids.length > 0,
  },
};

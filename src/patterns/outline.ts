import { isDeepStrictEqual } from "node:util";
import {
  type Cell,
  type FieldType,
  type Item,
  isOpen,
  type Loop,
  type Option,
  type Pattern,
} from "./model.js";

/** A field, or the first token of a choice, with what lies around it. */
export interface Column {
  readonly name: string;
  readonly type: FieldType;
  /** The outermost first. */
  readonly loops: readonly Loop[];
  readonly options: readonly Option[];
}

export interface Outline {
  /** In the order of the input. */
  readonly columns: ReadonlyMap<string, Column>;
  /** The names within each loop and option, at any depth. */
  readonly inside: ReadonlyMap<Loop | Option, readonly string[]>;
}

const outlines = new WeakMap<Pattern, Outline>();

export function outlineOf(pattern: Pattern): Outline {
  const known = outlines.get(pattern);
  if (known) return known;
  const columns = new Map<string, Column>();
  const inside = new Map<Loop | Option, string[]>();

  function add(column: Column): void {
    columns.set(column.name, column);
    for (const holder of [...column.loops, ...column.options]) inside.get(holder)!.push(column.name);
  }

  function visit(nodes: readonly (Item | Cell)[], loops: readonly Loop[], options: readonly Option[]): void {
    for (const node of nodes) {
      if (node.kind === "field") add({ name: node.name, type: node.type, loops, options });
      else if (node.kind === "line") visit(node.cells, loops, options);
      else if (node.kind === "joined") visit(node.parts, loops, options);
      else if (node.kind === "repeat" || node.kind === "list") {
        inside.set(node, []);
        visit(node.kind === "list" ? node.cells : node.items, [...loops, node], options);
      } else if (node.kind === "choice") {
        const words = node.options.map(({ tag }) => tag);
        add({ name: node.name, type: { kind: "enum", words }, loops, options });
        for (const option of node.options) {
          inside.set(option, []);
          visit([...option.cells, ...option.items], loops, [...options, option]);
        }
      }
    }
  }

  visit(pattern.items, [], []);
  outlines.set(pattern, { columns, inside });
  return { columns, inside };
}

/** Loops with the same stated count are parallel: their rounds belong together. */
export function areParallel(one: Loop, other: Loop | undefined): boolean {
  return one === other || (!isOpen(one.count) && isDeepStrictEqual(one.count, other?.count));
}

/** Whether a column has a single value at each place within these loops. */
export function isSingleIn(column: Column, loops: readonly Loop[]): boolean {
  return column.loops.every((loop, level) => areParallel(loop, loops[level]));
}

/** How many of the outermost loops are the very same. */
export function sharedDepth(one: readonly Loop[], other: readonly Loop[]): number {
  const differing = one.findIndex((loop, level) => loop !== other[level]);
  return differing < 0 ? one.length : differing;
}

/** Of these names, the first that lies within the most loops. */
export function deepestOf(outline: Outline, names: readonly string[]): Column | undefined {
  let deepest: Column | undefined;
  for (const name of names) {
    const column = outline.columns.get(name);
    if (column && column.loops.length > (deepest?.loops.length ?? -1)) deepest = column;
  }
  return deepest;
}

export function isNumeric({ kind }: FieldType): boolean {
  return kind === "integer" || kind === "decimal";
}

export function isString({ kind }: FieldType): boolean {
  return kind === "word" || kind === "text";
}

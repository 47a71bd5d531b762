import type { Localized } from "../rules/message.js";
import type {
  AreaRole,
  ArrowRole,
  LabelRole,
  LegendEntry,
  Picture,
  Point,
  Shape,
} from "../rules/problems/drawing.js";

export { eachCase } from "./draw.js";
export type { AreaRole, Localized, Picture, Point, Shape };

/** The width of the "⋯" that stands for lines left out. */
const GAP = 22;

type Writing = string | number | bigint;

export function words(en: string, traditional: string, simplified: string): Localized {
  return { en, "zh-Hant": traditional, "zh-Hans": simplified };
}

/** Sentences one after another, in each language of the first. */
export function sentences(first: Localized, ...rest: Localized[]): Localized {
  const joined = (tag: string): string =>
    [first, ...rest].map((sentence) => sentence[tag]).join(tag.startsWith("zh") ? "" : " ");
  return Object.fromEntries(Object.keys(first).map((tag) => [tag, joined(tag)]));
}

export function box(role: AreaRole, at: Point, width: number, height: number, text?: Writing): Shape {
  return { kind: "box", role, at, width, height, text: text?.toString() };
}

export function circle(role: AreaRole, at: Point, radius: number, text?: Writing): Shape {
  return { kind: "circle", role, at, radius, text: text?.toString() };
}

export function arrow(role: ArrowRole, from: Point, to: Point, { bend = 0, clear = 0 } = {}): Shape {
  return { kind: "arrow", role, from, to, bend, clear };
}

export function label(role: LabelRole, at: Point, text: Writing): Shape {
  return { kind: "label", role, at, text: String(text) };
}

export function key(kind: "box" | "circle", role: AreaRole, text: Localized): LegendEntry;
export function key(kind: "arrow", role: ArrowRole, text: Localized): LegendEntry;
/** An entry of a legend. It is shown only if the picture has a shape of that kind and role. */
export function key(kind: string, role: string, text: Localized): object {
  return { kind, role, text };
}

/** Every number from `first` to `last` if they are at most `most`; otherwise the ends and those that matter. */
export function linesShown(first: number, last: number, most: number, matter: Iterable<number>): number[] {
  if (last - first < most) return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const kept = new Set([first, last, ...matter]);
  for (const line of [...kept]) if (kept.has(line + 2)) kept.add(line + 1);
  return [...kept].sort((one, other) => one - other);
}

export interface Axis {
  /** The middle of a line. */
  at(line: number): number;
  /** The middle of each run of lines left out. */
  readonly gaps: readonly number[];
}

/** Lays out rising `lines`, each `size` wide, from 0. */
export function axis(lines: readonly number[], size: number): Axis {
  const middles = new Map<number, number>();
  const gaps: number[] = [];
  for (const [index, line] of lines.entries()) {
    if (index > 0 && !middles.has(line - 1)) gaps.push(index * size + (gaps.length + 0.5) * GAP);
    middles.set(line, (index + 0.5) * size + gaps.length * GAP);
  }
  return { at: (line) => middles.get(line) ?? Number.NaN, gaps };
}

export interface Grid {
  /** The cells, with the numbers of the rows and columns. */
  readonly shapes: Shape[];
  at(cell: readonly [row: number, column: number, ...unknown[]]): Point;
}

export function grid(
  rows: readonly number[],
  columns: readonly number[],
  size: number,
  look: (row: number, column: number) => [role: AreaRole, text?: Writing],
): Grid {
  const [down, across] = [axis(rows, size), axis(columns, size)];
  const at: Grid["at"] = ([row, column]) => [across.at(column), down.at(row)];
  const cells = rows.flatMap((row) =>
    columns.map((column) => {
      const [role, text] = look(row, column);
      return box(role, at([row, column]), size - 3, size - 3, text);
    }),
  );
  const shapes = [
    ...rows.map((row) => label("note", [-15, down.at(row)], row)),
    ...columns.map((column) => label("note", [across.at(column), -10], column)),
    ...down.gaps.map((y) => label("note", [-15, y], "⋮")),
    ...across.gaps.map((x) => label("note", [x, -10], "⋯")),
    ...cells,
  ];
  return { shapes, at };
}

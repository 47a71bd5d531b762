import { type Localized, type Picture, type Point, type Shape, sentences } from "../../kit/shapes.js";

/**
 * A picture of one part of an input. Its caption says how it was drawn and never what the input means,
 * which a pattern does not know. It uses no names either, since a learned pattern's are not the statement's.
 */
export interface Panel {
  readonly shapes: readonly Shape[];
  readonly caption: Localized;
  readonly description: Localized;
}

const GAP = 26;
/** Of one character in a box or label. */
export const LETTER = 9.4;

export function longestOf(texts: readonly string[]): number {
  return Math.max(1, ...texts.map((text) => text.length));
}

function reachOf(shape: Shape): Point[] {
  if (shape.kind === "arrow") return [shape.from, shape.to];
  const [x, y] = shape.at;
  const half = shape.kind === "box" ? shape.height / 2 : shape.kind === "circle" ? shape.radius : 7;
  return [
    [x, y - half],
    [x, y + half],
  ];
}

function moved(shape: Shape, right: number, down: number): Shape {
  const move = ([x, y]: Point): Point => [x + right, y + down];
  return shape.kind === "arrow"
    ? { ...shape, from: move(shape.from), to: move(shape.to) }
    : { ...shape, at: move(shape.at) };
}

/** One below another, each in the middle. */
export function stacked(panels: readonly Panel[]): Picture | undefined {
  let top = 0;
  const shapes = panels.flatMap((panel) => {
    const points = panel.shapes.flatMap(reachOf);
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const down = top - Math.min(...ys);
    top = down + Math.max(...ys) + GAP;
    return panel.shapes.map((shape) => moved(shape, -(Math.min(...xs) + Math.max(...xs)) / 2, down));
  });
  const [caption, ...captions] = new Map(panels.map(({ caption }) => [caption.en, caption])).values();
  const [description, ...descriptions] = panels.map((panel) => panel.description);
  if (!caption || !description) return undefined;
  return {
    shapes,
    caption: sentences(caption, ...captions),
    description: sentences(description, ...descriptions),
    legend: [],
  };
}

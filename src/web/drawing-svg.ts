import Handlebars from "handlebars";
import type { Text } from "../rules/message.js";
import type { CheckedShape, Drawing, LegendEntry, Point } from "../rules/problems/drawing.js";

const MARGIN = 4;
const FONT = 15;
/** A digit's width, as a share of the font's size. */
const DIGIT = 0.62;
const HEADS = { step: 8, leap: 8, aside: 6, link: 0, guide: 0 };
/** Anything wider would shrink past reading on a phone, so it scrolls instead. */
const WIDEST_SHRUNK = 510;

type Shape<Kind> = Extract<CheckedShape, { kind: Kind }>;

interface Drawn {
  readonly markup: string;
  /** Points that the picture must hold. */
  readonly reach: readonly Point[];
}

/** Markup in which every value is escaped, and every number rounded. */
function svg(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  const safe = values.map((value) =>
    typeof value === "number" ? Number(value.toFixed(1)) : Handlebars.escapeExpression(value),
  );
  return String.raw(parts, ...safe);
}

function corners([x, y]: Point, width: number, height: number): Point[] {
  return [
    [x - width / 2, y - height / 2],
    [x + width / 2, y + height / 2],
  ];
}

function towards([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  const share = distance / (Math.hypot(toX - x, toY - y) || 1);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

function writing([x, y]: Point, text: string, size: number): string {
  return svg`<text x="${x}" y="${y}" dy=".35em" font-size="${size}">${text}</text>`;
}

/** The two groups differ by more than their colour. */
function groupMark({ role, at: [x, y] }: Shape<"box" | "circle">): string {
  if (role === "groupA") return svg`<path class="mark" d="M${x} ${y - 5}l5 9h-10z"/>`;
  return role === "groupB" ? svg`<circle class="mark" cx="${x}" cy="${y}" r="4"/>` : "";
}

function drawArea(shape: Shape<"box" | "circle">): Drawn {
  const [x, y] = shape.at;
  const [width, height] =
    shape.kind === "box" ? [shape.width, shape.height] : [2 * shape.radius, 2 * shape.radius];
  const outline =
    shape.kind === "box"
      ? svg`<rect x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" rx="5"/>`
      : svg`<circle cx="${x}" cy="${y}" r="${shape.radius}"/>`;
  const text =
    shape.text &&
    writing(shape.at, shape.text, Math.min(FONT, 0.72 * height, (width - 4) / (DIGIT * shape.text.length)));
  return { markup: outline + groupMark(shape) + (text ?? ""), reach: corners(shape.at, width, height) };
}

function drawArrow({ from, to, bend, clear, role }: Shape<"arrow">): Drawn {
  const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const left: Point = [middle[0] + to[1] - from[1], middle[1] + from[0] - to[0]];
  const control = towards(middle, left, 2 * bend);
  const start = towards(from, control, clear);
  const tip = towards(to, control, clear);
  const [x, y] = towards(tip, control, HEADS[role]);
  const [wingX, wingY] = [(tip[1] - y) * 0.55, (x - tip[0]) * 0.55];
  const head = svg`<path class="head" d="M${tip[0]} ${tip[1]}L${x + wingX} ${y + wingY}L${x - wingX} ${y - wingY}z"/>`;
  const way = bend === 0 ? "L" : svg`Q${control[0]} ${control[1]} `;
  return {
    markup:
      svg`<path class="shaft" d="M${start[0]} ${start[1]}${way}${x} ${y}"/>` + (HEADS[role] > 0 ? head : ""),
    reach: [start, tip, towards(middle, left, bend + (bend && (Math.sign(bend) * clear) / 2))],
  };
}

function drawLabel({ at, text, role }: Shape<"label">): Drawn {
  const size = role === "note" ? FONT - 2 : FONT - 1;
  return { markup: writing(at, text, size), reach: corners(at, text.length * DIGIT * size, size) };
}

function draw(shape: CheckedShape): Drawn {
  const { markup, reach } =
    shape.kind === "arrow" ? drawArrow(shape) : shape.kind === "label" ? drawLabel(shape) : drawArea(shape);
  return { markup: `${svg`<g class="${shape.kind}" data-role="${shape.role}">`}${markup}</g>`, reach };
}

function span(values: number[]): [start: number, length: number] {
  const start = Math.floor(Math.min(...values)) - MARGIN;
  return [start, Math.ceil(Math.max(...values)) + MARGIN - start];
}

function image(
  shapes: readonly CheckedShape[],
  attributes: string,
): { html: Handlebars.SafeString; width: number } {
  const drawn = shapes.map(draw);
  const points = drawn.flatMap(({ reach }) => reach);
  const [left, width] = span(points.map(([x]) => x));
  const [top, height] = span(points.map(([, y]) => y));
  const frame = svg`viewBox="${left} ${top} ${width} ${height}" width="${width}" height="${height}"`;
  const body = drawn.map(({ markup }) => markup).join("");
  return { html: new Handlebars.SafeString(`<svg ${attributes} ${frame}>${body}</svg>`), width };
}

function swatch(entry: LegendEntry): CheckedShape {
  if (entry.kind === "arrow") return { ...entry, from: [0, 0], to: [26, 0], bend: 0, clear: 0 };
  const { kind, role } = entry;
  return kind === "box"
    ? { kind, role, at: [0, 0], width: 16, height: 16 }
    : { kind, role, at: [0, 0], radius: 8 };
}

interface PictureView {
  readonly number: number;
  readonly image: Handlebars.SafeString;
  readonly scrolls: boolean;
  readonly caption: string;
  readonly legend: readonly { swatch: Handlebars.SafeString; text: string }[];
}

/** A drawing's pictures as inline SVG, in the reader's language. */
export function pictureViews({ pictures }: Drawing, say: (text: Text) => string): PictureView[] {
  return pictures.map(({ number, shapes, caption, legend, description }) => {
    const { html, width } = image(shapes, svg`role="img" aria-label="${say(description)}"`);
    return {
      number,
      image: html,
      scrolls: width > WIDEST_SHRUNK,
      caption: say(caption),
      legend: legend
        .filter((entry) => shapes.some(({ kind, role }) => kind === entry.kind && role === entry.role))
        .map((entry) => ({
          swatch: image([swatch(entry)], 'aria-hidden="true"').html,
          text: say(entry.text),
        })),
    };
  });
}

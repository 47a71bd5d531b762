import { arrow, box, circle, label, type Point, words } from "../../kit/shapes.js";
import { LETTER, longestOf, type Panel } from "./panel.js";

const MOST = { intervals: 12, points: 10, letters: 12 };
const ROW = 24;
const SIDE = 240;
/** Up to this span, every integer gets its line. */
const RULED = 12;

export type Pair = readonly [string, string];

const rising = (values: readonly number[]): number[] =>
  [...new Set(values)].sort((one, other) => one - other);

function everyInteger(values: readonly number[]): number[] | undefined {
  const low = Math.min(...values);
  const span = Math.max(...values) - low;
  const isShort = values.every(Number.isInteger) && span <= RULED;
  return isShort ? Array.from({ length: span + 1 }, (_, step) => low + step) : undefined;
}

/** Far-flung ends keep only their order, so that a short interval does not vanish beside a long one. */
export function intervalsPanel(pairs: readonly Pair[]): Panel | undefined {
  const letters = longestOf(pairs.flat());
  if (pairs.length === 0 || pairs.length > MOST.intervals || letters > MOST.letters) return undefined;
  const ends = pairs.flat().map(Number);
  const even = everyInteger(ends);
  const ticks = even ?? rising(ends);
  const step = Math.max(32, letters * LETTER + 6);
  if (ticks.length * step > 900) return undefined;
  const x = (end: string): number => ticks.indexOf(Number(end)) * step;
  const bottom = pairs.length * ROW - 6;
  const listed = (to: string, comma: string): string => pairs.map((pair) => pair.join(to)).join(comma);
  const scale = (text: string): string => (even ? "" : text);
  return {
    shapes: [
      ...ticks.flatMap((tick, place) => [
        arrow("guide", [place * step, -16], [place * step, bottom]),
        label("note", [place * step, bottom + 12], tick),
      ]),
      ...pairs.flatMap(([from, to], row) => [
        box("reached", [(x(from) + x(to)) / 2, row * ROW], Math.abs(x(to) - x(from)) + 12, 12),
        ...[from, to].map((end) => circle("chosen", [x(end), row * ROW], 3)),
      ]),
    ],
    caption: words(
      `Each pair is drawn as a bar from one number to the other${scale(", not to scale")}.`,
      `每一對數畫成一條從一個數到另一個數的橫條${scale("，未按比例")}。`,
      `每一对数画成一条从一个数到另一个数的横条${scale("，未按比例")}。`,
    ),
    description: words(
      `Bars: ${listed(" to ", ", ")}.`,
      `橫條：${listed(" 到 ", "、")}。`,
      `横条：${listed(" 到 ", "、")}。`,
    ),
  };
}

interface Spot {
  readonly at: Point;
  readonly width: number;
}

/** The first place around a point where its label covers nothing. */
function freeSpot([x, y]: Point, text: string, taken: readonly Spot[]): Spot | undefined {
  const width = text.length * 7.5;
  const side = width / 2 + 10;
  const places: Point[] = [
    [x, y - 16],
    [x, y + 17],
    [x + side, y],
    [x - side, y],
  ];
  const covers = (at: Point, other: Spot): boolean =>
    Math.abs(at[0] - other.at[0]) < (width + other.width) / 2 && Math.abs(at[1] - other.at[1]) < 15;
  const at = places.find((place) => !taken.some((other) => covers(place, other)));
  return at && { at, width };
}

/** Both ways have one scale. Nothing if points lie too close to be told apart. */
export function pointsPanel(pairs: readonly Pair[]): Panel | undefined {
  if (pairs.length < 2 || pairs.length > MOST.points || longestOf(pairs.flat()) > MOST.letters)
    return undefined;
  const [xs, ys] = [pairs.map(([x]) => Number(x)), pairs.map(([, y]) => Number(y))];
  const [left, low] = [Math.min(...xs), Math.min(...ys)];
  const [wide, high] = [Math.max(...xs) - left, Math.max(...ys) - low];
  const [across, up] = [everyInteger(xs), everyInteger(ys)];
  const scale = Math.min(SIDE / (Math.max(wide, high) || 1), across && up ? 56 : Infinity);
  const place = (x: number, y: number): Point => [(x - left) * scale, (low - y) * scale];
  const lines = (ruled: number[] | undefined, start: number, span: number): number[] =>
    across && up ? ruled! : start <= 0 && start + span >= 0 ? [0] : [];

  const texts = pairs.map(([x, y]) => `(${x}, ${y})`);
  const points = [...new Set(texts)].map((text) => {
    const index = texts.indexOf(text);
    const count = texts.filter((one) => one === text).length;
    return { at: place(xs[index]!, ys[index]!), text: count > 1 ? `${text} ×${count}` : text };
  });
  const taken: Spot[] = points.map(({ at }) => ({ at, width: 10 }));
  const labels = [];
  for (const { at, text } of points) {
    const spot = freeSpot(at, text, taken);
    const isCrowded = points.some(
      (other) => other.at !== at && Math.hypot(other.at[0] - at[0], other.at[1] - at[1]) < 10,
    );
    if (!spot || isCrowded) return undefined;
    taken.push(spot);
    labels.push(label("strong", spot.at, text));
  }
  return {
    shapes: [
      ...lines(across, left, wide).map((x) =>
        arrow("guide", [(x - left) * scale, 26], [(x - left) * scale, -high * scale - 26]),
      ),
      ...lines(up, low, high).map((y) =>
        arrow("guide", [-26, (low - y) * scale], [wide * scale + 26, (low - y) * scale]),
      ),
      ...points.map(({ at }) => circle("chosen", at, 5)),
      ...labels,
    ],
    caption: words(
      "Each pair is drawn as a point: its first number to the right, and its second upwards.",
      "每一對數畫成一個點：第一個數向右，第二個數向上。",
      "每一对数画成一个点：第一个数向右，第二个数向上。",
    ),
    description: words(
      `Points: ${texts.join(", ")}.`,
      `點：${texts.join("、")}。`,
      `点：${texts.join("、")}。`,
    ),
  };
}

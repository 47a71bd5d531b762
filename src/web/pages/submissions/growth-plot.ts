import { measuredTime } from "../../../rules/judging/growth.js";
import type { Growth } from "../../../rules/judging/help.js";
import type { Message, Text } from "../../../rules/message.js";

interface Spot {
  readonly x: number;
  readonly y: number;
}

/** The context of views/submissions/growth.hbs. */
interface GrowthPlot {
  readonly finding: Message;
  readonly sizeName?: Text | number;
  readonly frame: typeof FRAME;
  readonly sizeTicks: readonly { x: number; size: number }[];
  readonly timeTicks: readonly { y: number; time: Message }[];
  readonly limit: { readonly y: number; readonly time: Message };
  readonly program: { readonly line: string; readonly spots: readonly (Spot & { stopped: boolean })[] };
  readonly reference: { readonly line: string; readonly spots: readonly Spot[] };
  readonly anyStopped: boolean;
  readonly rows: readonly { size: number; program: Message; stopped: boolean; reference: Message }[];
}

/** Small enough for its text to keep its size on a phone. */
const FRAME = { width: 360, height: 240, left: 56, right: 350, top: 10, bottom: 214 };
const MARGIN = 14;
const DIGIT_WIDTH = 7.5;
/** Shorter times lie on the plot's floor. */
const SHORTEST_MS = 1;

function logScale(least: number, most: number, from: number, to: number): (value: number) => number {
  const span = Math.log(most / least);
  return (value) => {
    const share = span > 0 ? Math.log(Math.max(value, least) / least) / span : 0.5;
    return Number((from + share * (to - from)).toFixed(1));
  };
}

function lineThrough(spots: readonly Spot[]): string {
  return spots.map(({ x, y }) => `${x},${y}`).join(" ");
}

/** As many of the sizes as have room for a label, from the largest down. */
function labelled(ticks: GrowthPlot["sizeTicks"]): GrowthPlot["sizeTicks"] {
  const half = (size: number): number => (String(size).length * DIGIT_WIDTH + MARGIN) / 2;
  const kept: GrowthPlot["sizeTicks"][number][] = [];
  for (const tick of ticks.toReversed()) {
    const [next] = kept;
    if (!next || tick.x + half(tick.size) <= next.x - half(next.size)) kept.unshift(tick);
  }
  return kept;
}

/** Lays the times out with both axes logarithmic, so that steady growth is a straight line. */
export function growthPlot({ points, allowedMs, finding }: Growth): GrowthPlot {
  const sizes = points.map(({ size }) => size);
  const largest = Math.max(...sizes, 1);
  const inset = Math.max(MARGIN, (String(largest).length * DIGIT_WIDTH) / 2 - 6);
  const x = logScale(Math.max(Math.min(...sizes), 1), largest, FRAME.left + MARGIN, FRAME.right - inset);
  const topMs = 2 * Math.max(allowedMs, ...points.flatMap((point) => [point.programMs, point.referenceMs]));
  const y = logScale(SHORTEST_MS, topMs, FRAME.bottom - 6, FRAME.top);
  const decades = Array.from({ length: Math.floor(Math.log10(topMs)) + 1 }, (_, power) => 10 ** power);
  const program = points.map(({ size, programMs, stopped }) => ({ x: x(size), y: y(programMs), stopped }));
  const reference = points.map(({ size, referenceMs }) => ({ x: x(size), y: y(referenceMs) }));
  return {
    finding,
    sizeName: finding.values?.size,
    frame: FRAME,
    sizeTicks: labelled(sizes.map((size) => ({ x: x(size), size }))),
    timeTicks: decades.map((ms) => ({ y: y(ms), time: measuredTime(ms) })),
    limit: { y: y(allowedMs), time: measuredTime(allowedMs) },
    program: { line: lineThrough(program), spots: program },
    reference: { line: lineThrough(reference), spots: reference },
    anyStopped: points.some(({ stopped }) => stopped),
    rows: points.map(({ size, programMs, stopped, referenceMs }) => ({
      size,
      stopped,
      program: measuredTime(programMs),
      reference: measuredTime(Math.max(0.1, Number(referenceMs.toFixed(1)))),
    })),
  };
}

// What a program's times at rising sizes say of its growth.
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../durations.js";
import { type Localized, type Message, type MessageValues, message } from "../message.js";
import type { ModuleInfo } from "../problems/problem.js";
import type { GrowthPoint } from "./help.js";

export type Timing = Omit<GrowthPoint, "referenceMs">;

interface GrowthLimits {
  readonly size: ModuleInfo["size"];
  readonly allowedMs: number;
  /** The inputs are long enough for reading them to matter. */
  readonly longInput: boolean;
  /** The timing ended before it had tried all that it meant to. */
  readonly cutShort?: boolean;
}

const NOISE_MS = 12;
/** Growth is an exponent here: with 2, doubling the size makes a program 4× slower. */
const EXPONENT = { least: 0.7, linear: 1.25, explosive: 6.5 };
/** How far successive exponents may differ: by this much, or by this share of their mean. */
const AGREEMENT = { gap: 0.5, share: 0.25 };
/** A trend must span this ratio of sizes or of times, and reach this share of the allowance and this many start-ups. */
const TREND = { sizes: 3.5, times: 10, reach: 0.1, startUps: 3 };
/** Tuning can win back up to this factor; beyond it the method must change. */
const TUNABLE = 5;
const UNITS = [
  ["growth.time.hours", HOUR_MS],
  ["growth.time.minutes", MINUTE_MS],
  ["growth.time.seconds", 1000],
] as const;

function startUpMs(points: readonly Timing[]): number {
  return Math.min(...points.map(({ programMs }) => programMs));
}

/** The points that are well above noise, less the cost of starting. */
export function tellingPoints(points: readonly Timing[]): Timing[] {
  const startUp = startUpMs(points);
  return points
    .map((point) => ({ ...point, programMs: point.programMs - startUp }))
    .filter(({ programMs, stopped }) => !stopped && programMs >= Math.max(NOISE_MS, startUp / 2));
}

/** Each item with the next. */
export function stepsOf<Item>(items: readonly Item[]): (readonly [from: Item, to: Item])[] {
  return items.flatMap((from, index) => items.slice(index + 1, index + 2).map((to) => [from, to] as const));
}

function exponentBetween(from: Timing, to: Timing): number {
  return Math.log(to.programMs / from.programMs) / Math.log(to.size / from.size);
}

function duration(ms: number, digits: number): Message {
  const [key, unit] = UNITS.find(([, length]) => ms >= length) ?? ["growth.time.milliseconds", 1];
  return message(key, { count: Number((ms / unit).toPrecision(digits)) });
}

/** A time that was measured. */
export function measuredTime(ms: number): Message {
  return duration(ms, 2);
}

/** One digit is all that an extrapolation knows, but it must not round a slow program down to its limit. */
function estimatedTime(ms: number, allowedMs: number): Message {
  if (ms > DAY_MS) return message("growth.time.overADay");
  return message("growth.time.about", { time: duration(ms, ms < 2 * allowedMs ? 2 : 1) });
}

/** An author's name for the size, fit for the middle of a sentence: “Largest amount” gives “the largest amount”. */
export function inSentence(meaning: string | Localized): string | Localized {
  const phrase = (label: string): string =>
    label.replace(/^(?:The |([A-Z])(?=[a-z]+ ))/, (_, initial = "") => `the ${initial.toLowerCase()}`);
  if (typeof meaning === "string") return phrase(meaning);
  return meaning.en ? { ...meaning, en: phrase(meaning.en) } : meaning;
}

/** The exponent of these points, if each step between them has about the same. */
function agreedExponent(run: readonly Timing[]): number | undefined {
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last || run.length < 3) return undefined;
  const steps = stepsOf(run).map(([from, to]) => exponentBetween(from, to));
  const exponent = exponentBetween(first, last);
  const agree =
    Math.max(...steps) - Math.min(...steps) <= Math.max(AGREEMENT.gap, AGREEMENT.share * exponent);
  const wide = last.size >= TREND.sizes * first.size || last.programMs >= TREND.times * first.programMs;
  const rises = wide && exponent >= EXPONENT.least;
  return agree && rises && exponent < EXPONENT.explosive ? exponent : undefined;
}

/** Thins points from the top, because sizes that lie close together magnify noise. */
function spacedBy(ratio: number, points: readonly Timing[]): Timing[] {
  const spaced: Timing[] = [];
  for (const point of points.toReversed()) {
    if (!spaced[0] || spaced[0].size >= ratio * point.size) spaced.unshift(point);
  }
  return spaced;
}

/** The steady growth that the largest sizes show, with the time that it gives for the problem's largest. */
export function steadyTrend(
  points: readonly Timing[],
  { size, allowedMs }: Pick<GrowthLimits, "size" | "allowedMs">,
): { exponent: number; atLargestMs: number } | undefined {
  const telling = tellingPoints(points);
  const last = telling.at(-1);
  if (!last || last.programMs < Math.max(TREND.reach * allowedMs, TREND.startUps * startUpMs(points)))
    return undefined;
  if (last.size !== points.findLast(({ stopped }) => !stopped)?.size) return undefined;
  const exponent = [spacedBy(1.9, telling), spacedBy(1.15, telling)]
    .flatMap((spaced) => [agreedExponent(spaced.slice(-4)), agreedExponent(spaced.slice(-3))])
    .find((agreed) => agreed !== undefined);
  if (exponent === undefined) return undefined;
  const predicted = (at: number): number => startUpMs(points) + last.programMs * (at / last.size) ** exponent;
  const stops = points.filter(({ stopped }) => stopped);
  if (stops.some((stop) => stop.programMs > 1.5 * predicted(stop.size))) return undefined;
  return { exponent, atLargestMs: Math.max(predicted(size.max), ...stops.map((stop) => stop.programMs)) };
}

/** Measuring is not exact enough to tell 3.6× from 4×. */
function factorOf(exponent: number): number {
  const whole = Math.round(exponent);
  return Math.abs(exponent - whole) <= 0.25 || exponent > 3 ? 2 ** whole : Math.round(2 ** exponent);
}

/** Whether the time up to `slow` rises more steeply, from some smaller size, than any usual polynomial. */
function isExplosive(points: readonly Timing[], slow: Timing): boolean {
  const startUp = startUpMs(points);
  const net = (point: Timing): Timing => ({ ...point, programMs: Math.max(point.programMs - startUp, 2) });
  return points.some(
    (point) =>
      point.size < slow.size &&
      slow.programMs > 10 * point.programMs &&
      exponentBetween(net(point), net(slow)) >= EXPONENT.explosive,
  );
}

/** The growth in words. `points` are by rising size. Every finding names the size in its value `size`. */
export function findingOf(points: readonly Timing[], setting: GrowthLimits): Message {
  const { size, allowedMs, longInput, cutShort } = setting;
  const found = (key: string, values?: MessageValues): Message =>
    message(key, { size: inSentence(size.meaning), max: size.max, ...values });
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return found("growth.finding.unclear");
  if (first.stopped) return found("growth.finding.neverEnds", { at: first.size });
  if (startUpMs(points) > allowedMs / 2) {
    return found("growth.finding.slowStart", { at: first.size, time: measuredTime(first.programMs) });
  }

  const over = points.find(({ stopped, programMs }) => stopped || programMs > allowedMs);
  const longestMs = Math.max(...points.map(({ programMs }) => programMs));
  if (!over && !cutShort && last.size === size.max) {
    const key = longestMs > allowedMs / 2 ? "growth.finding.close" : "growth.finding.fast";
    return found(key, { time: measuredTime(longestMs) });
  }

  const trend = steadyTrend(points, setting);
  if (trend && trend.atLargestMs > allowedMs) {
    const time = estimatedTime(trend.atLargestMs, allowedMs);
    if (trend.exponent > EXPONENT.linear || trend.atLargestMs > TUNABLE * allowedMs) {
      return found("growth.finding.steady", { factor: factorOf(trend.exponent), time });
    }
    return found(longInput ? "growth.finding.slowReading" : "growth.finding.slowSteps", { time });
  }

  if (cutShort) return found("growth.finding.cutShort");
  if (over && isExplosive(points, over)) {
    const startUp = startUpMs(points);
    const quick = points.findLast(
      (point) => point.size < over.size && point.programMs < startUp + allowedMs / 10,
    );
    const values = { from: (quick ?? first).size, at: over.size, time: measuredTime(over.programMs) };
    // With no rise on the way, one input may just have sent it round an endless loop.
    const rising = tellingPoints(points).length >= 2;
    return found(rising ? "growth.finding.explodes" : "growth.finding.sudden", values);
  }
  return over ? found("growth.finding.unevenlyOver", { at: over.size }) : found("growth.finding.unclear");
}

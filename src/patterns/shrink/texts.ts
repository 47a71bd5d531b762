import { bulkOf } from "../../kit/bulk.js";
import { inTurns, type Span, spans } from "../../kit/shrink.js";
import { narrow } from "../numbers.js";
import { batchOf, firstOf, isSimpler, type SmallerInputs, type Step } from "./batch.js";
import { loweringsOf, lowerNumbers } from "./lower.js";

const MOST_SPANS = 140;
/** Only so many lines and tokens from the start are shrunk singly. */
const MOST_SINGLES = 200;
const MOST_COUNTS = 3;
const INTEGER = /^(0|-?[1-9]\d{0,18})$/;

/** The tokens of each line. */
type Lines = readonly (readonly string[])[];
type Spot = readonly [line: number, token: number];

function without<One>(all: readonly One[], [from, to]: Span): One[] {
  return all.slice(0, from).concat(all.slice(to));
}

function withToken(lines: Lines, [y, x]: Spot, token: string): Lines {
  return lines.with(y, lines[y]!.with(x, token));
}

function* spotsIn(lines: Lines): Iterable<Spot> {
  for (const [y, line] of lines.entries()) for (const x of line.keys()) yield [y, x];
}

/** Numbers on short lines, or at the start of a line, up to a line: any of them may be a count. The nearest come first. */
function countsUpTo(lines: Lines, last: number, fits: (count: number, line: number) => boolean): Spot[] {
  const found: Spot[] = [];
  const candidates = [
    ...Array.from({ length: Math.min(last + 1, MOST_SINGLES) }, (_, back) => last - back),
    0,
  ];
  for (const y of last < 0 ? [] : new Set(candidates))
    for (const [x, token] of lines[y]!.slice(0, lines[y]!.length <= 4 ? 4 : 1).entries())
      if (/^\d+$/.test(token) && fits(Number(token), y)) found.push([y, x]);
  return found.slice(0, MOST_COUNTS);
}

/** The cut with each count lowered to match, and then as it is. */
function* counted(counts: readonly Spot[], by: number, cut: () => Lines): Iterable<Step<Lines>> {
  for (const spot of counts)
    yield (): Lines | undefined => {
      const lines = cut();
      const token = lines[spot[0]]?.[spot[1]];
      return token === undefined ? undefined : withToken(lines, spot, String(Number(token) - by));
    };
  yield cut;
}

function* lineCuts(lines: Lines): Iterable<Step<Lines>> {
  for (const [start, end] of firstOf(spans(lines.length - 1), MOST_SPANS)) {
    const [from, to] = [start + 1, end + 1];
    // A count covers the cut, and no more lines than there are. One that covers all the rest is the likeliest.
    const covers = (count: number, y: number): boolean =>
      count >= to - 1 - y && count <= lines.length - y && y < from;
    const isHeader = (y: number): boolean => y === 0 || lines[y]!.length !== lines[y + 1]!.length;
    const counts = countsUpTo(
      lines,
      from - 1,
      (count, y) =>
        isHeader(y) && (covers(count, y) || (y === 0 && count >= to - from && count < lines.length)),
    );
    yield* counted(counts, to - from, () => without(lines, [from, to]));
    const cases = Number(lines[0]![0]);
    if (lines[0]!.length === 1 && cases > 1 && to - from > 1)
      for (const left of new Set([1, cases - 1]))
        yield (): Lines => withToken(without(lines, [from, to]), [0, 0], String(left));
  }
  if (lines.length > 1) yield (): Lines => lines.slice(1);
}

/** The same tokens go from every line that is as long, and then from this line alone. */
function* tokenCuts(lines: Lines): Iterable<Step<Lines>> {
  for (const [y, line] of firstOf(lines.entries(), MOST_SINGLES)) {
    const hasOwnCount = Number(line[0]) === line.length - 1;
    const skipped = hasOwnCount ? 1 : 0;
    const counts: Spot[] = hasOwnCount
      ? [[y, 0]]
      : countsUpTo(lines, y - 1, (count) => count === line.length);
    const isLike = (other: readonly string[]): boolean => other.length === line.length;
    const isFirstOfSeveral = !hasOwnCount && isLike(lines[y + 1] ?? []) && !isLike(lines[y - 1] ?? []);
    const isRow = isLike(lines[y + 1] ?? []) || isLike(lines[y - 1] ?? []);
    if (isRow && !isFirstOfSeveral && !hasOwnCount && line.length <= 4) continue;
    for (const [from, to] of firstOf(spans(line.length - skipped, 1), MOST_SPANS)) {
      const span: Span = [from + skipped, to + skipped];
      if (isFirstOfSeveral)
        yield* counted(counts, to - from, () =>
          lines.map((other, at) => (at >= y && isLike(other) ? without(other, span) : other)),
        );
      yield* counted(isRow && !hasOwnCount ? [] : counts, to - from, () =>
        lines.with(y, without(line, span)),
      );
    }
  }
}

/** The same characters go from every word that is as long, as in a grid, and then from this word alone. */
function* characterCuts(lines: Lines): Iterable<Step<Lines>> {
  const lengths = new Set<number>();
  for (const [y, x] of firstOf(spotsIn(lines), MOST_SINGLES)) {
    const letters = [...lines[y]![x]!];
    const counts = countsUpTo(lines, y - 1, (count) => count === letters.length);
    if (INTEGER.test(lines[y]![x]!) && (counts.length === 0 || lines[y]!.length > 1)) continue;
    const isFirst = lengths.size < lengths.add(letters.length).size;
    for (const span of firstOf(spans(letters.length, 1), MOST_SPANS)) {
      const cut = (token: string): string =>
        [...token].length === letters.length ? without([...token], span).join("") : token;
      if (isFirst)
        yield* counted(counts, span[1] - span[0], () =>
          lines.map((line, at) => (at >= y ? line.map(cut) : line)),
        );
      if (counts.length === 0) yield (): Lines => withToken(lines, [y, x], cut(lines[y]![x]!));
    }
  }
}

function* simplerTokens(lines: Lines): Iterable<Step<Lines>> {
  const first = lines.length > 1 ? 1 : 0;
  const numberOf = (token: string): number | bigint => narrow(BigInt(token));
  const numbers = (): (number | bigint)[] =>
    lines
      .slice(first)
      .flat()
      .filter((token) => INTEGER.test(token))
      .map(numberOf);
  for (const make of loweringsOf(numbers, 0))
    yield (): Lines => {
      const lowering = make();
      return lines.map((line, y) =>
        line.map((token) => (y >= first && INTEGER.test(token) ? String(lowering(numberOf(token))) : token)),
      );
    };
  for (const spot of firstOf(spotsIn(lines), MOST_SINGLES)) {
    const token = lines[spot[0]]![spot[1]]!;
    const simpler = INTEGER.test(token)
      ? lowerNumbers(numberOf(token), 0).map(String)
      : [
          token.replace(/[a-z]/g, "a").replace(/[A-Z]/g, "A"),
          token.replace(/[b-z]/, "a"),
          token.replace(/[1-9]/, "0"),
        ];
    for (const other of simpler) yield (): Lines => withToken(lines, spot, other);
  }
}

function* stepsOf(text: string): Iterable<Step<string>> {
  // Splitting at single spaces keeps those that may matter in a line of text.
  const lines = text
    .replace(/\r?\n$/, "")
    .split(/\r?\n/)
    .map((line) => line.split(" "));
  for (const steps of [
    inTurns(lineCuts(lines), tokenCuts(lines), characterCuts(lines)),
    simplerTokens(lines),
  ])
    for (const step of steps)
      yield (): string | undefined =>
        step()
          ?.map((line) => `${line.join(" ")}\n`)
          .join("");
}

/**
 * Simpler texts, the boldest first, for an input that no pattern describes. Lines, tokens and
 * characters go, and a number that seems to count them follows. Only a validator can tell which are legal.
 */
export function* smallerTexts(text: string): Iterable<string> {
  const bulk = bulkOf(text);
  const seen = new Set<string>();
  for (const step of stepsOf(text)) {
    const smaller = step();
    if (smaller !== undefined && seen.size < seen.add(smaller).size && isSimpler(bulkOf(smaller), bulk))
      yield smaller;
  }
}

/** At most `count` of them, from step `from` on. */
export function smallerTextsFrom(text: string, from: number, count: number): SmallerInputs {
  return batchOf(text, stepsOf(text), from, count);
}

import type { Comparison } from "../problem.js";
import { isSpace, lowerCase, numberIn, skipSpace, tokenEnd, tokenStart } from "./tokens.js";

/** One side of a mismatch. The span is empty where the text has no token left. */
export interface Span {
  readonly text: Buffer;
  readonly start: number;
  readonly end: number;
  /** The first byte that differs, from `start` to `end`. */
  readonly differsAt: number;
}

export interface Mismatch {
  readonly expected: Span;
  readonly actual: Span;
}

export function hasTolerance(comparison: Comparison): boolean {
  return comparison.absoluteTolerance !== undefined || comparison.relativeTolerance !== undefined;
}

function tokenAround(text: Buffer, differsAt: number, agreed: number): Span {
  return { text, start: differsAt - agreed, end: tokenEnd(text, differsAt), differsAt };
}

function closeEnough({ expected, actual }: Mismatch, comparison: Comparison): boolean {
  const wanted = numberIn(expected.text.toString("latin1", expected.start, expected.end));
  if (wanted === undefined) return false;
  const given = numberIn(actual.text.toString("latin1", actual.start, actual.end));
  if (given === undefined) return false;
  const { absoluteTolerance = 0, relativeTolerance = 0 } = comparison;
  return Math.abs(given - wanted) <= Math.max(absoluteTolerance, relativeTolerance * Math.abs(wanted));
}

/**
 * Walks both texts in step and looks for token boundaries only where their bytes part,
 * so that a right output costs one comparison per byte.
 */
export function firstWrongToken(
  answer: Buffer,
  output: Buffer,
  comparison: Comparison,
): Mismatch | undefined {
  const answerEnd = answer.length;
  const outputEnd = output.length;
  const foldsCase = !comparison.caseSensitive;
  const tolerant = hasTolerance(comparison);
  let a = 0;
  let o = 0;
  for (;;) {
    while (a < answerEnd && o < outputEnd && answer[a] === output[o]) {
      a++;
      o++;
    }
    // The end of a text ends a token as a space does.
    const wanted = a < answerEnd ? answer[a]! : 0x20;
    const given = o < outputEnd ? output[o]! : 0x20;
    const betweenTokens = a === 0 || isSpace(answer[a - 1]!);

    if (isSpace(wanted) ? betweenTokens || isSpace(given) : betweenTokens && isSpace(given)) {
      a = skipSpace(answer, a);
      o = skipSpace(output, o);
      if (a === answerEnd && o === outputEnd) return undefined;
      if (a === answerEnd || o === outputEnd) {
        return { expected: tokenAround(answer, a, 0), actual: tokenAround(output, o, 0) };
      }
    } else if (foldsCase && lowerCase(wanted) === lowerCase(given)) {
      a++;
      o++;
    } else {
      const agreed = a - tokenStart(answer, a);
      const mismatch = { expected: tokenAround(answer, a, agreed), actual: tokenAround(output, o, agreed) };
      if (!tolerant || !closeEnough(mismatch, comparison)) return mismatch;
      a = mismatch.expected.end;
      o = mismatch.actual.end;
    }
  }
}

/** The first run of whitespace that differs, between texts whose tokens all agree. */
export function firstWrongSpace(answer: Buffer, output: Buffer): Mismatch | undefined {
  let a = 0;
  let o = 0;
  while (a < answer.length || o < output.length) {
    const aEnd = skipSpace(answer, a);
    const oEnd = skipSpace(output, o);
    let agreed = 0;
    while (a + agreed < aEnd && answer[a + agreed] === output[o + agreed]) agreed++;
    if (a + agreed < aEnd || o + agreed < oEnd) {
      return {
        expected: { text: answer, start: a, end: aEnd, differsAt: a + agreed },
        actual: { text: output, start: o, end: oEnd, differsAt: o + agreed },
      };
    }
    a = tokenEnd(answer, aEnd);
    o = tokenEnd(output, oEnd);
  }
  return undefined;
}

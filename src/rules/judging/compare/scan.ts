import type { Comparison } from "../../problems/problem.js";
import { isExactlyWithin } from "./decimals.js";
import { isSpace, lowerCase, numberBetween, skipSpace, tokenEnd, tokenStart } from "./tokens.js";

/** One side of a mismatch. The span is empty where the text has no token left. */
export interface TextSpan {
  readonly text: Buffer;
  readonly start: number;
  readonly end: number;
  /** The first byte that differs, from `start` to `end`. */
  readonly differsAt: number;
}

export interface Mismatch {
  readonly expected: TextSpan;
  readonly actual: TextSpan;
}

export function hasTolerance(comparison: Comparison): boolean {
  return comparison.absoluteTolerance !== undefined || comparison.relativeTolerance !== undefined;
}

function span(text: Buffer, differsAt: number, agreed = 0, end = tokenEnd(text, differsAt)): TextSpan {
  return { text, start: differsAt - agreed, end, differsAt };
}

/** False when either is NaN. */
export function closeEnough(wanted: number, given: number, comparison: Comparison): boolean {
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
        return { expected: span(answer, a), actual: span(output, o) };
      }
    } else if (foldsCase && lowerCase(wanted) === lowerCase(given)) {
      a++;
      o++;
    } else {
      const agreed = a - tokenStart(answer, a);
      const aEnd = tokenEnd(answer, a);
      const oEnd = tokenEnd(output, o);
      const close =
        tolerant &&
        (closeEnough(
          numberBetween(answer, a - agreed, aEnd),
          numberBetween(output, o - agreed, oEnd),
          comparison,
        ) ||
          isExactlyWithin(answer.subarray(a - agreed, aEnd), output.subarray(o - agreed, oEnd), comparison));
      if (!close) return { expected: span(answer, a, agreed, aEnd), actual: span(output, o, agreed, oEnd) };
      a = aEnd;
      o = oEnd;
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

import type { Comparison } from "../../problems/problem.js";
import type { Mismatch, TextSpan } from "./scan.js";
import { isSpace, LINE_FEED, skipSpace, skipSpaceBackwards, tokenEnd } from "./tokens.js";

const CARRIAGE_RETURN = 0x0d;

type Lines = Exclude<NonNullable<Comparison["lines"]>, "strict" | "filled" | "indented">;

export interface LayoutFault extends Mismatch {
  readonly kind:
    | "missingBreak"
    | "extraBreak"
    | "missingBlank"
    | "extraBlank"
    | "spaces"
    | "spacesAtEnd"
    | "indent";
}

/** Where the spaces from `from` on meet a line feed or a token. */
function stopOf(text: Buffer, from: number): number {
  let at = from;
  while (at < text.length && text[at] !== LINE_FEED && isSpace(text[at]!)) at++;
  return at;
}

/** Leaves out the CR of a CRLF. */
function spacesEnd(text: Buffer, start: number, stop: number): number {
  return stop > start && text[stop] === LINE_FEED && text[stop - 1] === CARRIAGE_RETURN ? stop - 1 : stop;
}

/** The line feed or token at `start`. */
export function nextThing(text: Buffer, start: number): TextSpan {
  return { text, start, end: Math.max(start + 1, tokenEnd(text, start)), differsAt: start };
}

export function wrongBreak(expected: TextSpan, actual: TextSpan, startsLine: boolean): LayoutFault {
  const missing = expected.text[expected.start] === LINE_FEED;
  if (startsLine) return { kind: missing ? "missingBlank" : "extraBlank", expected, actual };
  return { kind: missing ? "missingBreak" : "extraBreak", expected, actual };
}

/** Where there are no spaces, what stands there instead is shown. */
function spaces(text: Buffer, start: number, end: number, agreed: number): TextSpan {
  return start === end && end < text.length
    ? nextThing(text, start)
    : { text, start, end, differsAt: start + agreed };
}

/** Compares the whitespace that starts at `from` in the answer with that at `outputFrom`, a line at a time. */
function faultInGap(
  answer: Buffer,
  from: number,
  output: Buffer,
  outputFrom: number,
  lines: Lines,
): LayoutFault | undefined {
  const isLast = skipSpace(answer, from) === answer.length;
  if (isLast && from === 0) return undefined;
  for (let a = from, o = outputFrom; ; ) {
    const aStop = stopOf(answer, a);
    const oStop = stopOf(output, o);
    const breaks = answer[aStop] === LINE_FEED;
    if (!isLast && breaks !== (output[oStop] === LINE_FEED))
      return wrongBreak(nextThing(answer, aStop), nextThing(output, oStop), a > from || a === 0);

    const endsLine = isLast || breaks;
    if (lines === "exact" || (lines === "trimmed" && !endsLine)) {
      const aEnd = spacesEnd(answer, a, aStop);
      const oEnd = spacesEnd(output, o, oStop);
      let agreed = 0;
      while (a + agreed < aEnd && o + agreed < oEnd && answer[a + agreed] === output[o + agreed]) agreed++;
      if (a + agreed < aEnd || o + agreed < oEnd) {
        const kind = endsLine ? "spacesAtEnd" : "spaces";
        return { kind, expected: spaces(answer, a, aEnd, agreed), actual: spaces(output, o, oEnd, agreed) };
      }
    }
    if (isLast || !breaks) return undefined;
    a = aStop + 1;
    o = oStop + 1;
  }
}

/** The first wrong line break or spacing, between texts whose tokens all agree. Equal bytes cost one comparison each. */
export function firstLayoutFault(answer: Buffer, output: Buffer, lines: Lines): LayoutFault | undefined {
  const answerEnd = answer.length;
  const outputEnd = output.length;
  let a = 0;
  let o = 0;
  for (;;) {
    while (a < answerEnd && o < outputEnd && answer[a] === output[o]) {
      a++;
      o++;
    }
    if (a === answerEnd && o === outputEnd) return undefined;
    const gapStart = skipSpaceBackwards(answer, a);
    const tokensEnded = tokenEnd(answer, a) === a && tokenEnd(output, o) === o;
    // Otherwise they part within tokens that agree all the same, by letter case or a tolerance.
    if (a === 0 || gapStart < a || tokensEnded) {
      const fault = faultInGap(answer, gapStart, output, o - (a - gapStart), lines);
      if (fault) return fault;
      a = skipSpace(answer, a);
      o = skipSpace(output, o);
    }
    a = tokenEnd(answer, a);
    o = tokenEnd(output, o);
  }
}

/** The whitespace after the last token, if it differs by more than CRLF or the last newline. */
export function wrongEnding(answer: Buffer, output: Buffer): Mismatch | undefined {
  const ending = (text: Buffer): TextSpan => {
    const start = skipSpaceBackwards(text, text.length);
    return { text, start, end: text.length, differsAt: start };
  };
  const plain = ({ text, start }: TextSpan): string =>
    text.toString("latin1", start).replaceAll("\r\n", "\n").replace(/\n$/, "");
  const [expected, actual] = [ending(answer), ending(output)];
  return plain(expected) === plain(actual) ? undefined : { expected, actual };
}

/** Settles in one pass the usual right output, which at most ends its lines in its own way. False settles nothing. */
export function differsOnlyAtLineEnds(answer: Buffer, output: Buffer, lines: Comparison["lines"]): boolean {
  const answerEnd = answer.length;
  const outputEnd = output.length;
  const exact = lines === "exact";
  for (let a = 0, o = 0; ; a++, o++) {
    while (a < answerEnd && o < outputEnd && answer[a] === output[o]) {
      a++;
      o++;
    }
    if (a === answerEnd) return o === outputEnd;
    if (answer[a] !== LINE_FEED) return false;
    const stop = stopOf(output, o);
    if (exact && (spacesEnd(output, o, stop) > o || answer[a - 1] === CARRIAGE_RETURN)) return false;
    if (stop === outputEnd) return a + 1 === answerEnd;
    if (output[stop] !== LINE_FEED) return false;
    o = stop;
  }
}

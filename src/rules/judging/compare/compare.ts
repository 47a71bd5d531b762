import { type Message, message } from "../../message.js";
import type { Comparison } from "../../problems/problem.js";
import type { Difference, Excerpt } from "../verdict.js";
import { excerptOf } from "./excerpt.js";
import { firstWrongFilledLine } from "./filled-lines.js";
import { characterHint, wrongNumberHint, wrongTokenHint } from "./hints.js";
import { differsOnlyAtLineEnds, firstLayoutFault, wrongEnding } from "./layout.js";
import { firstWrongNumber, hasNumber } from "./numbers.js";
import { firstWrongSpace, firstWrongToken, type Mismatch, type TextSpan } from "./scan.js";
import { LINE_FEED, lineOf, skipSpaceBackwards } from "./tokens.js";

const NOTHING: Excerpt = { before: "", token: "", after: "" };

/**
 * Judges an output as the ICPC default validator does, and then by `lines`. Returns nothing when it is right.
 * A wrong token anywhere is reported before a fault of layout.
 */
export function compare(
  answer: Uint8Array,
  output: Uint8Array,
  comparison: Comparison,
): Difference | undefined {
  const expected = Buffer.from(answer.buffer, answer.byteOffset, answer.length);
  const actual = Buffer.from(output.buffer, output.byteOffset, output.length);
  if (expected.equals(actual)) return undefined;
  if (comparison.numbersOnly && hasNumber(expected)) return numberDifference(expected, actual, comparison);
  const { lines, spaceSensitive } = comparison;
  if (lines && lines !== "strict" && !spaceSensitive && differsOnlyAtLineEnds(expected, actual, lines))
    return undefined;

  const mismatch = firstWrongToken(expected, actual, comparison);
  if (!mismatch) return layoutDifference(expected, actual, comparison);
  if (mismatch.actual.start === actual.length) return missingToken(mismatch);
  if (mismatch.expected.start === expected.length) return extraToken(mismatch);
  return differenceAt(mismatch, "compare.wrong", wrongTokenHint(mismatch, comparison));
}

function numberDifference(answer: Buffer, output: Buffer, comparison: Comparison): Difference | undefined {
  const mismatch = firstWrongNumber(answer, output, comparison);
  if (!mismatch) return undefined;
  if (mismatch.actual.start === output.length) return missingToken(mismatch);
  const surplus = mismatch.surplus ? message("compare.hint.surplusNumber") : undefined;
  if (mismatch.expected.start === answer.length) return { ...extraToken(mismatch), hint: surplus };
  return differenceAt(mismatch, "compare.wrong", surplus ?? wrongNumberHint(mismatch, comparison));
}

function layoutDifference(
  answer: Buffer,
  output: Buffer,
  { spaceSensitive, lines }: Comparison,
): Difference | undefined {
  if (spaceSensitive) {
    const spacing = firstWrongSpace(answer, output);
    return spacing && wrongSpace(spacing);
  }
  const fault =
    lines === "filled" || lines === "indented"
      ? firstWrongFilledLine(answer, output, lines === "indented")
      : lines && firstLayoutFault(answer, output, lines === "strict" ? "exact" : lines);
  if (fault)
    return differenceAt(fault, `compare.layout.${fault.kind}`, message(`compare.hint.${fault.kind}`));
  const ending = lines === "strict" ? wrongEnding(answer, output) : undefined;
  return ending && wrongSpace(ending);
}

function differenceAt(mismatch: Mismatch, key: string, hint: Message | undefined): Difference {
  const line = lineOf(mismatch.actual.text, mismatch.actual.start);
  const expected = excerptOf(mismatch.expected);
  const actual = excerptOf(mismatch.actual);
  const summary = message(key, { line, expected: expected.token, actual: actual.token });

  return { line, expected, actual, summary, ...(hint && { hint }) };
}

function extraToken(mismatch: Mismatch): Difference {
  const line = lineOf(mismatch.actual.text, mismatch.actual.start);
  const actual = excerptOf(mismatch.actual);
  return {
    line,
    expected: startsLine(mismatch.actual) ? NOTHING : endOf(mismatch.expected.text),
    actual,
    summary: message("compare.extra", { line, actual: actual.token }),
    hint: characterHint(mismatch) ?? message("compare.hint.extra"),
  };
}

function missingToken(mismatch: Mismatch): Difference {
  const output = mismatch.actual.text;
  const expected = excerptOf(mismatch.expected);
  const end = skipSpaceBackwards(output, output.length);
  if (end === 0) {
    const summary = message("compare.empty", { expected: expected.token });
    return { line: 1, expected, actual: NOTHING, summary, hint: message("compare.hint.empty") };
  }
  const onNextLine = startsLine(mismatch.expected);
  const line = lineOf(output, end) + (onNextLine ? 1 : 0);
  return {
    line,
    expected,
    actual: onNextLine ? NOTHING : endOf(output),
    summary: message("compare.missing", { line, expected: expected.token }),
    hint: message("compare.hint.stopsEarly"),
  };
}

function wrongSpace({ expected, actual }: Mismatch): Difference {
  const line = lineOf(actual.text, actual.differsAt);
  return {
    line,
    expected: excerptOf(expected),
    actual: excerptOf(actual),
    summary: message("compare.spacing", { line }),
    hint: message("compare.hint.spacing"),
  };
}

function startsLine({ text, start }: TextSpan): boolean {
  return text.subarray(skipSpaceBackwards(text, start), start).includes(LINE_FEED);
}

/** The last line of a text, up to where one more token would go. */
function endOf(text: Buffer): Excerpt {
  const end = skipSpaceBackwards(text, text.length);
  return { ...NOTHING, before: excerptOf({ text, start: end, end, differsAt: end }).before };
}

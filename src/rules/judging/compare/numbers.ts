// A comparison that looks only at the numbers of a text.
import type { Comparison } from "../../problems/problem.js";
import { isExactlyWithin } from "./decimals.js";
import { closeEnough, hasTolerance, type Mismatch, type TextSpan } from "./scan.js";

/** Texts are read byte by byte, so this is U+2212. */
const MINUS = "(?:-|\xe2\x88\x92)";
/** The digits of a name, such as x1, are no number. The x of 3x4 starts no name. */
const NAME = "(?<![0-9])[A-Za-z_][A-Za-z_0-9]*";
/** After a word, a number or a bracket it is a hyphen or a subtraction, and after its like a rule. */
const SIGN = `(?<![A-Za-z0-9)\\]-])${MINUS}\\$?`;
/** A full stop that ends a sentence or an abbreviation is no decimal point. */
const DIGITS = "(?:[0-9]+(?:\\.[0-9]+)?|(?<![A-Za-z0-9.])\\.[0-9]+)(?:[eE][-+]?[0-9]+)?";
const PIECE = new RegExp(`${NAME}|(${SIGN})?(${DIGITS})`, "g");

interface Numeral extends TextSpan {
  readonly value: string;
}

function* numeralsIn(text: Buffer): Generator<Numeral, undefined> {
  for (const { 0: whole, 1: sign, 2: digits, index: start } of text.toString("latin1").matchAll(PIECE)) {
    if (digits)
      yield { text, start, end: start + whole.length, differsAt: start, value: sign ? `-${digits}` : digits };
  }
}

export function hasNumber(text: Buffer): boolean {
  return !numeralsIn(text).next().done;
}

function areEqual(wanted: string, given: string, comparison: Comparison): boolean {
  return (
    wanted === given ||
    (hasTolerance(comparison) &&
      Number.isFinite(Number(wanted)) &&
      closeEnough(Number(wanted), Number(given), comparison)) ||
    isExactlyWithin(Buffer.from(wanted), Buffer.from(given), comparison)
  );
}

function endOf(text: Buffer): TextSpan {
  return { text, start: text.length, end: text.length, differsAt: text.length };
}

/** `surplus` says that the output holds more numbers than the answer. */
export function firstWrongNumber(
  answer: Buffer,
  output: Buffer,
  comparison: Comparison,
): (Mismatch & { readonly surplus: boolean }) | undefined {
  const [wanted, given] = [numeralsIn(answer), numeralsIn(output)];
  for (;;) {
    const [expected, actual] = [wanted.next().value, given.next().value];
    if (!expected && !actual) return undefined;
    if (expected && actual && areEqual(expected.value, actual.value, comparison)) continue;
    for (const _ of wanted) given.next();
    const surplus = !expected || !given.next().done;
    return { expected: expected ?? endOf(answer), actual: actual ?? endOf(output), surplus };
  }
}

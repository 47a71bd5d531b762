import { type Message, message } from "../../message.js";
import { numberIn } from "./tokens.js";

const INTEGER = /^(?:0|-?[1-9]\d*)$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;
/** C and C++ print a double with this many digits by default, and drop trailing zeros. */
const FEWEST_PRINTED_DIGITS = 6;

/** A spelling that two decimals share only if their values are exactly equal. */
function exactValue(decimal: string): string {
  const [mantissa = "", exponent = "0"] = decimal.toLowerCase().split("e");
  const [whole = "", fraction = ""] = mantissa.replace(/^[+-]/, "").split(".");
  const digits = (whole + fraction).replace(/^0+/, "");
  const significant = digits.replace(/0+$/, "");
  if (significant === "") return "0";
  const scale = BigInt(exponent) + BigInt(digits.length - significant.length - fraction.length);
  return `${mantissa.startsWith("-") ? "-" : ""}${significant}e${scale}`;
}

/** Whether some language prints `actual` for the integer `expected` held in a double. */
function isRounded(expected: string, actual: string): boolean {
  const double = Number(expected);
  const printed = [BigInt(double).toString(), String(double)];
  if (/e/i.test(actual)) {
    for (let digits = FEWEST_PRINTED_DIGITS; digits <= 17; digits++) printed.push(double.toPrecision(digits));
  }
  return printed.map(exactValue).includes(exactValue(actual));
}

function wrapsTo(bits: number, expected: bigint, actual: bigint): boolean {
  const signed = BigInt.asIntN(bits, expected);
  return signed !== expected && (actual === signed || actual === BigInt.asUintN(bits, expected));
}

function integerHint(expected: bigint, actual: bigint): Message | undefined {
  if (wrapsTo(64, expected, actual)) return message("compare.hint.overflow64");
  if (wrapsTo(32, expected, actual)) return message("compare.hint.overflow32");
  if (expected - actual === 1n || actual - expected === 1n) return message("compare.hint.offByOne");
  return undefined;
}

/** Why a short token was not taken for the number in the answer. */
export function numberHint(expected: string, actual: string, tolerant: boolean): Message | undefined {
  if (numberIn(expected) === undefined) return undefined;
  if (/^[+-]?(?:nan(?:\(\w*\))?|inf|infinity)$/i.test(actual)) return message("compare.hint.notFinite");
  const plain = GROUPED.test(actual) ? actual.replaceAll(",", "") : actual;
  if (numberIn(plain) === undefined) return undefined;
  if (exactValue(expected) === exactValue(plain)) return message("compare.hint.notation");
  if (tolerant) return plain === actual ? message("compare.hint.tolerance") : undefined;
  if (!INTEGER.test(expected)) return undefined;
  if (isRounded(expected, plain)) return message("compare.hint.rounded");
  return INTEGER.test(actual) ? integerHint(BigInt(expected), BigInt(actual)) : undefined;
}

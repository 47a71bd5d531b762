export const LINE_FEED = 0x0a;

/** Space, tab, LF, VT, FF and CR. */
export function isSpace(byte: number): boolean {
  return byte <= 0x20 && (byte === 0x20 || (byte >= 0x09 && byte <= 0x0d));
}

/** Folds ASCII letters only, as the ICPC default validator does. */
export function lowerCase(byte: number): number {
  return byte >= 0x41 && byte <= 0x5a ? byte + 0x20 : byte;
}

export function skipSpace(text: Buffer, from: number): number {
  let at = from;
  while (at < text.length && isSpace(text[at]!)) at++;
  return at;
}

export function skipSpaceBackwards(text: Buffer, from: number): number {
  let at = from;
  while (at > 0 && isSpace(text[at - 1]!)) at--;
  return at;
}

export function tokenStart(text: Buffer, from: number): number {
  let at = from;
  while (at > 0 && !isSpace(text[at - 1]!)) at--;
  return at;
}

export function tokenEnd(text: Buffer, from: number): number {
  let at = from;
  while (at < text.length && !isSpace(text[at]!)) at++;
  return at;
}

export function lineOf(text: Buffer, position: number): number {
  let line = 1;
  for (let at = 0; at < position; at++) if (text[at] === LINE_FEED) line++;
  return line;
}

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** A finite number in decimal notation; `inf`, `nan` and hexadecimal are mere words. */
export function numberIn(token: string): number | undefined {
  const value = DECIMAL.test(token) ? Number(token) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** Up to this many digits, they and their power of ten are exact doubles, so one division rounds rightly. */
const EXACT_DIGITS = 15;

/** As `numberIn`, but NaN for a word, and without making a string of a short plain decimal. */
export function numberBetween(text: Buffer, start: number, end: number): number {
  const negative = text[start] === 0x2d;
  const first = negative ? start + 1 : start;
  let value = 0;
  let scale = 0;
  let at = first;
  for (; at < end && at < first + EXACT_DIGITS; at++) {
    const digit = text[at]! - 0x30;
    if (digit >= 0 && digit <= 9) {
      value = value * 10 + digit;
      scale *= 10;
    } else if (text[at] === 0x2e && scale === 0 && at > first) scale = 1;
    else break;
  }
  if (at < end || at === first) return numberIn(text.toString("latin1", start, end)) ?? Number.NaN;
  return (negative ? -value : value) / (scale || 1);
}

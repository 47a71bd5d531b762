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

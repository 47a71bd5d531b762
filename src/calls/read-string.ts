import { badCall, type Scanner } from "./scanner.js";

const OPENING = /([rRuU]?)("""|'''|"|')/y;
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|([0-7]{1,3})|([\s\S]))/g;
const SIMPLE: Readonly<Record<string, string>> = {
  n: "\n",
  t: "\t",
  r: "\r",
  a: "\x07",
  b: "\b",
  f: "\f",
  v: "\v",
  "\\": "\\",
  "'": "'",
  '"': '"',
  "\n": "",
};
const LAST_CODE = 0x10ffff;

/** As in Python, a backslash before any other letter stands for itself. */
function unescaped(body: string): string {
  return body.replace(ESCAPE, (whole, byte, unit, point, octal, other?: string) => {
    const code = octal ? Number.parseInt(octal, 8) : Number.parseInt(byte ?? unit ?? point, 16);
    if (code > LAST_CODE || /[xuUN]/.test(other ?? "")) throw badCall("escape", { found: whole });
    return other === undefined ? String.fromCodePoint(code) : (SIMPLE[other] ?? whole);
  });
}

/** Nothing if no string starts here. */
export function readString(scanner: Scanner): string | undefined {
  const [, prefix, quote] = scanner.match(OPENING) ?? [];
  if (!quote) return undefined;
  const { text, at: start } = scanner;
  let end = start;
  while (!text.startsWith(quote, end)) {
    if (end >= text.length || (text[end] === "\n" && quote.length === 1))
      throw badCall("openString", { quote });
    end += text[end] === "\\" ? 2 : 1;
  }
  scanner.at = end + quote.length;
  const body = text.slice(start, end);
  const value = prefix?.toLowerCase() === "r" ? body : unescaped(body);
  const half = /\p{Cs}/u.exec(value)?.[0];
  if (half) throw badCall("escape", { found: `\\u${half.charCodeAt(0).toString(16)}` });
  return value;
}

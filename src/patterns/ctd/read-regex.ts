import { excerpt, Fault } from "./fault.js";

/** A POSIX extended regular expression over bytes. */
export type Regex =
  | { readonly kind: "set"; readonly has: Uint8Array }
  | { readonly kind: "start" | "end" }
  | { readonly kind: "row" | "either"; readonly parts: readonly Regex[] }
  | { readonly kind: "repeat"; readonly of: Regex; readonly min: number; readonly max: number };

const MOST_DEPTH = 100;
const BYTES = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code));
const CLASSES = new Map(
  Object.entries({
    alpha: /[a-z]/i,
    digit: /\d/,
    alnum: /[a-z\d]/i,
    upper: /[A-Z]/,
    lower: /[a-z]/,
    xdigit: /[a-f\d]/i,
    space: /[ \t-\r]/,
    blank: /[ \t]/,
    punct: /[!-/:-@[-`{-~]/,
    graph: /[!-~]/,
    print: /[ -~]/,
    cntrl: /[^ -~\x80-\xff]/,
  }),
);
const SIGNS: Readonly<Record<string, [number, number]>> = {
  "*": [0, Infinity],
  "+": [1, Infinity],
  "?": [0, 1],
};

function setOf(has: (sign: string) => boolean): Regex {
  return { kind: "set", has: Uint8Array.from(BYTES, (sign) => Number(has(sign))) };
}

const SINGLES = new Map(BYTES.map((byte) => [byte, setOf((sign) => sign === byte)]));
const ANY = setOf((sign) => sign !== "\0");

export function readRegex(text: string): Regex {
  let at = 0;
  const bad = (): Fault => new Fault("regex", { regex: excerpt(text), at: Math.min(at + 1, text.length) });

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) at = pattern.lastIndex;
    return found;
  }

  /** Within brackets a backslash is itself, and so is a `]` that comes first. */
  function brackets(): Regex {
    const isNegated = take(/\^/y) !== null;
    const has = new Uint8Array(256);
    do {
      const name = take(/\[:(\w*):\]/y)?.[1];
      if (name === undefined) {
        const [, first, last = first] = take(/(.)(?:-([^\]]))?/sy) ?? [];
        if (!first || !last || last < first) throw bad();
        has.fill(1, first.charCodeAt(0), last.charCodeAt(0) + 1);
      } else {
        const members = CLASSES.get(name);
        if (!members) throw bad();
        for (const [code, sign] of BYTES.entries()) if (members.test(sign)) has[code] = 1;
      }
    } while (!take(/\]/y));
    return { kind: "set", has: isNegated ? has.map((one) => 1 - one) : has };
  }

  function atom(depth: number): Regex {
    if (take(/\[/y)) return brackets();
    if (take(/\./y)) return ANY;
    if (take(/\^/y)) return { kind: "start" };
    if (take(/\$/y)) return { kind: "end" };
    if (take(/\(/y)) {
      const inner = either(depth + 1);
      if (take(/\)/y)) return inner;
      throw bad();
    }
    const sign = take(/\\.|[^*+?{\\]/sy)?.[0].at(-1);
    if (!sign) throw bad();
    return SINGLES.get(sign)!;
  }

  function repeated(depth: number): Regex {
    let regex = atom(depth);
    for (let level = depth; ; level++) {
      const found = take(/[*+?]|\{(\d+)(,(\d*))?\}/y);
      if (!found) return regex;
      const [sign, least, comma, most] = found;
      const [min, max] = SIGNS[sign] ?? [Number(least), Number(comma ? most || Infinity : least)];
      if (min > max || level > MOST_DEPTH) throw bad();
      regex = { kind: "repeat", of: regex, min, max };
    }
  }

  function either(depth: number): Regex {
    if (depth > MOST_DEPTH) throw bad();
    const rows: Regex[] = [];
    do {
      const parts: Regex[] = [];
      while (at < text.length && !"|)".includes(text[at]!)) parts.push(repeated(depth));
      rows.push(parts.length === 1 ? parts[0]! : { kind: "row", parts });
    } while (take(/\|/y));
    return rows.length === 1 ? rows[0]! : { kind: "either", parts: rows };
  }

  const regex = either(0);
  if (at < text.length) throw bad();
  return regex;
}

import { isBlank } from "../../input/scanner.js";

/** What counts as a line: each that holds something, blank ones too, or every single token. */
export type View = "lines" | "blanks" | "tokens";

/** A line's marks have a bit for each of its first tokens that is no number. Later tokens share the last bit. */
export const WORDS = 0xff;
export const MARKED_TOKENS = 7;
/** Some token is not a short integer in its plain spelling. */
export const UNUSUAL = 0x100;
export const AFTER_BLANK = 0x200;
/** In the view of tokens, this one begins a line of the file. */
export const LEADING = 0x400;

const [LINE_FEED, MINUS, POINT, ZERO] = [10, 45, 46, 48];
const SAFE_DIGITS = 15;

function marksOf(bytes: Buffer, start: number, end: number, position: number): number {
  const first = bytes[start] === MINUS ? start + 1 : start;
  let points = 0;
  let isNumber = first < end;
  for (let at = first; at < end && isNumber; at++) {
    const byte = bytes[at]!;
    if (byte === POINT) isNumber = ++points === 1 && at > first && at < end - 1;
    else isNumber = byte >= ZERO && byte <= ZERO + 9;
  }
  if (!isNumber) return UNUSUAL | (1 << Math.min(position, MARKED_TOKENS));
  return points > 0 || end - first > SAFE_DIGITS || (bytes[first] === ZERO && end - start > 1) ? UNUSUAL : 0;
}

function mostLines(bytes: Buffer, view: View): number {
  if (view === "tokens") return (bytes.length >> 1) + 1;
  let lines = 1;
  for (const byte of bytes) if (byte === LINE_FEED) lines++;
  return lines;
}

/** An index of a test's lines. Past the last one lies an empty line. */
export class Sheet {
  readonly widths: Int32Array;
  readonly marks: Uint16Array;
  /** The next line with another width, or with words in other places. */
  readonly runEnds: Int32Array;
  length = 0;
  /** Only blank lines follow from here. */
  filled = 0;
  readonly #starts: Int32Array;
  readonly #ends: Int32Array;

  constructor(
    private readonly bytes: Buffer,
    readonly view: View,
  ) {
    const size = mostLines(bytes, view) + 1;
    this.widths = new Int32Array(size);
    this.marks = new Uint16Array(size);
    this.#starts = new Int32Array(size);
    this.#ends = new Int32Array(size);
    this.#index();
    this.runEnds = new Int32Array(this.length + 1).fill(this.length + 1);
    for (let line = this.length - 1; line >= 0; line--)
      this.runEnds[line] = this.kindOf(line) === this.kindOf(line + 1) ? this.runEnds[line + 1]! : line + 1;
  }

  #index(): void {
    const { bytes, view, widths, marks } = this;
    let [line, breaks] = [0, 1];
    for (let at = bytes.toString("utf8", 0, 3) === "\ufeff" ? 3 : 0; at < bytes.length; ) {
      if (isBlank(bytes[at]!)) {
        if (bytes[at++] !== LINE_FEED) continue;
        breaks++;
        if (widths[line]! > 0 || view === "blanks") line++;
        continue;
      }
      const start = at;
      while (at < bytes.length && !isBlank(bytes[at]!)) at++;
      if (widths[line] === 0) this.#starts[line] = start;
      marks[line]! |=
        marksOf(bytes, start, at, widths[line]!++) |
        (breaks > 0 ? LEADING : 0) |
        (breaks > 1 ? AFTER_BLANK : 0);
      this.#ends[line] = at;
      this.filled = line + 1;
      breaks = 0;
      if (view === "tokens") line++;
    }
    this.length = Math.max(line, this.filled);
  }

  /** Equal for lines that look alike. */
  kindOf(line: number): number {
    return this.widths[line]! * (WORDS + 1) + (this.marks[line]! & WORDS);
  }

  sizeOf(line: number): number {
    return this.#ends[line]! - this.#starts[line]!;
  }

  /** NaN unless that token is a number that could count something. */
  count(line: number, token: number): number {
    const { bytes } = this;
    const end = this.#ends[line]!;
    let at = this.#starts[line]!;
    for (let passed = 0; passed < token && at < end; passed++) {
      while (at < end && !isBlank(bytes[at]!)) at++;
      while (at < end && isBlank(bytes[at]!)) at++;
    }
    const start = at;
    let value = 0;
    for (; at < end && !isBlank(bytes[at]!); at++) {
      const digit = bytes[at]! - ZERO;
      if (digit < 0 || digit > 9 || at - start >= SAFE_DIGITS || (value === 0 && at > start))
        return Number.NaN;
      value = value * 10 + digit;
    }
    return at > start ? value : Number.NaN;
  }

  tokens(line: number, most = Number.POSITIVE_INFINITY): string[] {
    const { bytes } = this;
    const end = this.#ends[line]!;
    const tokens: string[] = [];
    for (let at = this.#starts[line]!; at < end && tokens.length < most; ) {
      const start = at;
      while (at < end && !isBlank(bytes[at]!)) at++;
      tokens.push(bytes.toString("utf8", start, at));
      while (at < end && isBlank(bytes[at]!)) at++;
    }
    return tokens;
  }

  lastToken(line: number): string {
    let at = this.#ends[line]!;
    while (at > this.#starts[line]! && !isBlank(this.bytes[at - 1]!)) at--;
    return this.bytes.toString("utf8", at, this.#ends[line]);
  }

  /** Whether these tokens come next, and then how many lines they take. */
  linesOf(marker: readonly string[], line: number): number {
    if (this.view === "tokens")
      return marker.every((token, step) => this.#is([token], line + step)) ? marker.length : 0;
    return this.#is(marker, line) ? 1 : 0;
  }

  #is(tokens: readonly string[], line: number): boolean {
    if (this.widths[line] !== tokens.length) return false;
    const first = tokens[0]!.charCodeAt(0);
    if (first < 128 && this.bytes[this.#starts[line]!] !== first) return false;
    return this.tokens(line).every((token, position) => token === tokens[position]);
  }
}

import type { Localized, MessageValues } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";

const LINE_FEED = 10;
const SPACE = 32;
const MINUS = 45;
const ZERO = 48;
const LONGEST_QUOTE = 30;

function isBlank(byte: number): boolean {
  return byte === SPACE || (byte >= 9 && byte <= 13);
}

/** Hears of each value that is read, with its bounds and where its text starts. */
export type ValueWatcher = (name: string, value: number, min: number, max: number, start: number) => void;

/**
 * Parses and validates an input in one pass. Each value must be on its own line of the format;
 * extra spaces, empty lines, CRLF and a missing final newline are forgiven.
 */
export class Reader {
  readonly #bytes: Uint8Array;
  readonly #watcher?: ValueWatcher;
  #position = 0;
  #line = 1;
  #lineIsFresh = true;

  constructor(bytes: Uint8Array, watcher?: ValueWatcher) {
    this.#bytes = bytes;
    this.#watcher = watcher;
  }

  /** The next integer on this line. `name` is what the statement calls it. */
  int(name: string, min: number, max: number): number {
    return this.#integer(name, 0, min, max);
  }

  /** The next `count` integers on this line, reported as name[1], name[2]… Each must fit in 32 bits. */
  ints(name: string, count: number, min: number, max: number): Int32Array {
    if (min < -(2 ** 31) || max >= 2 ** 31) throw new RangeError(`${name} does not fit in 32 bits`);
    const values = new Int32Array(count);
    for (let index = 0; index < count; index++) values[index] = this.#integer(name, index + 1, min, max);
    return values;
  }

  /** Nothing else may follow on this line. */
  endLine(): void {
    if (this.#findToken()) this.#refuse("input.extraOnLine", { found: this.#quoteToken() });
    this.#lineIsFresh = true;
  }

  /** A rule that bounds cannot express, blamed on the line read last: a formula, or words per language. */
  require(holds: boolean, constraint: string | Localized): void {
    if (!holds) this.#refuse("input.broken", { constraint });
  }

  /** Nothing else may follow at all. */
  end(): void {
    this.#lineIsFresh = true;
    if (this.#findToken()) this.#refuse("input.extraAtEnd", { found: this.#quoteToken() });
  }

  #integer(name: string, index: number, min: number, max: number): number {
    if (!this.#findToken()) {
      const ended = this.#lineIsFresh ? "input.endsEarly" : "input.lineEndsEarly";
      this.#refuse(ended, { name: indexed(name, index) });
    }
    const bytes = this.#bytes;
    const negative = bytes[this.#position] === MINUS;
    const firstDigit = this.#position + (negative ? 1 : 0);
    let end = firstDigit;
    let magnitude = 0;
    for (; end < bytes.length; end++) {
      const digit = bytes[end]! - ZERO;
      if (digit < 0 || digit > 9) break;
      magnitude = magnitude * 10 + digit;
    }
    const padded = bytes[firstDigit] === ZERO && (negative || end > firstDigit + 1);
    if (end === firstDigit || padded || (end < bytes.length && !isBlank(bytes[end]!))) {
      this.#refuse("input.notInteger", { name: indexed(name, index), found: this.#quoteToken() });
    }
    const value = negative ? -magnitude : magnitude;
    if (value < min || value > max) {
      const values = { name: indexed(name, index), found: this.#quoteToken(), min, max };
      this.#refuse(min === max ? "input.notEqual" : "input.outOfRange", values);
    }
    this.#watcher?.(name, value, min, max, this.#position);
    this.#position = end;
    this.#lineIsFresh = false;
    return value;
  }

  /** Moves to the next token, crossing line ends only while nothing of this line has been read. */
  #findToken(): boolean {
    const bytes = this.#bytes;
    for (; this.#position < bytes.length; this.#position++) {
      const byte = bytes[this.#position]!;
      if (!isBlank(byte)) return true;
      if (byte !== LINE_FEED) continue;
      if (!this.#lineIsFresh) return false;
      this.#line++;
    }
    return false;
  }

  #quoteToken(): string {
    const rest = this.#bytes.subarray(this.#position, this.#position + LONGEST_QUOTE + 1);
    const end = rest.findIndex(isBlank);
    const token = end < 0 ? rest : rest.subarray(0, end);
    return (
      Buffer.from(token.subarray(0, LONGEST_QUOTE)).toString() + (token.length > LONGEST_QUOTE ? "…" : "")
    );
  }

  #refuse(key: string, values: MessageValues): never {
    throw new Refusal("invalid", key, { line: this.#line, ...values });
  }
}

function indexed(name: string, index: number): string {
  return index === 0 ? name : `${name}[${index}]`;
}

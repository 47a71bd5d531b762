import type { MessageValues } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";

const LINE_FEED = 10;
const SPACE = 32;
const LONGEST_QUOTE = 30;

export function isBlank(byte: number): boolean {
  return byte === SPACE || (byte >= 9 && byte <= 13);
}

export function shortened(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Moves through an input. Like the kit's Reader, it forgives extra spaces, empty lines and CRLF. */
export class Scanner {
  readonly bytes: Buffer;
  position = 0;
  line = 1;
  /** The line of the last thing read. */
  lastLine = 1;
  /** Nothing of this line has been read. */
  fresh = true;

  constructor(
    bytes: Uint8Array,
    private readonly loose: boolean,
  ) {
    this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    if (this.sees("\ufeff")) this.position = 3;
  }

  /** Moves to the next token, crossing line ends only at the start of a line, or in a loose pattern. */
  seek(crossing = this.fresh || this.loose): boolean {
    const { bytes } = this;
    for (; this.position < bytes.length; this.position++) {
      const byte = bytes[this.position]!;
      if (!isBlank(byte)) return true;
      if (byte !== LINE_FEED) continue;
      if (!crossing) return false;
      this.line++;
    }
    return false;
  }

  /** Whether only blanks are left on this line. It does not move. */
  lineIsOver(): boolean {
    const start = this.position;
    const found = this.seek(false);
    this.position = start;
    return !found;
  }

  inputIsOver(): boolean {
    let at = this.position;
    while (at < this.bytes.length && isBlank(this.bytes[at]!)) at++;
    return at === this.bytes.length;
  }

  /** Passes lines that are blank, and stays at the start of the next. */
  skipBlankLines(): void {
    while (this.fresh && this.position < this.bytes.length && this.lineIsOver()) this.endLine();
  }

  isBoundary(at = this.position): boolean {
    return at >= this.bytes.length || isBlank(this.bytes[at]!);
  }

  tokenEnd(): number {
    let end = this.position;
    while (!this.isBoundary(end)) end++;
    return end;
  }

  lineEnd(): number {
    const end = this.bytes.indexOf(LINE_FEED, this.position);
    return end < 0 ? this.bytes.length : end;
  }

  moveTo(end: number): void {
    this.position = end;
    this.fresh = false;
    this.lastLine = this.line;
  }

  take(end: number): string {
    const text = this.bytes.toString("utf8", this.position, end);
    this.moveTo(end);
    return text;
  }

  sees(text: string): boolean {
    return this.bytes.toString("utf8", this.position, this.position + Buffer.byteLength(text)) === text;
  }

  takes(text: string): boolean {
    if (!this.sees(text)) return false;
    this.moveTo(this.position + Buffer.byteLength(text));
    return true;
  }

  /** Takes the tokens of an end marker if they come next. */
  takesMarker(tokens: readonly string[], wholeLine: boolean): boolean {
    const { position, line, lastLine, fresh } = this;
    const found = tokens.every((token) => this.seek() && this.takes(token) && this.isBoundary());
    if (found && (!wholeLine || this.loose || this.lineIsOver())) return true;
    Object.assign(this, { position, line, lastLine, fresh });
    return false;
  }

  /** A line of which nothing was read, such as an empty list, may be blank or missing. */
  endLine(): void {
    const start = this.position;
    if (this.seek(false)) {
      if (!this.fresh && !this.loose) this.refuse("input.extraOnLine", { found: this.quote() });
      this.position = start;
      return;
    }
    if (this.position < this.bytes.length) {
      this.position++;
      this.line++;
    }
    this.fresh = true;
  }

  end(): void {
    if (this.seek(true)) this.refuse("input.extraAtEnd", { found: this.quote() });
  }

  quote(from = this.position): string {
    let end = from;
    while (!this.isBoundary(end) && end <= from + 4 * LONGEST_QUOTE) end++;
    return shortened(this.bytes.toString("utf8", from, end));
  }

  refuseMissing(name: string): never {
    this.refuse(this.fresh || this.loose ? "input.endsEarly" : "input.lineEndsEarly", { name });
  }

  refuse(key: string, values: MessageValues): never {
    throw new Refusal("invalid", key, { line: this.line, ...values });
  }
}

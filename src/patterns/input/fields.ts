import type { ValueWatcher } from "../../kit/reader.js";
import type { MessageValues } from "../../rules/message.js";
import { evaluate } from "../evaluate.js";
import type {
  DecimalType,
  EnumType,
  Field,
  IntegerType,
  Numeric,
  Range,
  Scalar,
  StringType,
} from "../model.js";
import { constantOf, MOST_DIGITS, narrow } from "../numbers.js";
import { printAlphabet } from "../text/alphabet.js";
import { printExpr, printRange } from "../text/print-expr.js";
import { lengthOf, type Scope } from "../values.js";
import { type Scanner, shortened } from "./scanner.js";

const [MINUS, POINT, ZERO] = [45, 46, 48];
const SAFE_DIGITS = 15;
const FIRST_NON_ASCII = 128;
const FIRST_LEAD_BYTE = 192;

const strangers = new WeakMap<StringType, RegExp>();

/** Matches a character outside the alphabet. */
function strangerOf(type: StringType, alphabet: string): RegExp {
  if (!strangers.has(type))
    strangers.set(type, new RegExp(`[^${alphabet.replace(/[\\\]^[-]/g, "\\$&")}]`, "u"));
  return strangers.get(type)!;
}

export function shown(value: Numeric): string | number {
  return typeof value === "number" ? value : shortened(printExpr(constantOf(value)));
}

/** Reads single values. Unless `strict`, it minds only their shape. */
export class FieldReader {
  #name = "";

  constructor(
    private readonly scanner: Scanner,
    private readonly scope: Scope,
    private readonly strict: boolean,
    private readonly watcher?: ValueWatcher,
  ) {}

  /** A name as messages give it, such as a[3]. */
  label(name: string): string {
    return name + this.scope.at.map((round) => `[${round + 1}]`).join("");
  }

  /** With `next`, the field is a part of a token and starts just here; `next` is the fixed text after it, if any. */
  read({ name, type }: Field, next?: string): Scalar {
    const { scanner } = this;
    this.#name = name;
    if (type.kind === "text") return this.#text(type);
    if (next === undefined) {
      if (type.kind === "word" && scanner.lineIsOver() && evaluate(type.min, this.scope) <= 0) return "";
      if (!scanner.seek()) scanner.refuseMissing(this.label(name));
    }
    if (type.kind === "integer") return this.#integer(type, next !== undefined);
    if (type.kind === "decimal") return this.#decimal(type, next !== undefined);
    if (type.kind === "enum") return this.#enum(type, next !== undefined);
    return this.#checked(
      scanner.take(next === undefined ? scanner.tokenEnd() : this.#partEnd(type, next)),
      type,
    );
  }

  #refuse(key: string, values: MessageValues): never {
    this.scanner.refuse(key, { name: this.label(this.#name), ...values });
  }

  #digitsEnd(from: number): number {
    const { bytes } = this.scanner;
    let end = from;
    while (end < bytes.length && bytes[end]! >= ZERO && bytes[end]! <= ZERO + 9) end++;
    return end;
  }

  #integer(type: IntegerType, isPart: boolean): Numeric {
    const { scanner } = this;
    const { bytes, position: start } = scanner;
    const negative = bytes[start] === MINUS;
    const first = negative ? start + 1 : start;
    let end = this.#digitsEnd(first);
    if (isPart && type.digits) end = Math.min(end, first + type.digits);
    const length = end - first;
    const isPlain = type.digits
      ? length === type.digits
      : length > 0 && (bytes[first] !== ZERO || (length === 1 && !negative));
    if (!isPlain || !(isPart || scanner.isBoundary(end)))
      this.#refuse(type.digits ? "input.notDigits" : "input.notInteger", {
        found: scanner.quote(),
        ...(type.digits && { digits: type.digits }),
      });
    if (length > MOST_DIGITS) this.#refuse("input.hugeNumber", { most: MOST_DIGITS });
    let small = 0;
    for (let at = first; at < end; at++) small = small * 10 + (bytes[at]! - ZERO);
    const value =
      length > SAFE_DIGITS
        ? narrow(BigInt(bytes.toString("latin1", start, end)))
        : negative
          ? 0 - small
          : small;
    scanner.moveTo(end);
    if (this.strict && !type.also?.includes(value as number)) this.#bound(value, type, start, true);
    return value;
  }

  #decimal(type: DecimalType, isPart: boolean): string {
    const { scanner } = this;
    const { bytes, position: start } = scanner;
    const first = bytes[start] === MINUS ? start + 1 : start;
    const point = this.#digitsEnd(first);
    const places = bytes[point] === POINT ? this.#digitsEnd(point + 1) - point - 1 : 0;
    const end = places > 0 ? point + 1 + places : point;
    if (
      point === first ||
      (bytes[first] === ZERO && point > first + 1) ||
      !(isPart || scanner.isBoundary(end))
    )
      this.#refuse("input.notDecimal", { found: scanner.quote() });
    const text = scanner.take(end);
    if (!this.strict) return text;
    const [min, max] = type.places;
    if (places < min || places > max)
      this.#refuse("input.wrongPlaces", { found: shortened(text), places: printRange({ min, max }) });
    this.#bound(Number(text), type, start, false);
    return text;
  }

  #bound(value: Numeric, range: Range, start: number, watched: boolean): void {
    const min = evaluate(range.min, this.scope);
    const max = evaluate(range.max, this.scope);
    if (!(value >= min && value <= max)) {
      const found = shortened(this.scanner.bytes.toString("latin1", start, this.scanner.position));
      this.#refuse(min === max ? "input.notEqual" : "input.outOfRange", {
        found,
        min: shown(min),
        max: shown(max),
      });
    }
    // A watcher takes numbers, in which a larger bound would be rounded.
    if (watched && this.watcher && typeof min === "number" && typeof max === "number")
      this.watcher(this.#name, Number(value), min, max, start);
  }

  #enum({ words }: EnumType, isPart: boolean): string {
    const { scanner } = this;
    const start = scanner.position;
    const word = isPart
      ? words.toSorted((one, other) => other.length - one.length).find((one) => scanner.takes(one))
      : scanner.take(scanner.tokenEnd());
    if (word !== undefined && (!this.strict || words.includes(word))) return word;
    this.#refuse("input.notOneOf", { found: scanner.quote(start), words: words.join(", ") });
  }

  #partEnd({ alphabet, max }: StringType, next: string): number {
    const { scanner } = this;
    const isWide = !alphabet || Buffer.byteLength(alphabet) > alphabet.length;
    const stop = alphabet ? undefined : Buffer.from(next)[0];
    let room = Number(evaluate(max, this.scope));
    let end = scanner.position;
    for (; !scanner.isBoundary(end); end++) {
      const byte = scanner.bytes[end]!;
      if (byte >= FIRST_NON_ASCII && byte < FIRST_LEAD_BYTE) continue;
      const isLegal =
        byte >= FIRST_NON_ASCII ? isWide : (alphabet?.includes(String.fromCharCode(byte)) ?? true);
      if (!isLegal || byte === stop || room-- <= 0) break;
    }
    return end;
  }

  /** Spaces at the ends belong to a text only where its alphabet and length allow them. */
  #text(type: StringType): string {
    const { scanner, scope } = this;
    const isNeeded = evaluate(type.min, scope) > 0;
    const hasSpaces = type.alphabet?.includes(" ") ?? true;
    if (isNeeded) scanner.skipBlankLines();
    if (!scanner.fresh || !hasSpaces) scanner.seek(false);
    if (isNeeded && scanner.lineIsOver()) scanner.refuseMissing(this.label(this.#name));
    const line = scanner.take(scanner.lineEnd());
    const text = line.endsWith("\r") ? line.slice(0, -1) : line;
    const keepsSpaces = hasSpaces && (!this.strict || lengthOf(text) <= evaluate(type.max, scope));
    if (keepsSpaces) return this.#checked(text, type);
    const trimmed = text.trimEnd();
    const missing = hasSpaces ? Number(evaluate(type.min, scope)) - lengthOf(trimmed) : 0;
    return this.#checked(text.slice(0, trimmed.length + Math.max(0, missing)), type);
  }

  #checked(text: string, type: StringType): string {
    if (!this.strict) return text;
    const { alphabet } = type;
    const found = alphabet && strangerOf(type, alphabet).exec(text)?.[0];
    if (found) this.#refuse("input.notInAlphabet", { found, alphabet: printAlphabet(alphabet) });
    const [length, min, max] = [
      lengthOf(text),
      evaluate(type.min, this.scope),
      evaluate(type.max, this.scope),
    ];
    if (!(length >= min && length <= max)) {
      const values = {
        name: `len(${this.label(this.#name)})`,
        found: length,
        min: shown(min),
        max: shown(max),
      };
      this.#refuse(min === max ? "input.notEqual" : "input.outOfRange", values);
    }
    return text;
  }
}

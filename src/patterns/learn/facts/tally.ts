import type { Numeric, Value } from "../../model.js";
import { type Extent, eachIn, extentOf, type Reading } from "./measures.js";

const DISTINCT_KEPT = 400;

/** What the tests have shown of one quantity. */
export class Tally {
  min: Numeric = Number.POSITIVE_INFINITY;
  max: Numeric = Number.NEGATIVE_INFINITY;
  /** How many values there were, and in how many tests. */
  count = 0;
  tests = 0;
  /** How many tests reach each end. */
  atMin = 0;
  atMax = 0;
  hasZero = false;
  /** Some value could not be worked out. */
  isSpoilt = false;
  inSample = false;
  readonly distinct = new Set<Numeric>();
  readonly groups = new Map<string, Extent>();

  add(value: Value, { groups, sample }: Reading): void {
    eachIn(value, (one) => {
      this.count++;
      if (one === 0) this.hasZero = true;
      else if (Number.isNaN(one)) this.isSpoilt = true;
      if (this.distinct.size < DISTINCT_KEPT) this.distinct.add(one as Numeric);
    });
    const [min, max] = extentOf(value);
    if (min > max) return;
    this.tests++;
    this.inSample ||= sample;
    if (min <= this.min) [this.atMin, this.min] = [min < this.min ? 1 : this.atMin + 1, min];
    if (max >= this.max) [this.atMax, this.max] = [max > this.max ? 1 : this.atMax + 1, max];
    for (const group of groups) {
      const [least, most] = this.groups.get(group) ?? [min, max];
      this.groups.set(group, extentOf([least, most, min, max]));
    }
  }

  /** So many values in so narrow a range that its ends are surely the true ones. */
  get isDense(): boolean {
    return this.count >= 4 * (Number(this.max) - Number(this.min) + 1) && this.distinct.size > 1;
  }
}

const WORDS_KEPT = 12;
const ASCII = 128;

/** What the tests have shown of the spelling of a string or decimal. */
export class Spelling {
  /** How many tests have each word, while they are few. */
  words: Map<string, number> | undefined = new Map();
  readonly sampleWords = new Set<string>();
  characters = 0;
  places: [least: number, most: number] = [Number.POSITIVE_INFINITY, 0];
  readonly #ascii = new Uint8Array(ASCII);
  readonly #others = new Set<string>();

  addDecimals(value: Value): void {
    const { places } = this;
    eachIn(value, (one) => {
      const point = (one as string).indexOf(".");
      const count = point < 0 ? 0 : (one as string).length - point - 1;
      places[0] = Math.min(places[0], count);
      places[1] = Math.max(places[1], count);
    });
  }

  addStrings(value: Value, { sample }: Reading): void {
    const words = new Set<string>();
    eachIn(value, (one) => {
      const text = one as string;
      if (this.words && words.size <= WORDS_KEPT) words.add(text);
      this.characters += text.length;
      for (let at = 0; at < text.length; at++) {
        const code = text.codePointAt(at)!;
        if (code < ASCII) this.#ascii[code] = 1;
        else this.#others.add(String.fromCodePoint(code));
        if (code > 0xffff) at++;
      }
    });
    for (const word of words) {
      this.words?.set(word, (this.words.get(word) ?? 0) + 1);
      if (sample) this.sampleWords.add(word);
    }
    if (this.words && this.words.size > WORDS_KEPT) this.words = undefined;
  }

  get alphabet(): string[] {
    const ascii = [...this.#ascii.keys()].filter((code) => this.#ascii[code]);
    return [...ascii.map((code) => String.fromCharCode(code)), ...this.#others];
  }
}

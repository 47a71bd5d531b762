// Draws random values of a shape.
import { keyOfValue } from "../../calls/equal.js";
import type { Value } from "../../calls/values.js";
import type { Random } from "../../kit/random.js";
import { rankOf } from "../shrink/batch.js";
import { between } from "./conditions.js";
import { type Collection, clamp, homeOf, type Integer, optionsOf, type Shape } from "./model.js";
import { compareValues, float, identityIn, int, joined, string } from "./parts.js";

/** Lists within lists are kept to about so many values in all. */
const ROOM = 200_000;
const TRIES_FOR_A_NEW_ONE = 12;
const MOST_DRAWS = 5_000_000;

/** How the values of one call are drawn. */
export interface Mood {
  /** How far numbers go from the simplest, and how many more letters than one there are. Unset for no limit. */
  readonly reach?: number;
  /** The chance that a number lies at an end of its range. */
  readonly edges?: number;
  readonly ordered?: boolean;
  /** Inner lists are as long as the outer one. */
  readonly full?: boolean;
}

export class Drawer {
  #draws = 0;

  constructor(
    private readonly random: Random,
    private readonly mood: Mood,
  ) {}

  /** A list is `length` long if it may be. The value has yet to be mended. */
  value(shape: Shape, length: number, reach = this.mood.reach, room = ROOM): Value {
    const { random } = this;
    this.#draws++;
    switch (shape.kind) {
      case "int":
        return int(this.#integer(shape, reach));
      case "float": {
        const home = clamp(0, shape.min, shape.max);
        const [low, high] = [
          Math.max(shape.min, home - (reach ?? Infinity)),
          Math.min(shape.max, home + (reach ?? Infinity)),
        ];
        const share = random.chance(this.mood.edges ?? 0)
          ? random.int(0, 1)
          : random.int(0, 2 ** 40) / 2 ** 40;
        const places = random.chance(0.5) ? shape.places : random.int(0, shape.places);
        return float(
          clamp(Number((low * (1 - share) + high * share).toFixed(places)) + 0, shape.min, shape.max),
        );
      }
      case "character":
        return string(random.pick(this.#lettersOf(shape.alphabet, reach)));
      case "constant":
        return shape.value;
      case "either":
        return this.value(random.pick(shape.options), length, reach, room);
      case "record":
        return joined(
          shape.as,
          shape.fields.map((field) => this.value(field, length, reach, room)),
        );
      case "collection":
        return joined(
          shape.as,
          this.#parts(shape, clamp(Math.min(length, room), shape.min, shape.max), reach, room),
        );
    }
  }

  #integer(shape: Integer, reach?: number): bigint {
    const { min, max } = shape;
    const home = homeOf(shape);
    if (this.random.chance(this.mood.edges ?? 0))
      return clamp(this.random.pick([min, max, min + 1n, max - 1n, home]), min, max);
    if (reach === undefined) return between(this.random, min, max);
    return between(this.random, clamp(home - BigInt(reach), min, max), clamp(home + BigInt(reach), min, max));
  }

  readonly #letters = new Map<readonly string[], readonly string[]>();

  /** The first few of each class, so that a space or a capital is not lost among the small letters. */
  #lettersOf(alphabet: readonly string[], reach?: number): readonly string[] {
    if (reach === undefined || reach >= alphabet.length || reach !== this.mood.reach) return alphabet;
    if (!this.#letters.has(alphabet)) {
      const rising = alphabet.toSorted((one, other) => rankOf(one) - rankOf(other));
      const others = [/[a-z]/, /[A-Z]/, /\d/, / /].flatMap(
        (kind) => rising.find((one) => kind.test(one)) ?? [],
      );
      const extra = [...others, this.random.pick(alphabet)].filter(() => this.random.chance(0.6));
      this.#letters.set(alphabet, [...new Set([...rising.slice(0, reach + 1), ...extra])]);
    }
    return this.#letters.get(alphabet)!;
  }

  #parts({ as, of, rules }: Collection, length: number, reach: number | undefined, room: number): Value[] {
    const { random, mood } = this;
    const isUnique = as === "set" || as === "dict" || rules.includes("distinct");
    const inner = (): number => (mood.full ? length : random.int(0, Math.max(2, length)));
    const width = rules.includes("square") ? length : rules.includes("rectangular") ? inner() : undefined;
    const isWord = (one: Shape): boolean =>
      ("as" in one ? one.as : "value" in one && one.value.kind) === "string";
    const turns = [false, true].map((wanted) => optionsOf(of).filter((one) => isWord(one) === wanted));
    const parts = new Map<string | number, Value>();
    for (
      let misses = 0;
      parts.size < length && misses < TRIES_FOR_A_NEW_ONE + length && this.#draws < MOST_DRAWS;
    ) {
      const due = rules.includes("alternating") ? turns[parts.size % 2]! : [];
      const wider = isUnique && reach !== undefined && misses > 0 ? reach + misses + length : reach;
      const part = this.value(
        due.length > 0 ? random.pick(due) : of,
        width ?? inner(),
        wider,
        Math.ceil(room / length),
      );
      const key = isUnique ? keyOfValue(identityIn(as, part)) : parts.size;
      if (parts.has(key)) misses++;
      else parts.set(key, part);
    }
    const drawn = [...parts.values()];
    if (!mood.ordered || rules.includes("alternating")) return drawn;
    drawn.sort(compareValues);
    return random.chance(0.5) ? drawn : drawn.reverse();
  }
}

import { createHash } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

/** Seeded randomness that gives the same numbers on every machine. */
export class Random {
  readonly #source: RandomGenerator;

  constructor(seed: number | string) {
    // Hashing makes neighbouring seeds unrelated from the first draw on.
    const hash = createHash("sha256").update(String(seed)).digest();
    this.#source = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => hash.readInt32LE(offset)));
  }

  /** From `min` to `max`, both included. */
  int(min: number, max: number): number {
    if (!(Number.isSafeInteger(min) && Number.isSafeInteger(max) && min <= max)) {
      throw new RangeError(`No integer lies between ${min} and ${max}`);
    }
    return uniformInt(this.#source, min, max);
  }

  chance(probability: number): boolean {
    return this.int(0, 999_999) < probability * 1_000_000;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(0, items.length - 1)]!;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      [order[last], order[other]] = [order[other]!, order[last]!];
    }
    return order;
  }

  /** `count` different integers from `min` to `max`, in random order. */
  distinct(count: number, min: number, max: number): number[] {
    const chosen = new Set<number>();
    for (let top = max - count + 1; top <= max; top++) {
      const candidate = this.int(min, top);
      chosen.add(chosen.has(candidate) ? top : candidate);
    }
    return this.shuffled([...chosen]);
  }
}

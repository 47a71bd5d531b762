import { type Scope, valueAt } from "../values.js";
import type { PlacedRule } from "./layout.js";

/** A key with so many intervals counts as full, which keeps inserting one cheap. */
const MOST_PER_KEY = 20_000;

type Interval = readonly [start: number, end: number];

/** The intervals that the rows so far have taken, under a rule against clashes. */
export class Bookings {
  /** Each key's are in rising order. */
  readonly #byKey = new Map<number, Interval[]>();

  constructor(readonly rule: PlacedRule) {}

  clear(): void {
    this.#byKey.clear();
  }

  isTaken(scope: Scope): boolean {
    const { taken, place, interval } = this.#find(scope);
    return taken.length >= MOST_PER_KEY || (place < taken.length && taken[place]![0] <= interval[1]);
  }

  add(scope: Scope): void {
    const { key, taken, place, interval } = this.#find(scope);
    taken.splice(place, 0, interval);
    this.#byKey.set(key, taken);
  }

  /** The present row, and the place of the first interval that does not end before it. */
  #find({ values, at }: Scope): { key: number; taken: Interval[]; place: number; interval: Interval } {
    const [start = 0, end = 0, key = 0] = this.rule.names.map((name) => Number(valueAt(values, name, at)));
    const taken = this.#byKey.get(key) ?? [];
    let [place, beyond] = [0, taken.length];
    while (place < beyond) {
      const middle = (place + beyond) >> 1;
      if (taken[middle]![1] < start) place = middle + 1;
      else beyond = middle;
    }
    return { key, taken, place, interval: [start, end] };
  }
}

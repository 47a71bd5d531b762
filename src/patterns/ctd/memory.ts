import type { Numeric } from "../model.js";
import { type Budget, Excess, Fault } from "./fault.js";
import { digitsIn, identityOf, shown, type Value } from "./numbers.js";

/** An entry's indices as one value, which for a matrix is quicker as a number than as a text. */
export type Key = number | string;

interface Entries {
  readonly values: Map<Key, Value>;
  /** Where the input stood when each was set. Kept only for UNIQUE's refusal. */
  readonly places?: Map<Key, number>;
  /** How often each value occurs. Made when INARRAY first asks. */
  counts?: Map<Key, number>;
  size: number;
}

/** A small value counts as one, and a long one as one for each 32 digits. */
const MOST_SIZE = 8_000_000;
const SIDE = 2 ** 26;

const isSmall = (index: Numeric | undefined): index is number =>
  typeof index === "number" && index >= 0 && index < SIDE;
const sizeOf = (value: Value): number =>
  typeof value === "number" ? 1 : 1 + Math.floor(digitsIn(value) / 32);

export function keyOf(indices: readonly Numeric[]): Key {
  const [first, second] = indices;
  if (indices.length === 1 && isSmall(first)) return first;
  return indices.length === 2 && isSmall(first) && isSmall(second)
    ? -1 - first * SIDE - second
    : indices.join();
}

export function entryName(name: string, key: Key): string {
  const indices =
    typeof key === "number" && key < 0 ? [Math.floor((-1 - key) / SIDE), (-1 - key) % SIDE] : key;
  return key === "" ? name : `${name}[${String(indices).slice(0, 40)}]`;
}

/** Why UNIQUE is false, and the place in the input that made it so. */
export interface Repetition {
  readonly fault: Fault;
  readonly place?: number;
}

/** A script's variables. A plain one is an array's entry without indices. */
export class Memory {
  readonly #variables = new Map<string, Entries>();
  #size = 0;

  constructor(
    private readonly compared: ReadonlySet<string>,
    private readonly budget: Budget,
  ) {}

  get(name: string, key: Key): Value {
    const value = this.#variables.get(name)?.values.get(key);
    if (value === undefined) throw new Fault("undefined", { name: entryName(name, key) });
    return value;
  }

  set(name: string, key: Key, value: Value, place: number): void {
    let entries = this.#variables.get(name);
    if (!entries) {
      entries = { values: new Map(), places: this.compared.has(name) ? new Map() : undefined, size: 0 };
      this.#variables.set(name, entries);
    }
    const old = entries.values.get(key);
    const size = sizeOf(value);
    const growth = size - (old === undefined ? (typeof key === "string" ? -sizeOf(key) : 0) : sizeOf(old));
    this.budget.spend(size + (old === undefined ? 8 : 0));
    entries.size += growth;
    this.#size += growth;
    if (this.#size > MOST_SIZE) throw new Excess("memory");
    entries.values.set(key, value);
    entries.places?.set(key, place);
    if (!entries.counts) return;
    if (old !== undefined) this.#count(entries.counts, old, -1);
    this.#count(entries.counts, value, 1);
  }

  unset(name: string): void {
    this.#size -= this.#variables.get(name)?.size ?? 0;
    this.#variables.delete(name);
  }

  includes(name: string, value: Value): boolean {
    const entries = this.#entriesOf(name);
    if (!entries.counts) {
      entries.counts = new Map();
      for (const one of entries.values.values()) this.#count(entries.counts, one, 1);
    }
    return entries.counts.has(identityOf(value, this.budget));
  }

  repetition(names: readonly string[]): Repetition | undefined {
    const all = names.map((name) => this.#entriesOf(name));
    const first = all[0]!;
    const uneven = (): Repetition => ({ fault: new Fault("uneven", { names: names.join(", ") }) });
    if (all.some(({ values }) => values.size !== first.values.size)) return uneven();
    const seen = new Map<Key, Key>();
    for (const key of first.values.keys()) {
      this.budget.spend(10 * all.length);
      const tuple = all.map(({ values }) => values.get(key));
      if (!tuple.every((value) => value !== undefined)) return uneven();
      const identities = tuple.map((value) => identityOf(value, this.budget));
      const identity = identities.length === 1 ? identities[0]! : identities.join();
      const earlier = seen.get(identity);
      if (earlier !== undefined) {
        const [name, other] = [key, earlier].map((at) => names.map((one) => entryName(one, at)).join(", "));
        const fault = new Fault("repeats", {
          name: name!,
          other: other!,
          found: tuple.map(shown).join(", "),
        });
        return { fault, place: first.places?.get(key) };
      }
      seen.set(identity, key);
    }
    return undefined;
  }

  #entriesOf(name: string): Entries {
    const entries = this.#variables.get(name);
    if (!entries) throw new Fault("undefined", { name });
    return entries;
  }

  #count(counts: Map<Key, number>, value: Value, change: number): void {
    const identity = identityOf(value, this.budget);
    const count = (counts.get(identity) ?? 0) + change;
    if (count > 0) counts.set(identity, count);
    else counts.delete(identity);
  }
}

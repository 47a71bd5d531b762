import type { Place, Value, Values } from "../model.js";
import { flatten } from "../values.js";
import type { Dice } from "./dice.js";

/** An input that a new one copies, with a few changes, and perhaps with its later rows from a second input. */
export class Original {
  readonly values: number;
  readonly #rate: number;
  /** From this round of the outermost loops on, the second input is copied. */
  readonly #joint: number;
  /** From this round of the loops at one level on, the copy runs one ahead or behind. */
  readonly #slip: { readonly level: number; readonly from: number; readonly by: number };

  constructor(
    private readonly first: Values,
    private readonly second: Values,
    /** Otherwise the plan gives the counts, and rows are copied round and round. */
    readonly keepsCounts: boolean,
    private readonly dice: Dice,
  ) {
    const columns = Object.values(first);
    const longest = Math.max(1, ...columns.map((column) => (Array.isArray(column) ? column.length : 0)));
    this.values = columns.reduce<number>((all, column) => all + flatten(column).length, 0);
    this.#rate = Math.min(0.6, dice.pick([1, 1.5, 3]) / Math.max(1, this.values));
    this.#joint = second === first ? Number.POSITIVE_INFINITY : dice.int(0, longest);
    this.#slip = { level: dice.int(0, 1), from: dice.int(0, longest), by: dice.pick([0, 0, 0, 0, 1, -1]) };
  }

  /** Whether the next value is one of those that change. */
  changes(): boolean {
    return this.dice.chance(this.#rate);
  }

  valueFor(name: string, at: Place): Value {
    let value = ((at[0] ?? -1) >= this.#joint ? this.second : this.first)[name] ?? null;
    const { level: slipping, from, by } = this.#slip;
    for (const [level, round] of at.entries()) {
      if (!Array.isArray(value)) return null;
      const source = level === slipping && round >= from ? Math.max(0, round + by) : round;
      value = value[source % value.length] ?? null;
    }
    return value;
  }
}

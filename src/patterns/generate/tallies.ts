import { evaluate } from "../evaluate.js";
import type { Loop, Numeric, Scalar } from "../model.js";
import { calculate, compares } from "../numbers.js";
import { type Bounds, clamp, greater, lesser, minus, plus, tightened, times } from "./arithmetic.js";
import type { Quota } from "./demands.js";
import { type Draft, positionBelow } from "./draft.js";

const ANY: Bounds = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];

/** Running totals, by which each entry of a list leaves room for the rest to meet a check such as sum(a) = s. */
export class Tallies {
  /** The sum or count so far. For a least or greatest entry, how many have reached the limit. */
  #used = new Map<Quota, Numeric>();
  /** Otherwise no entry takes much more than its share. */
  readonly #isGreedy: boolean;

  constructor(private readonly draft: Draft) {
    this.#isGreedy = draft.dice.chance(0.25) && !draft.isWorst;
  }

  open(loop: Loop): void {
    for (const quota of this.#used.keys())
      if (quota.column.loops[quota.depth] === loop) this.#used.delete(quota);
  }

  /** Returns what undoes everything from now on. */
  mark(): () => void {
    const used = this.#used.size > 0 ? new Map(this.#used) : undefined;
    return (): void => {
      this.#used = new Map(used);
    };
  }

  add(quota: Quota, value: Scalar, amount: Numeric): void {
    const { op, text } = quota.total;
    const reaches = (): boolean =>
      compares(amount, op === "max" ? ">=" : "<=", this.#allowed(quota)[op === "max" ? 0 : 1]);
    const more = op === "sum" ? amount : Number(op === "count" ? String(value) === text : reaches());
    this.#used.set(quota, plus(this.#used.get(quota) ?? 0, more));
  }

  /** Never empty where the bounds are not: an entry then comes as near as it can. */
  narrowed(quota: Quota, [low, high]: Bounds, step: number): Bounds {
    const { op } = quota.total;
    if (op === "count" || !(low <= high)) return [low, high];
    const [least, most] = this.#allowed(quota, step);
    const [used, left] = [this.#used.get(quota) ?? 0, this.#left(quota)];
    let [from, to] = [least, most];
    if (op === "sum") {
      from = minus(minus(least, used), times(left - 1, high));
      to = minus(minus(most, used), times(left - 1, low));
      const share = plus(calculate("/", times(2, minus(minus(most, used), times(left, low))), left), low);
      if (!this.#isGreedy) to = lesser(to, greater(from, plus(share, 1)));
    } else if (used > 0 || !this.draft.dice.chance(1 / left))
      [from, to] = op === "max" ? [low, most] : [least, high];
    return [clamp(from, low, high), clamp(to, low, high)];
  }

  /** Whether this entry is to be one of those that are counted. */
  wantsCounted(quota: Quota): boolean {
    const missing = Number(this.#allowed(quota)[0]) - Number(this.#used.get(quota) ?? 0);
    return quota.total.op === "count" && missing > 0 && this.draft.dice.chance(missing / this.#left(quota));
  }

  forbids(quota: Quota, value: Scalar): boolean {
    return String(value) === quota.total.text && (this.#used.get(quota) ?? 0) >= this.#allowed(quota)[1];
  }

  #allowed({ op, limit }: Quota, step = 1): Bounds {
    return tightened(ANY, op, evaluate(limit, this.draft.scope), step);
  }

  /** This entry and those after it. */
  #left({ depth }: Quota): number {
    const [entry, entries] = positionBelow(this.draft, depth);
    return entries - entry;
  }
}

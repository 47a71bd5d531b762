import { words } from "../../kit/shapes.js";
import type { Localized } from "../../rules/message.js";
import type { SizeRange } from "../../rules/problems/jury.js";
import { evaluate, namesIn } from "../evaluate.js";
import { type Expr, isCall, isConstant, type Numeric, type Value, type Values } from "../model.js";
import { calculate, numericOf } from "../numbers.js";
import { type Column, isNumeric, isString } from "../outline.js";
import { flatten, lengthOf, scopeOf } from "../values.js";
import { clamp, magnitudeOf, minus } from "./arithmetic.js";
import type { Demands } from "./demands.js";
import type { Dice } from "./dice.js";
import { type Dimension, dimensionsOf } from "./dimensions.js";
import { type Cost, Estimate } from "./estimate.js";
import { endsOf, firstIn, type Layout, loopsAround, type Measure } from "./layout.js";

/** No generated input is planned to be larger. */
export const LARGEST: Cost = { values: 3_100_000, bytes: 24 * 1024 * 1024 };
/** Only the count that the size stands for, and the worst case, take an input past this. */
const AMPLE: Cost = { values: 1_000_000, bytes: 8 * 1024 * 1024 };
/** The first count stands for the size, unless another may be this many times larger. */
const DWARFED = 10;
const FEW_CASES = [1, 1, 2, 2, 2, 3, 3, 5];

export type Counts = "varied" | "largest" | "lopsided" | "many" | "dense" | "sparse";

/** What one input aims at. */
export interface Plan {
  readonly targets: ReadonlyMap<Measure, number>;
  /** Where nothing is counted: no value goes past `most`, or else further than `spread` from its least. */
  readonly reach?: { readonly most: Numeric; readonly spread: Numeric };
  readonly cost: Cost;
}

/** The greatest number in the range that passes, or else the least. */
function greatestWhere(least: number, most: number, passes: (value: number) => boolean): number {
  if (most <= least || passes(most)) return most;
  let [good, bad] = [least, most];
  while (bad - good > 1) {
    const middle = good + Math.floor((bad - good) / 2);
    if (passes(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

function lengthsAt(value: Value, depth: number): number[] {
  if (!Array.isArray(value)) return [];
  return depth === 0 ? [value.length] : value.flatMap((entry) => lengthsAt(entry, depth - 1));
}

function countsCharacters(expr: Expr): boolean {
  return isCall(expr) && (expr.text !== undefined || expr.args.some(countsCharacters));
}

/** What the size of an input means, and which counts an input of some size gets. */
export class Sizes {
  readonly dimensions: readonly Dimension[];
  readonly range: SizeRange;
  readonly main?: Dimension;
  /** Where nothing is counted, the number that may be largest. */
  readonly leading?: Column;
  readonly #inDigits: boolean = false;
  /** Checks that only keep counts down, such as n*m <= 10^5. */
  readonly #ceilings: ((estimate: Estimate) => boolean)[];

  constructor(
    private readonly layout: Layout,
    private readonly demands: Demands,
    estimate: Estimate,
  ) {
    this.dimensions = dimensionsOf(layout, demands, estimate);
    this.#ceilings = this.#findCeilings();
    this.main = this.#findMain();
    if (this.main) {
      const { measure, least, most } = this.main;
      const fits = (size: number): boolean => this.#fits(this.#allLeast().set(measure, size), LARGEST);
      const min = Math.max(0, least);
      this.range = {
        meaning: this.#meaningOf(measure),
        min,
        max: Math.max(min, greatestWhere(min, most, fits)),
      };
      return;
    }
    const reachOf = ({ name }: Column): number => Math.max(...estimate.of(name).map(Math.abs));
    const numbers = [...layout.outline.columns.values()].filter(({ type }) => isNumeric(type));
    this.leading = numbers.toSorted((one, other) => reachOf(other) - reachOf(one))[0];
    if (!this.leading) {
      this.range = { meaning: words("Size", "規模", "规模"), min: 1, max: 1 };
      return;
    }
    const most = reachOf(this.leading);
    this.#inDigits = most > Number.MAX_SAFE_INTEGER;
    if (this.#inDigits) {
      const ends = numbers
        .flatMap(({ type }) => endsOf(type))
        .filter(isConstant)
        .map(numericOf);
      const max = Math.max(16, ...ends.map((end) => String(magnitudeOf(end)).length));
      this.range = { meaning: words("Number of digits", "位數", "位数"), min: 1, max };
      return;
    }
    const min = Math.max(1, Math.ceil(Math.abs(clamp(0, ...estimate.of(this.leading.name)))));
    const isAlone = numbers.length === 1 && this.leading.loops.length === 0;
    const meaning = isAlone ? this.leading.name : words("Largest value", "最大的數值", "最大的数值");
    this.range = { meaning, min, max: Math.max(min, Math.ceil(most)) };
  }

  sizeOf(values: Values): number {
    const { outline } = this.layout;
    const measure = this.main?.measure;
    let sizes: Numeric[];
    if (measure === undefined) {
      const numbers = [...outline.columns.values()].filter(({ type }) => isNumeric(type));
      const all = numbers.flatMap(({ name }) => flatten(values[name] ?? null));
      sizes = all.map((value) =>
        this.#inDigits ? String(value).replace(/^-|\..*/g, "").length : Math.ceil(Math.abs(Number(value))),
      );
    } else if (typeof measure !== "string")
      sizes = lengthsAt(values[firstIn(outline, measure).name]!, loopsAround(outline, measure).length);
    else
      sizes = flatten(values[measure] ?? null).map((one) => (typeof one === "string" ? lengthOf(one) : one));
    return sizes.reduce<number>((most, size) => Math.max(most, Number(size)), this.range.min);
  }

  plan(counts: Counts, size: number, dice: Dice): Plan {
    const { main } = this;
    if (!main) {
      const most = this.#inDigits ? minus(calculate("^", 10, size), 1) : size;
      const spread = this.#inDigits ? most : size - this.range.min;
      return { targets: new Map(), reach: { most, spread }, cost: this.#estimate(new Map()).cost() };
    }
    const cases = this.dimensions.find(({ role }) => role === "cases");
    const others = this.dimensions.filter(({ role }) => role !== "cases");
    const lead =
      counts === "many"
        ? (cases ?? main)
        : counts === "lopsided" && others.length > 0
          ? dice.pick(others)
          : main;
    const targets = new Map<Measure, number>();
    for (const dimension of this.dimensions) {
      const target =
        dimension === lead ? this.#fullAt(dimension, size) : this.#targetOf(dimension, counts, size, dice);
      targets.set(dimension.measure, clamp(target, dimension.least, dimension.most));
    }
    if (counts === "dense") this.#crowd(targets, dice);
    // Growth is measured on the worst case, so every size of it has as many cases as the largest can.
    if (counts === "largest" && cases && cases !== main && size < this.range.max)
      targets.set(cases.measure, this.plan(counts, this.range.max, dice).targets.get(cases.measure)!);
    const rest = others.filter((dimension) => dimension !== lead);
    if (cases && cases !== lead) this.#lower(targets, [cases], AMPLE);
    this.#lower(
      targets,
      rest.filter(({ role }) => role === "count"),
      counts === "largest" ? LARGEST : this.#roomFor(lead, targets),
    );
    this.#lower(targets, rest, LARGEST);
    this.#lower(targets, [lead], LARGEST);
    return { targets, cost: this.#estimate(targets).cost() };
  }

  #findMain(): Dimension | undefined {
    const counts = this.dimensions.filter(({ role }) => role === "count");
    const largest = Math.max(...counts.map(({ most }) => most));
    const isFit = ({ role, most }: Dimension): boolean =>
      (role === "count" || role === "extent") && most * DWARFED >= largest && most <= largest * DWARFED;
    return this.dimensions.find(isFit) ?? this.dimensions.find(({ role }) => role === "cases");
  }

  #findCeilings(): ((estimate: Estimate) => boolean)[] {
    const { pattern, checks } = this.layout;
    const isDimension = (name: string): boolean => this.dimensions.some(({ measure }) => measure === name);
    return checks.flatMap(({ check: { left, op, right }, loops }) => {
      const [below, above] = op[0] === ">" ? [right, left] : [left, right];
      const isCeiling =
        op !== "!=" && isConstant(above) && namesIn(below).every(isDimension) && !countsCharacters(below);
      if (!isCeiling) return [];
      const most = Number(evaluate(above, scopeOf(pattern, {}))) - (op === "<" || op === ">" ? 1 : 0);
      return op === "=" ? [] : [(estimate: Estimate): boolean => estimate.ofExpr(below, loops)[1] <= most];
    });
  }

  #meaningOf(measure: Measure): string | Localized {
    const { outline } = this.layout;
    if (typeof measure === "string") {
      const isLength = isString(outline.columns.get(measure)!.type);
      return isLength ? words(`Length of ${measure}`, `${measure} 的長度`, `${measure} 的长度`) : measure;
    }
    const { name } = firstIn(outline, measure);
    return measure.kind === "repeat"
      ? words("Number of rows", "資料筆數", "数据条数")
      : words(`Length of ${name}`, `${name} 的長度`, `${name} 的长度`);
  }

  /** A count that may be larger than the main one keeps in proportion, so both reach their limits together. */
  #fullAt({ most }: Dimension, size: number): number {
    return Math.max(size, Math.floor((most * size) / Math.max(1, this.range.max)));
  }

  #targetOf(dimension: Dimension, counts: Counts, size: number, dice: Dice): number {
    const { role, least, most } = dimension;
    const isVast = role === "extent" && most > this.main!.most * DWARFED;
    if (role === "floor") return counts === "largest" ? size >> 1 : dice.int(Math.min(least, size), size);
    if (counts === "largest") return role === "cases" || isVast ? most : this.#fullAt(dimension, size);
    if (role === "cases") return dice.pick(FEW_CASES);
    if (isVast && dice.chance(0.4))
      return dice.chance(0.3) ? most : least + Number(dice.scaled(most - least));
    if (counts === "lopsided") return least + dice.pick([0, 0, 1, 2]);
    if (counts === "many") return least + dice.int(1, 5);
    const below = dice.int(Math.min(least, size), size);
    if (counts === "sparse") return below;
    const above = dice.int(size, 2 * size + 2);
    const full = isVast
      ? 3 * above
      : dice.int(size, Math.min(Number.MAX_SAFE_INTEGER, this.#fullAt(dimension, size)));
    return dice.pick([size, size, below, below, below, above, above, full]);
  }

  /** Few enough vertices that the edges can join most pairs. */
  #crowd(targets: Map<Measure, number>, dice: Dice): void {
    const vertices = this.dimensions.find(({ isIndexed }) => isIndexed);
    const edges = this.dimensions.filter(({ role, isIndexed }) => role === "count" && !isIndexed);
    if (!vertices || edges.length === 0) return;
    const room = Math.min(AMPLE.values / 4, Math.max(...edges.map(({ most }) => most)));
    const count = clamp(targets.get(this.main!.measure)!, vertices.least, Math.ceil(Math.sqrt(2 * room)));
    targets.set(vertices.measure, count);
    for (const { measure, least, most } of edges)
      targets.set(measure, clamp(Math.ceil((count * count) / dice.pick([2, 2, 3, 4])), least, most));
  }

  /** The ample budget, or more if the leading count needs it to have anything in its rows. */
  #roomFor({ measure }: Dimension, targets: ReadonlyMap<Measure, number>): Cost {
    const { values, bytes } = this.#estimate(this.#allLeast().set(measure, targets.get(measure)!)).cost();
    return {
      values: clamp(2 * values, AMPLE.values, LARGEST.values),
      bytes: clamp(2 * bytes, AMPLE.bytes, LARGEST.bytes),
    };
  }

  /** Brings these counts under the highest common ceiling with which the input fits. */
  #lower(targets: Map<Measure, number>, dimensions: readonly Dimension[], budget: Cost): void {
    const wanted = new Map(targets);
    const fitsUnder = (ceiling: number): boolean => {
      for (const { measure, least } of dimensions)
        targets.set(measure, Math.max(least, Math.min(ceiling, wanted.get(measure)!)));
      return this.#fits(targets, budget);
    };
    if (dimensions.length === 0 || this.#fits(targets, budget)) return;
    fitsUnder(
      greatestWhere(1, Math.max(1, ...dimensions.map(({ measure }) => wanted.get(measure)!)), fitsUnder),
    );
  }

  #allLeast(): Map<Measure, number> {
    return new Map(this.dimensions.map(({ measure, least, most }) => [measure, clamp(1, least, most)]));
  }

  #estimate(targets: ReadonlyMap<Measure, number>): Estimate {
    return new Estimate(this.layout.outline, this.demands, targets);
  }

  #fits(targets: ReadonlyMap<Measure, number>, budget: Cost): boolean {
    const estimate = this.#estimate(targets);
    const { values, bytes } = estimate.cost();
    return (
      values <= budget.values && bytes <= budget.bytes && this.#ceilings.every((holds) => holds(estimate))
    );
  }
}

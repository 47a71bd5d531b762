import { inTurns } from "../../kit/shrink.js";
import {
  clamp,
  decimalOf,
  integersIn,
  lesser,
  magnitudeOf,
  minus,
  powerOfTen,
} from "../generate/arithmetic.js";
import type { Blueprint } from "../generate/blueprint.js";
import { countsOf } from "../generate/dimensions.js";
import type { Numeric, Place, Scalar, Values } from "../model.js";
import { isWhole } from "../numbers.js";
import { type Column, isNumeric } from "../outline.js";
import { flatten, setValue, valueAt } from "../values.js";
import type { Axis } from "./axes.js";
import { firstOf } from "./batch.js";
import { type Lowering, loweringsOf, lowerNumbers, truncated } from "./lower.js";
import { changeAll, placesOf } from "./places.js";

/** Changes a copy of the values. */
export type Edit = (values: Values) => void;

/** Single numbers are lowered only this far into a long input. */
const MOST_SINGLES = 400;
const MOST_PAIRED = 8;
const MOST_PLACES = 9;

interface Entry {
  readonly column: Column;
  readonly at: Place;
  readonly value: Numeric;
}

function numberOf(value: Scalar): Numeric {
  return typeof value === "string" ? Number(value) : value;
}

function written({ type }: Column, value: Numeric): Scalar {
  if (type.kind !== "decimal") return truncated(value);
  const places = isWhole(value) ? 0 : Math.min(MOST_PLACES, type.places[1]);
  const units = places === 0 ? value : Math.round(Number(value) * powerOfTen(places));
  return decimalOf(BigInt(units), places, type.places[0]);
}

/** The steps that lower numbers other than counts. */
export class NumberSteps {
  /** Numbers that name no position. */
  readonly plain: readonly Column[];
  readonly #columns: readonly Column[];
  /** Those, and the numbers that bound or name positions which nothing lists. */
  readonly #loose: readonly Column[];

  constructor(
    private readonly blueprint: Blueprint,
    axes: readonly Axis[],
  ) {
    const counts = countsOf(blueprint);
    const isOn = (column: Column, axis: Axis): boolean =>
      axis.measure === column.name || axis.indexes.some((index) => index.column === column);
    this.#columns = [...blueprint.outline.columns.values()].filter(
      ({ name, type }) => isNumeric(type) && !counts.has(name),
    );
    this.plain = this.#columns.filter((column) => !axes.some((axis) => isOn(column, axis)));
    this.#loose = this.#columns.filter(
      (column) => !axes.some((axis) => counts.has(axis.measure) && isOn(column, axis)),
    );
  }

  *jointly(values: Values): Iterable<Edit> {
    yield* this.#together(values, this.plain);
    if (this.#loose.length > this.plain.length) yield* this.#together(values, this.#loose);
  }

  byColumn(values: Values): Iterable<Edit> {
    const lists = this.plain.length > 1 ? this.plain.filter(({ loops }) => loops.length > 0) : [];
    return inTurns(...lists.map((column) => this.#together(values, [column])));
  }

  /** Equal numbers as one, then each alone, then two by the same amount. */
  *singly(values: Values): Iterable<Edit> {
    const entries = [...firstOf(this.#entries(values), MOST_SINGLES)];
    const plain = entries.filter(({ column }) => this.plain.includes(column));
    for (const value of new Set(plain.map((entry) => entry.value))) {
      const equal = plain.filter((entry) => entry.value === value);
      if (equal.length < 2) continue;
      for (const lower of lowerNumbers(value, this.#floorOf(equal[0]!.column)))
        yield this.#setting(equal, () => lower);
    }
    for (const entry of entries) {
      const lowers = lowerNumbers(entry.value, this.#floorOf(entry.column));
      // One position is hardly simpler than another.
      const isPosition = !this.#loose.includes(entry.column);
      for (const lower of isPosition ? [...lowers.slice(0, 1), ...lowers.slice(1).slice(-1)] : lowers)
        yield this.#setting([entry], () => lower);
    }
    const large = plain.filter(({ value }) => isWhole(value) && value > 3);
    if (large.length > MOST_PAIRED) return;
    for (const [index, one] of large.entries())
      for (const other of large.slice(index + 1)) {
        const least = lesser(one.value, other.value);
        for (const rest of lowerNumbers(least, 1).slice(0, 2))
          yield this.#setting([one, other], (value) => minus(value, minus(least, rest)));
      }
  }

  *#entries(values: Values): Iterable<Entry> {
    for (const column of this.#columns)
      for (const at of placesOf(values, column.name, [], column.loops.length))
        yield { column, at, value: numberOf(valueAt(values, column.name, at) as Scalar) };
  }

  /** The legal whole number nearest to nought. */
  #floorOf({ name }: Column): Numeric {
    return clamp(0, ...integersIn(this.blueprint.estimate.of(name)));
  }

  #setting(entries: readonly Entry[], lowering: Lowering): Edit {
    return (values): void => {
      for (const { column, at, value } of entries)
        setValue(values, column.name, at, written(column, lowering(value)));
    };
  }

  *#together(values: Values, columns: readonly Column[]): Iterable<Edit> {
    if (columns.length === 0) return;
    let all: Numeric[] | undefined;
    const numbers = (): Numeric[] => {
      all ??= columns.flatMap(({ name }) => flatten(values[name] ?? null).map(numberOf));
      return all;
    };
    const floor = columns.map((column) => magnitudeOf(this.#floorOf(column))).reduce(lesser);
    for (const make of loweringsOf(numbers, floor))
      yield (copy): void => {
        const lowering = make();
        for (const column of columns) {
          const special: readonly Scalar[] = ("also" in column.type && column.type.also) || [];
          changeAll(copy, column.name, [], (value) =>
            special.includes(value) ? value : written(column, lowering(numberOf(value))),
          );
        }
      };
  }
}

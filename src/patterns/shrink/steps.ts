import { inTurns } from "../../kit/shrink.js";
import { minus, plus } from "../generate/arithmetic.js";
import type { Blueprint } from "../generate/blueprint.js";
import { boundsAt } from "../generate/demands.js";
import { firstIn, loopsAround } from "../generate/layout.js";
import { writeInput } from "../input/write.js";
import type { Numeric, Range, Values } from "../model.js";
import { flatten, lengthOf, scopeOf, setValue, valueAt } from "../values.js";
import { type Axis, axesOf } from "./axes.js";
import { firstOf, type Step } from "./batch.js";
import { characterSteps } from "./characters.js";
import { Cut, type Manner, type Stretch } from "./cut.js";
import { allBut, type Gap, gapOf, gapsIn, wordGapsIn } from "./gaps.js";
import { mend } from "./mend.js";
import { type Edit, NumberSteps } from "./numbers.js";
import { copyOf, placesOf } from "./places.js";

/** Of the many rows or cases that have a count of their own, only the first are shortened until others have gone. */
const MOST_STRETCHES = 60;
/** A range that nothing lists may be vast, and its numbers are lowered anyway. */
const UNLISTED = { long: 64, gaps: 8 };
/** Lists of these lengths are worth the runs that it takes to remove an entry and make up for it elsewhere. */
const COMPENSATED = { least: 4, most: 30 };

/** Proposes simpler forms of an input, the boldest first. Some are illegal or no simpler. */
export class Shrinker {
  readonly #axes: readonly Axis[];
  readonly #numbers: NumberSteps;

  constructor(private readonly blueprint: Blueprint) {
    this.#axes = axesOf(blueprint);
    this.#numbers = new NumberSteps(blueprint, this.#axes);
  }

  *steps(values: Values): Iterable<Step<string>> {
    const { blueprint } = this;
    for (const edit of this.#edits(values))
      yield (): string | undefined => {
        const copy = copyOf(values);
        edit(copy);
        return mend(blueprint, copy) ? writeInput(blueprint.pattern, copy) : undefined;
      };
  }

  *#edits(values: Values): Iterable<Edit> {
    const { blueprint } = this;
    const cuts = (axes: readonly Axis[]): Iterable<Edit>[] => axes.map((axis) => this.#cuts(values, axis));
    const isOutermost = ({ measure }: Axis): boolean => loopsAround(blueprint.outline, measure).length === 0;
    yield* inTurns(...cuts(this.#axes.filter(isOutermost)));
    yield* inTurns(...cuts(this.#axes.filter((axis) => !isOutermost(axis))));
    yield* this.#numbers.jointly(values);
    yield* this.#numbers.byColumn(values);
    yield* characterSteps(blueprint, values);
    yield* this.#words(values);
    yield* this.#numbers.singly(values);
    for (const axis of this.#axes)
      for (const stretch of this.#stretches(values, axis)) yield* this.#compensated(values, stretch);
  }

  *#stretches(values: Values, axis: Axis): Iterable<Stretch> {
    const { outline } = this.blueprint;
    const { measure } = axis;
    const name = typeof measure === "string" ? measure : firstIn(outline, measure).name;
    for (const at of firstOf(
      placesOf(values, name, [], loopsAround(outline, measure).length),
      MOST_STRETCHES,
    )) {
      const held = valueAt(values, name, at);
      const length = typeof held === "string" ? lengthOf(held) : Array.isArray(held) ? held.length : held;
      if (typeof length === "number" && length > 0) yield { axis, at, length };
    }
  }

  *#cuts(values: Values, axis: Axis): Iterable<Edit> {
    const { blueprint } = this;
    const isRuled = axis.indexes.some(({ column }) =>
      blueprint.rules.some(({ on, names }) => on && names.includes(column.name)),
    );
    const manners: Manner[] =
      axis.indexes.length === 0 ? ["leave"] : isRuled ? ["drop", "merge"] : ["drop", "merge", "leave"];
    for (const stretch of this.#stretches(values, axis))
      for (const gap of this.#gaps(values, stretch))
        for (const manner of manners)
          yield (copy): void => new Cut(blueprint, copy, stretch, gap).apply(manner);
  }

  *#gaps(values: Values, { axis, at, length }: Stretch): Iterable<Gap> {
    const { pattern, outline, demands } = this.blueprint;
    const { measure, indexes } = axis;
    const range = (typeof measure === "string" ? outline.columns.get(measure)!.type : measure.count) as Range;
    const scope = scopeOf(pattern, values, loopsAround(outline, measure), at);
    const least = Math.max(0, Math.ceil(Number(boundsAt(range, demands.of(measure), scope)[0])) || 0);
    if (indexes.length > 0) {
      const named = indexes
        .flatMap(({ column, base }) =>
          flatten(valueAt(values, column.name, at)).map((value) => Number(value) - base),
        )
        .filter((position) => position >= 0 && position < length);
      yield* [allBut(named, length), allBut([0, length - 1, ...named], length)].filter(
        ({ size }) => size > 0,
      );
    }
    const text = typeof measure === "string" && valueAt(values, measure, at);
    if (typeof text === "string" && text.includes(" ")) yield* wordGapsIn(text);
    const isVast = axis.loops.length + axis.words.length === 0 && length > UNLISTED.long;
    yield* firstOf(gapsIn(length, least), isVast ? UNLISTED.gaps : Number.POSITIVE_INFINITY);
  }

  /** Each of several fixed words becomes the first. */
  *#words(values: Values): Iterable<Edit> {
    const { outline } = this.blueprint;
    const tags = new Set(
      [...outline.inside.keys()].flatMap((holder) => ("tag" in holder ? [holder.tag] : [])),
    );
    for (const { name, type, loops } of outline.columns.values()) {
      if (type.kind !== "enum" || type.words.every((word) => tags.has(word))) continue;
      const [first] = type.words.toSorted((one, other) => one.length - other.length);
      for (const at of firstOf(placesOf(values, name, [], loops.length), MOST_STRETCHES))
        yield (copy): void => setValue(copy, name, at, first!);
    }
  }

  /** An entry goes, and is added to its neighbour or taken off a lone number, such as a capacity. */
  *#compensated(values: Values, stretch: Stretch): Iterable<Edit> {
    const { axis, at, length } = stretch;
    if (length < COMPENSATED.least || length > COMPENSATED.most) return;
    const integers = this.#numbers.plain.filter(
      ({ type, options }) => type.kind === "integer" && options.length === 0,
    );
    const lists = integers.filter(
      ({ loops }) => loops.length === at.length + 1 && axis.loops.includes(loops.at(-1)!),
    );
    const lone = integers.filter(
      ({ name, loops }) => loops.length === at.length && typeof valueAt(values, name, at) === "number",
    );
    const listOf = (from: Values, name: string): Numeric[] => valueAt(from, name, at) as Numeric[];
    if (lists.length === 0 || lists.some(({ name }) => listOf(values, name)?.length !== length)) return;
    for (let round = 0; round < length; round++) {
      const without =
        (change: Edit): Edit =>
        (copy): void => {
          change(copy);
          new Cut(this.blueprint, copy, stretch, gapOf([round, round + 1])).apply("merge");
        };
      if (round > 0)
        yield without((copy) => {
          for (const list of lists.map(({ name }) => listOf(copy, name)))
            list[round - 1] = plus(list[round - 1]!, list[round]!);
        });
      for (const { name } of lone)
        for (const amount of [listOf(values, lists[0]!.name)[round]!, 1])
          yield without((copy) =>
            setValue(copy, name, at, minus(valueAt(values, name, at) as number, amount)),
          );
    }
  }
}

import { words } from "../../kit/shapes.js";
import type { SizeRange } from "../../rules/problems/jury.js";
import { type Form, type Formed, homeOf, optionsOf } from "./model.js";
import { partsOf } from "./parts.js";

const MOST_SIZE = 10 ** 15;

/** What the size of a function's calls counts. */
export interface Measure extends SizeRange {
  /** The parameter that it counts, unless none varies. */
  readonly at?: number;
  readonly isLength?: boolean;
}

function magnitudeOf(value: bigint): number {
  return Math.min(Math.abs(Number(value)), MOST_SIZE);
}

/** The longest list or string, or else the largest whole number. */
export function measureOf({ parameters }: Form): Measure {
  const all = parameters.flatMap(({ name, shape }, at) =>
    optionsOf(shape).flatMap((option): Measure | [] => {
      if (option.kind === "collection" && option.min < option.max)
        return { meaning: `len(${name})`, min: option.min, max: option.max, at, isLength: true };
      if (option.kind !== "int" || option.min === option.max) return [];
      const max = Math.max(magnitudeOf(option.min), magnitudeOf(option.max));
      return { meaning: name, min: magnitudeOf(homeOf(option)), max, at, isLength: false };
    }),
  );
  all.sort((one, other) => Number(other.isLength) - Number(one.isLength) || other.max - one.max);
  return all[0] ?? { meaning: words("Size", "規模", "规模"), min: 1, max: 1 };
}

export function sizeRangeOf(forms: readonly Form[]): SizeRange {
  const measures = forms.map(measureOf);
  const { meaning } = measures[0]!;
  return {
    meaning: measures.every((one) => one.meaning === meaning) ? meaning : words("Size", "規模", "规模"),
    min: Math.min(...measures.map(({ min }) => min)),
    max: Math.max(...measures.map(({ max }) => max)),
  };
}

export function sizeOfCall({ form, args }: Formed): number {
  const value = args[measureOf(form).at ?? -1];
  return !value ? 1 : value.kind === "int" ? magnitudeOf(value.value) : partsOf(value).length;
}

import type { Place, Scalar, Value, Values } from "../model.js";
import { setValue, valueAt } from "../values.js";

export function copyOf(values: Values): Values {
  const copy = (value: Value): Value => (Array.isArray(value) ? value.map(copy) : value);
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, copy(value)]));
}

/** Each place at this depth, at or below `at`, where a name has something. */
export function* placesOf(values: Values, name: string, at: Place, depth: number): Iterable<Place> {
  const value = valueAt(values, name, at);
  if (value === null) return;
  if (at.length >= depth) yield at;
  else if (Array.isArray(value))
    for (const round of value.keys()) yield* placesOf(values, name, [...at, round], depth);
}

/** Changes every single value of a name at or below a place. */
export function changeAll<One extends Scalar>(
  values: Values,
  name: string,
  at: Place,
  change: (value: One) => Scalar,
): void {
  const changed = (value: Value): Value =>
    Array.isArray(value) ? value.map(changed) : value === null ? null : change(value as One);
  setValue(values, name, at, changed(valueAt(values, name, at)));
}

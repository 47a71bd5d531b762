import type { Call, Loop, Numeric, Pattern, Place, Scalar, Value, Values } from "./model.js";
import { type Outline, outlineOf } from "./outline.js";

/** A point in an input, from which names are looked up. */
export interface Scope {
  readonly outline: Outline;
  readonly values: Values;
  /** The loops around that point in the pattern. */
  readonly loops: readonly Loop[];
  readonly at: Place;
  /** Remembers totals, for a caller that changes no list once it is complete. */
  readonly totals?: Map<Call, { readonly place: string; readonly total: Numeric }>;
}

export function scopeOf(
  pattern: Pattern,
  values: Values,
  loops: readonly Loop[] = [],
  at: Place = [],
): Scope {
  return { outline: outlineOf(pattern), values, loops, at };
}

/** What a name holds at a place: one value, or arrays if it lies deeper. */
export function valueAt(values: Values, name: string, at: Place): Value {
  let value = values[name];
  for (let level = 0; level < at.length && Array.isArray(value); level++) value = value[at[level]!];
  return value ?? null;
}

/** The arrays on the way must exist: see `openLoop`. */
export function setValue(values: Values, name: string, at: Place, value: Value): void {
  if (at.length === 0) {
    values[name] = value;
    return;
  }
  let list = values[name] as Value[];
  for (let level = 0; level < at.length - 1; level++) list = list[at[level]!] as Value[];
  list[at[at.length - 1]!] = value;
}

/** Gives each name in a loop an empty array, for its rounds to fill. */
export function openLoop(loop: Loop, { outline, values, at }: Scope): void {
  for (const name of outline.inside.get(loop)!) setValue(values, name, at, []);
}

/** How many rounds the values hold of a loop that starts at this place, whatever its count says. */
export function roundsOf(loop: Loop, { outline, values, at }: Scope): number {
  const column = valueAt(values, outline.inside.get(loop)![0]!, at);
  return Array.isArray(column) ? column.length : 0;
}

/** A scope for every round of the innermost of these loops, such as each case. With no loops, there is one. */
export function scopesIn(pattern: Pattern, values: Values, loops: readonly Loop[]): Scope[] {
  let scopes = [scopeOf(pattern, values)];
  for (const loop of loops) {
    scopes = scopes.flatMap((outer) => {
      const inner = [...outer.loops, loop];
      const length = roundsOf(loop, outer);
      return Array.from({ length }, (_, round) => ({ ...outer, loops: inner, at: [...outer.at, round] }));
    });
  }
  return scopes;
}

/** Every single value within, in the order of the input. */
export function flatten(value: Value, into: Scalar[] = []): Scalar[] {
  if (Array.isArray(value)) for (const entry of value) flatten(entry, into);
  else if (value !== null) into.push(value);
  return into;
}

/**
 * Moves `at` through each place below it where all the names have a single value, until `wanted`
 * says yes. It then leaves `at` there and returns true.
 */
export function findPlace(
  values: Values,
  names: readonly string[],
  at: number[],
  wanted: () => boolean,
): boolean {
  let length = -1;
  for (const name of names) {
    const value = valueAt(values, name, at);
    if (value === null) return false;
    if (Array.isArray(value)) length = value.length;
  }
  if (length < 0) return wanted();
  const level = at.push(0) - 1;
  for (let round = 0; round < length; round++) {
    at[level] = round;
    if (findPlace(values, names, at, wanted)) return true;
  }
  at.pop();
  return false;
}

export function lengthOf(text: string): number {
  return text.length - (text.match(/[\ud800-\udbff]/g)?.length ?? 0);
}

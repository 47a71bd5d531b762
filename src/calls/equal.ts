import type { Comparison } from "../rules/problems/problem.js";
import { type Entry, NONE, type Outcome, type Value } from "./values.js";

export type Tolerance = Pick<Comparison, "absoluteTolerance" | "relativeTolerance">;

export const EXACTLY: Tolerance = { absoluteTolerance: 0 };
/** Members that are only nearly equal are paired by trying each with each. */
const MOST_PAIRED = 300;

/** The same for values that are exactly equal, as 2 and 2.0 are. */
export function keyOfValue(value: Value): string {
  switch (value.kind) {
    case "none":
      return "n";
    case "string":
      return JSON.stringify(value.value);
    case "float":
      return String(Number.isInteger(value.value) ? BigInt(value.value) : value.value);
    case "bool":
    case "int":
      return String(value.value);
    case "other":
      return `<${value.text}>`;
    case "dict":
      return `dict(${value.entries.map((entry) => entry.map(keyOfValue).join(":")).sort()})`;
    case "set":
      return `set(${value.items.map(keyOfValue).sort()})`;
    default:
      return `${value.kind}(${value.items.map(keyOfValue)})`;
  }
}

/** Unless a problem says otherwise: six digits, yet never so much that a half goes unnoticed in a large number. */
function allowance(size: number, { absoluteTolerance, relativeTolerance }: Tolerance): number {
  if (absoluteTolerance === undefined && relativeTolerance === undefined)
    return Math.max(1e-9, Math.min(1e-6 * size, 1e-3), 1e-12 * size);
  return Math.max(absoluteTolerance ?? 0, (relativeTolerance ?? 0) * size);
}

function sameNumber(expected: number | bigint, actual: number | bigint, tolerance: Tolerance): boolean {
  if (typeof expected === "bigint") {
    if (typeof actual === "bigint") return expected === actual;
    // A float that has lost a whole number's last digits is wrong, however near.
    if (!Number.isFinite(actual) || BigInt(Math.round(actual)) !== expected) return false;
  }
  const [wanted, got] = [Number(expected), Number(actual)];
  if (!Number.isFinite(wanted)) return Object.is(wanted, got);
  return Math.abs(wanted - got) <= allowance(Math.abs(wanted), tolerance);
}

function sameEntries(expected: readonly Entry[], actual: readonly Entry[], tolerance: Tolerance): boolean {
  if (expected.length !== actual.length) return false;
  const left = new Map(actual.map((entry) => [keyOfValue(entry[0]), entry]));
  const unpaired: Entry[] = [];
  for (const entry of expected) {
    const key = keyOfValue(entry[0]);
    const partner = left.get(key);
    if (partner && !sameValue(entry[1], partner[1], tolerance)) return false;
    if (!left.delete(key)) unpaired.push(entry);
  }
  return (
    unpaired.length <= MOST_PAIRED &&
    unpaired.every((entry) => {
      const [key] = [...left].find(([, other]) => sameItems(entry, other, tolerance)) ?? [];
      return key !== undefined && left.delete(key);
    })
  );
}

function sameItems(expected: readonly Value[], actual: readonly Value[], tolerance: Tolerance): boolean {
  return (
    expected.length === actual.length &&
    expected.every((item, index) => sameValue(item, actual[index] ?? NONE, tolerance))
  );
}

function asEntries(items: readonly Value[]): Entry[] {
  return items.map((item) => [item, NONE]);
}

/** Sets and dicts have no order. A list is no tuple, and True is not 1. */
export function sameValue(expected: Value, actual: Value, tolerance: Tolerance = {}): boolean {
  switch (expected.kind) {
    case "int":
    case "float":
      return (
        (actual.kind === "int" || actual.kind === "float") &&
        sameNumber(expected.value, actual.value, tolerance)
      );
    case "none":
      return actual.kind === "none";
    case "bool":
    case "string":
      return actual.kind === expected.kind && actual.value === expected.value;
    case "list":
    case "tuple":
      return actual.kind === expected.kind && sameItems(expected.items, actual.items, tolerance);
    case "set":
      return (
        actual.kind === "set" && sameEntries(asEntries(expected.items), asEntries(actual.items), tolerance)
      );
    case "dict":
      return actual.kind === "dict" && sameEntries(expected.entries, actual.entries, tolerance);
    case "other":
      return false;
  }
}

/** With `given`, an argument that only one of them changed is compared with what it was in the call. */
export function sameOutcome(
  expected: Outcome,
  actual: Outcome,
  tolerance: Tolerance = {},
  given: ReadonlyMap<string, Value> = new Map(),
): boolean {
  if (expected.kind === "raises") return actual.kind === "raises" && actual.exception === expected.exception;
  if (actual.kind === "raises" || !sameValue(expected.value, actual.value, tolerance)) return false;
  const [wanted, left] = [new Map(expected.changed), new Map(actual.changed)];
  return [...wanted.keys(), ...left.keys()].every((name) => {
    const [one, other] = [wanted.get(name) ?? given.get(name), left.get(name) ?? given.get(name)];
    return !!one && !!other && sameValue(one, other, tolerance);
  });
}

// Strings, lists, tuples, sets and dicts, all seen as a row of parts.
import { keyOfValue } from "../../calls/equal.js";
import type { Value } from "../../calls/values.js";
import { CONTAINERS, type Container } from "./model.js";

export const int = (value: bigint): Value => ({ kind: "int", value });
export const float = (value: number): Value => ({ kind: "float", value });
export const string = (value: string): Value => ({ kind: "string", value });

export function containerOf({ kind }: Value): Container | undefined {
  return CONTAINERS.find((container) => container === kind);
}

/** Characters, items, or tuples of a key and a value. */
export function partsOf(value: Value): readonly Value[] {
  if (value.kind === "string") return Array.from(value.value, string);
  if (value.kind === "dict") return value.entries.map((items) => ({ kind: "tuple", items }));
  return "items" in value ? value.items : [];
}

export function joined(kind: Container, parts: readonly Value[]): Value {
  if (kind === "string")
    return string(parts.map((part) => (part.kind === "string" ? part.value : "")).join(""));
  if (kind !== "dict") return { kind, items: parts };
  return { kind, entries: parts.map(partsOf).map(([key, value]) => [key!, value!]) };
}

/** Of a dict's entry, its key. */
export function identityIn(kind: Container, part: Value): Value {
  return kind === "dict" ? partsOf(part)[0]! : part;
}

/** All that lies in a value at any depth. As in Python, a dict holds its keys. */
export function membersOf(value: Value): Value[] {
  const kind = containerOf(value);
  const parts = kind ? partsOf(value).map((part) => identityIn(kind, part)) : [];
  return parts.flatMap((part) => (part.kind === "string" ? [part] : [part, ...membersOf(part)]));
}

export function numberOf(value: Value): number | bigint | undefined {
  return value.kind === "int" || value.kind === "float" ? value.value : undefined;
}

export function compareValues(one: Value, other: Value): number {
  if ("value" in one && "value" in other)
    return one.value < other.value ? -1 : Number(one.value > other.value);
  const [ones, others] = [partsOf(one), partsOf(other)];
  for (let at = 0; at < Math.min(ones.length, others.length); at++) {
    const order = compareValues(ones[at]!, others[at]!);
    if (order !== 0) return order;
  }
  return ones.length - others.length;
}

export function withoutRepeats(parts: readonly Value[], kind: Container = "list"): Value[] {
  return [...new Map(parts.map((part) => [keyOfValue(identityIn(kind, part)), part])).values()];
}

export function cutTo(value: Value, length: number): Value {
  const kind = containerOf(value);
  return kind ? joined(kind, partsOf(value).slice(0, length)) : value;
}

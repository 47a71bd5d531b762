import { keyOfValue } from "../../calls/equal.js";
import type { Value } from "../../calls/values.js";
import type { Collection, ListRule } from "./model.js";
import { compareValues, cutTo, identityIn, int, partsOf, withoutRepeats } from "./parts.js";

type Arrange = (parts: readonly Value[], shape: Collection) => readonly Value[];

const isSpace = (part?: Value): boolean => part?.kind === "string" && part.value === " ";

function narrowest(rows: readonly Value[]): number {
  return rows.reduce((least, row) => Math.min(least, partsOf(row).length), Infinity);
}

/** Each rule is what makes a list obey it. A list obeys it if that changes nothing. */
export const ARRANGE: Readonly<Record<ListRule, Arrange>> = {
  alternating(parts): Value[] {
    const kept: Value[] = [];
    for (const part of parts) if ((part.kind === "string") === (kept.length % 2 === 1)) kept.push(part);
    return kept.length % 2 === 1 ? kept : kept.slice(0, -1);
  },
  "single spaces"(parts): Value[] {
    const kept = parts.filter((part, at) => !isSpace(part) || (at > 0 && !isSpace(parts[at - 1])));
    return isSpace(kept.at(-1)) ? kept.slice(0, -1) : kept;
  },
  rectangular(rows): Value[] {
    const width = narrowest(rows);
    return rows.map((row) => cutTo(row, width));
  },
  square(rows): Value[] {
    const side = Math.min(rows.length, narrowest(rows));
    return rows.slice(0, side).map((row) => cutTo(row, side));
  },
  "no loops": (parts, { as }) =>
    parts.filter((part) => {
      const [from, to] = partsOf(identityIn(as, part));
      return !from || !to || keyOfValue(from) !== keyOfValue(to);
    }),
  distinct: (parts) => withoutRepeats(parts),
  permutation(parts, { of }): Value[] {
    const rising = [...parts.keys()].sort((one, other) => compareValues(parts[one]!, parts[other]!));
    const ranked = [...parts];
    for (const [rank, at] of rising.entries())
      ranked[at] = int((of.kind === "int" ? of.min : 0n) + BigInt(rank));
    return ranked;
  },
  sorted: (parts) => parts.toSorted(compareValues),
  "reverse sorted": (parts) => parts.toSorted((one, other) => compareValues(other, one)),
  palindrome: (parts) => parts.map((_, at) => parts[Math.min(at, parts.length - 1 - at)]!),
};

export function obeys(rule: ListRule, parts: readonly Value[], shape: Collection): boolean {
  const arranged = ARRANGE[rule](parts, shape);
  return (
    arranged.length === parts.length &&
    arranged.every((part, at) => part === parts[at] || keyOfValue(part) === keyOfValue(parts[at]!))
  );
}

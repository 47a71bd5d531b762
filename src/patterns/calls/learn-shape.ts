// Learns what one argument may be, from its values in the instructor's calls.
import { keyOfValue } from "../../calls/equal.js";
import type { Value } from "../../calls/values.js";
import { groupedBy } from "../../rules/lists.js";
import { roundDown, roundUp } from "../learn/facts/rounding.js";
import { type Collection, type Container, LIST_RULES, type ListRule, type Shape } from "./model.js";
import { containerOf, identityIn, partsOf, withoutRepeats } from "./parts.js";
import { MOST_LENGTH, MOST_PLACES } from "./read.js";
import { obeys } from "./rules.js";

type Rows = readonly (readonly Value[])[];
/** Whether a word may stand in a pattern, which gives no secret call away. */
export type IsPublic = (word: string) => boolean;

const LEAST_LONGEST = 8;
const CHOICES = { most: 12, longest: 16 };
/** People like to write lists of one length, so it takes this many to show that the length is a rule. */
const FIXED_FROM = 6;
const MOST_FIELDS = 8;
const CLASSES = ["abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"];
/** More different letters than this are no code of a few symbols. */
const FEW_LETTERS = 8;

function extremes<Bound extends number | bigint>(all: readonly Bound[]): [Bound, Bound] {
  const rising = all.toSorted((one, other) => (one < other ? -1 : 1));
  return [rising[0]!, rising.at(-1)!];
}

/** The share that were seen only once, which estimates the chance that the next one is new. */
function novelty(words: readonly string[]): number {
  return (
    [...groupedBy(words, (word) => word).values()].filter(({ length }) => length === 1).length / words.length
  );
}

/** Zero and negative numbers are allowed only if a call has some. */
function learnInteger(all: readonly bigint[]): Shape {
  const [least, most] = extremes(all);
  const isFarUp = all.length >= 3 && least >= 100n && 2n * least > most;
  const min =
    least < 0n ? -BigInt(roundUp(-least)) : isFarUp ? BigInt(roundDown(least)) : least > 0n ? 1n : 0n;
  return { kind: "int", min, max: most < 0n ? -1n : BigInt(roundUp(most)) };
}

function learnFloat(all: readonly number[]): Shape {
  const [least, most] = extremes(all);
  const outward = (size: number): number => Math.min(Number(roundUp(size)), Number.MAX_VALUE);
  const inward = (size: number): number => Math.min(1, size, Number(`1e${Math.floor(Math.log10(size))}`));
  let places = 1;
  while (places < MOST_PLACES && all.some((one) => Number(one.toFixed(places)) !== one)) places++;
  const min = least < 0 ? -outward(-least) : least && inward(least);
  return { kind: "float", min, max: most < 0 ? -inward(-most) : outward(most), places };
}

function learnAlphabet(text: readonly string[]): Shape {
  const widened = CLASSES.flatMap((all) => {
    const seen = text.filter((character) => all.includes(character));
    return new Set(seen).size > FEW_LETTERS || novelty(seen) > 0.1 ? [...all] : [];
  });
  return { kind: "character", alphabet: [...new Set([...text, ...widened])].sort() };
}

/**
 * Whether the lists had a fair chance to break a rule. It takes little: a rule that is kept by chance only
 * narrows the search, while one that is missed blames a student for an illegal call.
 */
function isTelling(rule: ListRule, rows: Rows, { as, of }: Collection): boolean {
  const longerThan = (length: number): number => rows.filter((row) => row.length > length).length;
  const parts = rows.flat();
  const isOrdered = as === "list" || as === "tuple";
  const areRows = isOrdered && of.kind === "collection" && of.min < of.max;
  switch (rule) {
    case "alternating":
      return isOrdered && longerThan(2) >= 2;
    case "single spaces":
      return of.kind === "character" && of.alphabet.includes(" ");
    case "rectangular":
      return (
        areRows && longerThan(1) >= 2 && !rows.every((row) => obeys("square", row, { as, of } as Collection))
      );
    case "square":
      return areRows && longerThan(1) >= 2;
    case "no loops": {
      const ends = parts
        .map((part) => identityIn(as, part))
        .map((part) => (part.kind === "string" ? [] : partsOf(part)));
      const starts = new Set(ends.flatMap(([from]) => (from ? keyOfValue(from) : [])));
      const meeting = ends.filter(([, to]) => to && starts.has(keyOfValue(to)));
      return of.kind === "record" && ends.length >= 6 && 2 * meeting.length >= ends.length;
    }
    case "distinct":
      return isOrdered && longerThan(1) >= 2 && parts.length >= 7;
    case "permutation":
      return isOrdered && of.kind === "int" && longerThan(2) >= 4;
    case "sorted":
    case "reverse sorted": {
      const rises = rows.map((row) => withoutRepeats(row).length - 1).filter((count) => count > 0);
      const areAlike = new Set(parts.map(({ kind }) => kind === "string")).size === 1;
      return isOrdered && areAlike && rises.length >= 2 && rises.reduce((sum, count) => sum + count) >= 4;
    }
    case "palindrome":
      return as !== "set" && as !== "dict" && longerThan(2) >= 3;
  }
}

function learnCollection(as: Container, rows: Rows, isPublic: IsPublic, depth: number): Shape {
  const [least, most] = extremes(rows.map(({ length }) => length));
  const column = (among: Rows, at: number): Value[] => among.map((row) => row[at]!);
  const recordOf = (kind: "list" | "tuple", among: Rows): Shape => ({
    kind: "record",
    as: kind,
    fields: among[0]!.map((_, at) => learnShape(column(among, at), isPublic, depth + 1)),
  });
  if ((as === "list" || as === "tuple") && least === most && most <= MOST_FIELDS) {
    const isMixed = new Set(rows[0]!.map(({ kind }) => kind === "string")).size > 1;
    const isPair = depth > 0 && most <= 3 && rows.length >= 4;
    if (as === "tuple" || most === 0 || isMixed || isPair) return recordOf(as, rows);
  }

  const parts = rows.flat();
  const nothing: Shape = { kind: "constant", value: { kind: "none" } };
  let of: Shape = as === "dict" ? { kind: "record", as: "tuple", fields: [nothing, nothing] } : nothing;
  if (as === "string") of = learnAlphabet(parts.map((part) => (part.kind === "string" ? part.value : "")));
  else if (parts.length > 0)
    of = as === "dict" ? recordOf("tuple", parts.map(partsOf)) : learnShape(parts, isPublic, depth + 1);
  const different = withoutRepeats(rows.map((items) => ({ kind: "list", items }))).length;
  const isFixed =
    most === 0 || (least === most && different >= (as === "string" || "as" in of ? 3 : FIXED_FROM));
  const max = isFixed ? most : Math.min(MOST_LENGTH, Math.max(LEAST_LONGEST, Number(roundUp(most))));
  const shape: Collection = {
    kind: "collection",
    as,
    of,
    min: isFixed ? most : Math.min(least, 1),
    max,
    rules: [],
  };
  const rules = LIST_RULES.filter(
    (rule) => isTelling(rule, rows, shape) && rows.every((row) => obeys(rule, row, shape)),
  );
  return { ...shape, rules: rules.filter((rule) => rule !== "distinct" || !rules.includes("permutation")) };
}

/** A few short words that keep coming back are choices, such as "km" or "mi". So are signs among numbers. */
function areChoices(words: readonly string[], isAmongOthers: boolean, isPublic: IsPublic): boolean {
  const different = [...new Set(words)];
  const areSigns = isAmongOthers && different.every((word) => /^[^\p{L}\p{N}]$/u.test(word));
  if (areSigns || different.join("") === "") return true;
  return (
    different.length <= CHOICES.most &&
    different.every((word) => word.length <= CHOICES.longest && (word.length <= 1 || isPublic(word))) &&
    novelty(words) <= 1 / 3
  );
}

function optionsFor(
  alike: readonly Value[],
  isAmongOthers: boolean,
  isPublic: IsPublic,
  depth: number,
): Shape[] {
  const constants = (values: readonly Value[]): Shape[] =>
    withoutRepeats(values)
      .sort((one, other) => (keyOfValue(one) < keyOfValue(other) ? -1 : 1))
      .map((value) => ({ kind: "constant", value }));
  const first = alike[0]!;
  if (first.kind === "int")
    return [learnInteger(alike.flatMap((one) => (one.kind === "int" ? one.value : [])))];
  if (first.kind === "float" && Number.isFinite(first.value))
    return [learnFloat(alike.flatMap((one) => (one.kind === "float" ? one.value : [])))];
  if (first.kind === "bool") return constants([true, false].map((value) => ({ kind: "bool", value })));
  const as = containerOf(first);
  const words = alike.flatMap((one) => (one.kind === "string" ? one.value : []));
  if (!as || (as === "string" && areChoices(words, isAmongOthers, isPublic))) return constants(alike);
  return [learnCollection(as, alike.map(partsOf), isPublic, depth)];
}

export function learnShape(values: readonly Value[], isPublic: IsPublic, depth = 0): Shape {
  const kinds = groupedBy(values, (one) =>
    one.kind === "float" && !Number.isFinite(one.value) ? "infinite" : one.kind,
  );
  const options = [...kinds.values()].flatMap((alike) => optionsFor(alike, kinds.size > 1, isPublic, depth));
  return options.length === 1 ? options[0]! : { kind: "either", options };
}

import { keyOfValue } from "../../calls/equal.js";
import type { Value } from "../../calls/values.js";
import { inTurns, type Span, spans } from "../../kit/shrink.js";
import { rankOf, type Step } from "../shrink/batch.js";
import { clamp, type Formed, homeOf, type Integer, type Shape } from "./model.js";
import { containerOf, float, int, joined, partsOf, string } from "./parts.js";
import { fits, mended, type Site, sitesOf } from "./shapes.js";

type Arguments = readonly Value[];
type Steps = Iterable<Step<Arguments>>;

const LETTERS = /[a-z]/i;

function without(value: Value, [from, to]: Span): Value {
  const kind = containerOf(value);
  return kind ? joined(kind, partsOf(value).toSpliced(from, to - from)) : value;
}

function withLeaves({ form, args }: Formed, change: (leaf: Value, shape: Shape) => Value): Value[] {
  return args.map((value, at) => mended(form.parameters[at]!.shape, value, change));
}

function* cutsAt({ value, shape, put }: Site, call: Formed): Steps {
  if (shape.kind !== "collection") return;
  const parts = partsOf(value);
  const isArgument = call.args.includes(value);
  const hasRows = shape.rules.includes("rectangular") || shape.rules.includes("square");
  const narrower = (rows: readonly Value[], span: Span): Value =>
    joined(
      shape.as,
      rows.map((row) => without(row, span)),
    );
  for (const span of spans(parts.length, shape.min)) {
    const cut = (): Value => without(value, span);
    // Lists of one length are often read side by side, and a number often counts along a list.
    if (isArgument && call.args.some((arg) => arg !== value && partsOf(arg).length === parts.length))
      yield (): Arguments =>
        call.args.map((arg) => (partsOf(arg).length === parts.length ? without(arg, span) : arg));
    yield (): Arguments => put(shape.rules.includes("square") ? narrower(partsOf(cut()), span) : cut());
    const width = BigInt(span[1] - span[0]);
    const isIndex = (arg: Value): arg is Value & { kind: "int" } =>
      arg.kind === "int" && arg.value >= span[1] && arg.value <= parts.length;
    if (isArgument && call.args.some(isIndex))
      yield (): Arguments => put(cut()).map((arg) => (isIndex(arg) ? int(arg.value - width) : arg));
  }
  if (hasRows && parts[0])
    for (const span of spans(partsOf(parts[0]).length)) yield (): Arguments => put(narrower(parts, span));
}

/** A binary search towards the simplest, when repeated. */
function* lowerIntegers(value: bigint, range: Integer): Iterable<bigint> {
  const home = homeOf(range);
  const sign = value < home ? -1n : 1n;
  yield* [home, home + sign, home + 2n * sign, -value];
  for (let step = (value - home) / 2n; step !== 0n; step /= 2n) yield value - step;
  yield value - 2n * sign;
}

function* simplerThan({ value, shape, options }: Site): Iterable<Value> {
  if (options.length > 1) {
    for (const option of options) {
      if (option.kind === "constant") yield option.value;
      if (option.kind === "int" && option !== shape) yield int(homeOf(option));
    }
    if (value.kind !== "string")
      yield* partsOf(value).filter((part) => options.some((one) => fits(one, part)));
  }
  if (shape.kind === "int" && value.kind === "int")
    for (const one of lowerIntegers(value.value, shape)) yield int(one);
  if (shape.kind === "float" && value.kind === "float") {
    const rounded = Array.from({ length: shape.places }, (_, places) => Number(value.value.toFixed(places)));
    const nearer = [0, 1, 2, 0.5, Math.abs(value.value), Math.trunc(value.value / 2), ...rounded];
    yield* nearer.map((one) => float(clamp(one + 0, shape.min, shape.max)));
  }
  if (shape.kind === "character") yield* shape.alphabet.toSorted(byRank).slice(0, 2).map(string);
}

/** Letters come first, as they read best. */
function byRank(one: string, other: string): number {
  return Number(LETTERS.test(other)) - Number(LETTERS.test(one)) || rankOf(one) - rankOf(other);
}

/** All numbers made as small as their signs and their order allow, and all letters likewise. */
function* renumbered(call: Formed, sites: readonly Site[]): Steps {
  const rising = [...new Set(sites.flatMap(({ value }) => (value.kind === "int" ? value.value : [])))].sort(
    (one, other) => (one < other ? -1 : 1),
  );
  const negatives = rising.filter((one) => one < 0n).length;
  const gap = rising.includes(0n) ? 0 : 1;
  const ranks = new Map(rising.map((one, at) => [one, BigInt(at - negatives + (one > 0n ? gap : 0))]));
  yield (): Arguments =>
    withLeaves(call, (leaf, shape) =>
      leaf.kind === "int" && shape.kind === "int"
        ? int(clamp(ranks.get(leaf.value)!, shape.min, shape.max))
        : leaf,
    );
  const used = [
    ...new Set(
      sites.flatMap(({ value, shape }) =>
        shape.kind === "character" && value.kind === "string" ? value.value.toLowerCase() : [],
      ),
    ),
  ]
    .filter((letter) => /^[a-z]$/.test(letter))
    .sort();
  yield (): Arguments =>
    withLeaves(call, (leaf, shape) => {
      if (shape.kind !== "character" || leaf.kind !== "string" || !LETTERS.test(leaf.value)) return leaf;
      const first = leaf.value < "a" ? 65 : 97;
      return string(String.fromCharCode(first + used.indexOf(leaf.value.toLowerCase())));
    });
}

/** A value that occurs several times is first changed everywhere, as a fault may need them equal. */
function* lowered(call: Formed, some: readonly Site[], all: readonly Site[]): Steps {
  const left = new Map<string, number>();
  for (const { value, shape } of all)
    if (!("as" in shape)) left.set(keyOfValue(value), (left.get(keyOfValue(value)) ?? 0) + 1);
  for (const site of some) {
    const key = "as" in site.shape ? "" : keyOfValue(site.value);
    const isShared = (left.get(key) ?? 0) > 1;
    left.delete(key);
    for (const value of simplerThan(site)) {
      if (isShared)
        yield (): Arguments =>
          withLeaves(call, (leaf, shape) => (keyOfValue(leaf) === key && fits(shape, value) ? value : leaf));
      yield (): Arguments => site.put(value);
    }
  }
}

/** Arguments like these but simpler, the boldest first. They have yet to be mended. */
export function* smallerArguments(call: Formed): Steps {
  const sites = [...sitesOf(call)];
  const [outer, inner] = [sites.slice(0, call.args.length), sites.slice(call.args.length)];
  yield* inTurns(
    ...outer.map((site) => cutsAt(site, call)),
    ...outer.map((site) => lowered(call, [site], outer.length > 1 ? sites : [])),
  );
  yield* renumbered(call, sites);
  for (const site of inner) yield* cutsAt(site, call);
  yield* lowered(call, inner, sites);
}

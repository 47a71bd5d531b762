import { isDeepStrictEqual } from "node:util";
import { isRefusal } from "../../../rules/refusal.js";
import { namesIn } from "../../evaluate.js";
import { flawOf } from "../../flaws.js";
import { parseInput } from "../../input/parse.js";
import {
  type Constraint,
  type Expr,
  type Item,
  isCall,
  isConstraint,
  type Loop,
  type Pattern,
} from "../../model.js";
import { type Column, isNumeric, outlineOf } from "../../outline.js";
import { printPattern } from "../../text/print.js";
import { readPattern } from "../../text/read.js";
import { readCtd } from "../read.js";
import { type CtdPattern, patternOfCtd } from "./convert.js";

/** The script's column for each learned name. */
type Twins = ReadonlyMap<string, Column>;

/** A constraint, with the loops around it in the script's pattern. */
interface Placed {
  readonly constraint: Constraint;
  readonly loops: readonly Loop[];
}

/** Nothing unless both divide the input alike. */
function twinsOf(learned: Pattern, stated: Pattern): Twins | undefined {
  const [theirs, ours] = [learned, stated].map((pattern) => [...outlineOf(pattern).columns.values()]);
  const shapeOf = ({ loops, options }: Column): unknown => [
    loops.map(({ kind }) => kind),
    options.map(({ tag }) => tag),
  ];
  if (!isDeepStrictEqual(theirs!.map(shapeOf), ours!.map(shapeOf))) return undefined;
  return new Map(theirs!.map(({ name }, index) => [name, ours![index]!]));
}

function renamed(constraint: Constraint, twins: Twins): Constraint {
  const name = (one: string): string => twins.get(one)?.name ?? one;
  const expr = (one: Expr): Expr =>
    typeof one === "string" ? name(one) : isCall(one) ? { ...one, args: one.args.map(expr) } : one;
  if (constraint.kind === "check")
    return { ...constraint, left: expr(constraint.left), right: expr(constraint.right) };
  const { names, on } = constraint;
  return {
    ...constraint,
    names: names.map(name),
    ...(on && { on: { min: expr(on.min), max: expr(on.max) } }),
  };
}

/** The learned constraints, and as conditions those of its bounds that follow from other values. */
function lessonsOf(learned: Pattern, twins: Twins): Placed[] {
  const { columns, inside } = outlineOf(learned);
  const within = (items: readonly Item[], loops: readonly Loop[]): Placed[] =>
    items.flatMap((item) => {
      if (isConstraint(item)) return { constraint: renamed(item, twins), loops };
      if (item.kind !== "repeat") return [];
      return within(item.items, twins.get(inside.get(item)![0]!)!.loops.slice(0, loops.length + 1));
    });
  const bounds = [...columns.values()].flatMap(({ name, type, options }) => {
    const twin = twins.get(name)!;
    if (type.kind === "enum" || !isNumeric(type) || options.length > 0 || ("also" in type && type.also))
      return [];
    return (["min", "max"] as const).flatMap((end) => {
      const constraint = renamed(
        { kind: "check", left: name, op: end === "min" ? ">=" : "<=", right: type[end] },
        twins,
      );
      const isKnown =
        constraint.kind === "check" &&
        twin.type.kind !== "enum" &&
        isDeepStrictEqual(constraint.right, twin.type[end]);
      return isKnown || namesIn(type[end]).length === 0
        ? []
        : { constraint, loops: twin.loops.filter(({ kind }) => kind === "repeat") };
    });
  });
  return [...bounds, ...within(learned.items, [])];
}

function withLessons(items: readonly Item[], loop: Loop | undefined, lessons: readonly Placed[]): Item[] {
  const added = lessons.filter(
    ({ constraint, loops }) =>
      loops.at(-1) === loop && !items.some((item) => isDeepStrictEqual(item, constraint)),
  );
  return [
    ...items.map((item) =>
      item.kind === "repeat" ? { ...item, items: withLessons(item.items, item, lessons) } : item,
    ),
    ...added.map(({ constraint }) => constraint),
  ];
}

function fitting(draft: Pattern, inputs: readonly Uint8Array[]): Pattern | undefined {
  try {
    const pattern = readPattern(printPattern(draft));
    for (const input of inputs) parseInput(pattern, input);
    return pattern;
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/**
 * A script's exact bounds with the rules that the tests show, or nothing if that does not fit the inputs.
 * A script that is the only validator, and is expressed whole, gains just the rules of graphs: a
 * statement may promise a tree, but few scripts go to the trouble of checking for one.
 */
function combined(
  { pattern, isLooser }: CtdPattern,
  learned: Pattern | undefined,
  inputs: readonly Uint8Array[],
  isOnlyValidator: boolean,
): Pattern | undefined {
  const twins = learned && twinsOf(learned, pattern);
  if (!twins) return fitting(pattern, inputs);
  const outline = outlineOf(pattern);
  const isWhole = isOnlyValidator && !isLooser;
  const lessons = lessonsOf(learned, twins).filter(
    ({ constraint, loops }) =>
      (!isWhole || (constraint.kind === "rule" && constraint.on)) && !flawOf(constraint, { outline, loops }),
  );
  const groups = learned.groups.map(({ name, limits }) => ({
    name,
    limits: limits.map((one) => renamed(one, twins)),
  }));
  const items = withLessons(pattern.items, undefined, lessons);
  return (
    fitting({ items, groups }, inputs) ?? fitting({ items, groups: [] }, inputs) ?? fitting(pattern, inputs)
  );
}

/** The pattern of the first script that gives one. `learned` and the result are patterns' texts. */
export function textOfScripts(
  scripts: readonly Uint8Array[],
  inputs: readonly Uint8Array[],
  learned: string | undefined,
  isOnlyValidator: boolean,
): string | undefined {
  const fromTests = learned === undefined ? undefined : readPattern(learned);
  for (const script of scripts) {
    const stated = patternOfCtd(readCtd(script, ""));
    const pattern = stated && combined(stated, fromTests, inputs, isOnlyValidator);
    if (pattern) return printPattern(pattern);
  }
  return undefined;
}

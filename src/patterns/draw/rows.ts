import { isDeepStrictEqual } from "node:util";
import { evaluate, namesIn } from "../evaluate.js";
import { type Constraint, type Item, isConstraint, type Range, type Rule, type RuleName } from "../model.js";
import { type Column, isNumeric } from "../outline.js";
import { flatten, type Scope, valueAt } from "../values.js";
import { type Graph, graphPanel } from "./graphs.js";
import type { Panel } from "./panel.js";
import { intervalsPanel, type Pair, pointsPanel } from "./plots.js";

/** One case, or the whole input. */
export interface Part {
  readonly scope: Scope;
  readonly constraints: readonly Constraint[];
}

const DIRECTED: readonly RuleName[] = ["strongly connected", "rooted tree", "acyclic"];
/** These hold of any pairs that put the smaller number first, so there they show no graph. */
const IMPLIED: readonly RuleName[] = ["no loops", "acyclic"];

export function constraintsIn(items: readonly Item[]): Constraint[] {
  return items.flatMap((item) =>
    isConstraint(item) ? item : item.kind === "repeat" ? constraintsIn(item.items) : [],
  );
}

export function textsOf({ name }: Column, { scope }: Part): string[] {
  return flatten(valueAt(scope.values, name, scope.at)).map(String);
}

function rulesOn({ constraints }: Part, ...columns: Column[]): Rule[] {
  return constraints.filter(
    (one): one is Rule =>
      one.kind === "rule" &&
      one.names.length === columns.length &&
      columns.every(({ name }) => one.names.includes(name)),
  );
}

function isChecked({ constraints }: Part, left: Column, ops: readonly string[], right: Column): boolean {
  return constraints.some(
    (one) =>
      one.kind === "check" && one.left === left.name && one.right === right.name && ops.includes(one.op),
  );
}

/** The range of an integer that counts from 0 or 1 up to a number in the input, as a position does. */
export function positionsOf({ type }: Column): Range | undefined {
  return type.kind === "integer" && (type.min === 0 || type.min === 1) && namesIn(type.max).length > 0
    ? type
    : undefined;
}

function endsOf({ min, max }: Range, { scope }: Part): Pick<Graph, "first" | "last"> {
  return { first: Number(evaluate(min, scope)), last: Number(evaluate(max, scope)) };
}

function isOrdered(part: Part, low: Column, high: Column): boolean {
  const isBound = high.type.kind !== "enum" && namesIn(high.type.min).includes(low.name);
  return isBound || isChecked(part, low, ["<", "<="], high) || isChecked(part, high, [">", ">="], low);
}

function graphOf(part: Part, columns: readonly Column[], one: Column, other: Column): Graph | undefined {
  const ordered = isOrdered(part, one, other);
  const rules = rulesOn(part, one, other).filter(
    ({ rule, on }) => on && !(ordered && IMPLIED.includes(rule)),
  );
  const areUnlike = isDeepStrictEqual(one.type, other.type) && isChecked(part, one, ["!="], other);
  const range = rules[0]?.on ?? (areUnlike ? positionsOf(one) : undefined);
  if (!range) return undefined;
  const rest = columns.filter((column) => column !== one && column !== other);
  const weights = rest.length === 1 ? textsOf(rest[0]!, part) : [];
  const [froms, tos] = [textsOf(one, part).map(Number), textsOf(other, part).map(Number)];
  const edges = froms.map((from, index) => ({ from, to: tos[index]!, weight: weights[index] }));
  const has = (name: RuleName): boolean => rules.some(({ rule }) => rule === name);
  // A tree has no cycle whichever way its edges point, and its tests may only happen to list parents first.
  const isDirected = !has("tree") && !has("forest") && DIRECTED.some(has);
  const root = has("rooted tree") ? froms.find((from) => !tos.includes(from)) : undefined;
  if (![...froms, ...tos].every(Number.isSafeInteger)) return undefined;
  return { ...endsOf(range, part), edges, kind: isDirected ? "arrows" : "pairs", root };
}

/** Weights and prices come in pairs too, so points need more of a sign than that. */
function arePoints(part: Part, x: Column, y: Column): boolean {
  const isSigned = ({ type }: Column): boolean => type.kind !== "enum" && evaluate(type.min, part.scope) < 0;
  const isAlike = isDeepStrictEqual(x.type, y.type);
  const isNamed = /^x/i.test(x.name) && /^y/i.test(y.name);
  return (isSigned(x) && isSigned(y)) || (isAlike && (isNamed || rulesOn(part, x, y).length > 0));
}

/** What the rows of one loop show, if the pattern says how two of their numbers belong together. */
export function pairsPanel(part: Part, columns: readonly Column[]): Panel | undefined {
  const numbers = columns.filter(({ type }) => isNumeric(type));
  const neighbours = numbers.slice(1).map((other, index) => [numbers[index]!, other] as const);
  const [graph] = neighbours.flatMap(([one, other]) => graphOf(part, columns, one, other) ?? []);
  if (graph) return graphPanel(graph);
  const pairsOf = ([one, other]: readonly [Column, Column]): Pair[] => {
    const seconds = textsOf(other, part);
    return textsOf(one, part).map((text, index) => [text, seconds[index]!]);
  };
  const [ordered, ...more] = neighbours.filter(([low, high]) => isOrdered(part, low, high));
  if (ordered) {
    const mayBeEdges = rulesOn(part, ...ordered).some(({ on }) => on);
    return mayBeEdges || more.length > 0 ? undefined : intervalsPanel(pairsOf(ordered));
  }
  const [only] = neighbours;
  return only && neighbours.length === 1 && arePoints(part, ...only) ? pointsPanel(pairsOf(only)) : undefined;
}

/** The tree that a list of parents makes. */
export function treeOf(part: Part, column: Column): Graph | undefined {
  const range = rulesOn(part, column).find(({ rule }) => rule === "parents")?.on;
  const { type } = column;
  const parents = textsOf(column, part).map(Number);
  const isEarlier = type.kind === "integer" && type.min === 1 && (type.max === "index" || type.max === "row");
  const count = column.loops.at(-1)!.count;
  const lacksRoot = typeof count === "object" && "op" in count && count.op === "-" && count.args[1] === 1;
  if (!range && !(isEarlier && lacksRoot)) return undefined;
  const { first, last } = range ? endsOf(range, part) : { first: 1, last: parents.length + 1 };
  const edges = parents
    .map((from, index) => ({ from, to: last - parents.length + 1 + index }))
    .filter(({ from, to }) => from !== to && from >= first && from <= last);
  const root = edges.find(({ from }) => edges.every(({ to }) => to !== from))?.from;
  return { first, last, edges, kind: "parents", root };
}

import { namesIn } from "../evaluate.js";
import {
  type Constraint,
  type Expr,
  type FieldType,
  type Group,
  isConstant,
  type Pattern,
  type Rule,
} from "../model.js";
import { constantOf } from "../numbers.js";
import type { Column } from "../outline.js";
import { assemble, namesOf } from "./assemble.js";
import { casesAround, check } from "./facts/checks.js";
import { plus, quantityOf } from "./facts/measures.js";
import { leastOf, mostOf } from "./facts/ranges.js";
import { roundUp } from "./facts/rounding.js";
import type { Placed, Trials } from "./facts/trials.js";
import { type Facts, typeOf } from "./facts/types.js";
import { namesFor } from "./names.js";

type Types = Map<string, FieldType>;

const MOST_GROUPS = 30;
const SPANNING = ["tree", "rooted tree", "connected", "strongly connected"];
const WITHOUT_LOOPS = ["no loops", "tree", "rooted tree", "forest", "acyclic", "bipartite"];

/** What a column's type cannot say by itself. */
function checksOf(column: Column, facts: Facts, types: Types, rules: readonly Rule[]): Placed[] {
  const { name } = column;
  const { differsFrom, upper, lower } = facts.ties.get(name)!;
  const { min, max, hasZero } = facts.survey.tally(name);
  const type = types.get(name)!;
  const isRuledOut = (other: Expr): boolean =>
    rules.some(
      ({ rule, names }) =>
        WITHOUT_LOOPS.includes(rule) && names.includes(name) && names.includes(other as string),
    );
  const checks = differsFrom
    .filter((other) => !isRuledOut(other))
    .map((other) => (other === "row" && column.loops.at(-1)?.kind === "repeat" ? "index" : other))
    .filter((other) => other !== "row")
    .map((other) => check(name, "!=", other));
  if (type.kind === "decimal") {
    for (const { strictly, relation } of upper)
      if (strictly) checks.push(check(name, "<", relation.other.expr));
    if (lower?.strictly) checks.push(check(name, ">", lower.relation.other.expr));
  }
  const spansZero = min < 0 && max > 0 && !(type.kind === "integer" && type.also);
  if (spansZero && !hasZero && facts.stated.get(name)?.min === undefined) checks.push(check(name, "!=", 0));
  return checks.map((constraint) => ({ constraint, loops: casesAround(column) }));
}

/** The ends of edges range over all vertices, and the number of edges follows from what kind of graph it is. */
function fitToRules(types: Types, { survey, ties }: Facts, rules: readonly Rule[]): void {
  function change(name: string, changed: (min: Expr, max: Expr) => [Expr, Expr]): void {
    const type = types.get(name);
    if (type?.kind !== "integer") return;
    const [min, max] = changed(type.min, type.max);
    types.set(name, { ...type, min, max });
  }
  const order = survey.columns.map(({ name }) => name);
  for (const { rule, names, on } of rules) {
    if (!on || rule === "parents") continue;
    for (const name of names) {
      const { lower, upper, home } = ties.get(name)!;
      const isBelowOther = names.some((other) => ties.get(other)!.lower?.source?.name === name);
      if (upper.some(({ kind }) => kind === "round") && !SPANNING.includes(rule)) continue;
      const keepsMax =
        (isBelowOther && upper.every((tie) => tie === home)) ||
        upper.some((tie) => tie !== home && tie.kind !== "round");
      change(name, (min, max) => [lower ? min : on.min, keepsMax && rule !== "permutation" ? max : on.max]);
    }
  }
  const graphs = rules.filter(({ on, names }) => on && names.length === 2);
  for (const { names, on } of new Map(graphs.map((rule) => [rule.names.toSorted().join(), rule])).values()) {
    const { count, ...edges } = {
      ...survey.outline.columns.get(names[0]!)!,
      count: survey.outline.columns.get(names[0]!)!.loops.at(-1)!.count,
    };
    const [size] = namesIn(on!.max);
    const isPlain =
      size !== undefined &&
      (on!.min === 1 || on!.max !== size) &&
      survey.outline.columns.get(size)!.type.kind === "integer";
    if (typeof count !== "string" || !isPlain || order.indexOf(count) <= order.indexOf(size)) continue;
    if (survey.outline.columns.get(count)!.loops.length !== edges.loops.length - 1) continue;
    const has = (...wanted: string[]): boolean =>
      graphs.some((one) => wanted.includes(one.rule) && one.names.includes(edges.name));
    const least = plus(size, -1);
    const pairs: Expr = { op: "/", args: [{ op: "*", args: [size, least] }, 2] };
    if (has("tree", "rooted tree")) change(count, () => [least, least]);
    else
      change(count, (min, max) => [
        has("connected", "strongly connected") && isConstant(min)
          ? survey.tally(size).min > 1 || min === 0
            ? least
            : { op: "max", args: [min, least] }
          : min,
        has("no repeats") && has(...WITHOUT_LOOPS) && isConstant(max)
          ? { op: "min", args: [max, pairs] }
          : max,
      ]);
  }
}

function groupOf(name: string, { survey, ties }: Facts, types: Types, trials: Trials): Group {
  const limits = survey.columns.flatMap((column): Constraint[] => {
    const tally = survey.tally(column.name);
    const [min, max] = tally.groups.get(name) ?? [];
    const { equal, home } = ties.get(column.name)!;
    const follows = equal || (home && home.relation.nears > home.relation.places / 2);
    if (min === undefined || max === undefined || follows || types.get(column.name)!.kind === "enum")
      return [];
    const { expr } = quantityOf(column);
    const most = max > 0 ? roundUp(max) : 0;
    return [
      ...(tally.min < 0 && min >= 0 ? [check(expr, ">=", 0)] : []),
      ...(tally.max > 0 && 2 * Number(most) <= tally.max ? [check(expr, "<=", constantOf(most))] : []),
    ];
  });
  return { name, limits: [...limits, ...trials.rulesOf(name)] };
}

/** The finished pattern. */
export function conclude(
  facts: Facts,
  trials: Trials,
  watched: readonly Placed[],
  groups: readonly string[],
): Pattern {
  const { survey } = facts;
  const types: Types = new Map(survey.columns.map((column) => [column.name, typeOf(column, facts)]));
  const isAboutListedWords = (constraint: Constraint): boolean =>
    namesOf(constraint).some((name) => types.get(name)?.kind === "enum");
  const ends = trials.rules.flatMap(({ constraint: { rule, names } }) =>
    SPANNING.includes(rule) ? names : [],
  );
  // The order of a graph's edges tells how its tests were made, not what is legal.
  const isOrderOfEdges = ({ names }: Rule): boolean => names.length === 1 && ends.includes(names[0]!);
  const placed = trials.rules.filter(
    ({ constraint }) => !isAboutListedWords(constraint) && !isOrderOfEdges(constraint),
  );
  const rules = placed.map(({ constraint }) => constraint);
  fitToRules(types, facts, rules);
  const checks = survey.columns.flatMap((column) => checksOf(column, facts, types, rules));
  const rounds = [...survey.rounds].map(
    ([loop, tally]) =>
      [loop, { min: constantOf(leastOf(tally, "count")), max: constantOf(mostOf(tally)) }] as const,
  );
  return assemble(survey.draft, {
    types,
    rounds: new Map(rounds),
    constraints: [
      ...placed,
      ...checks,
      ...watched.filter(({ constraint }) => !isAboutListedWords(constraint)),
    ],
    groups: groups
      .slice(0, MOST_GROUPS)
      .map((name) => groupOf(name, facts, types, trials))
      .map(({ name, limits }) => ({
        name,
        limits: limits.filter(
          (limit) => !isAboutListedWords(limit) && !(limit.kind === "rule" && isOrderOfEdges(limit)),
        ),
      }))
      .filter(({ limits }) => limits.length > 0),
    names: namesFor(facts, rules),
  });
}

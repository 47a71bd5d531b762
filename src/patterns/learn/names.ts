import type { Rule } from "../model.js";
import { type Column, isString } from "../outline.js";

import { isCases } from "./facts/survey.js";
import type { Facts } from "./facts/types.js";

/** The names that a textbook would give a column, the best first. */
function customaryNames(column: Column, facts: Facts, rules: readonly Rule[]): string {
  const { survey, ties, sizes } = facts;
  const { name, type, loops, options } = column;
  const loop = loops.at(-1);
  const isListed = loop !== undefined && !isCases(loop);
  if (type.kind === "enum") return "op";
  if (isString(type)) {
    if (survey.tally(name).max === 1) return "c d";
    return isListed && ties.get(name)!.equal ? "g h" : "s t w";
  }
  if (sizes.has(name)) {
    const counted = survey.counted.get(name) ?? [];
    const isHome = [...ties.values()].some(({ home }) => home?.source === column);
    if (counted.some(isCases) && !isHome && loops.length === 0 && column === survey.columns[0]) return "t n";
    const countsQueries = counted.some((one) => one.kind === "repeat" && one.items[0]?.kind === "choice");
    return isListed ? "k c" : countsQueries && column !== survey.columns[0] ? "q m" : "n m q k";
  }
  const edge = rules.find(
    ({ on, names }) =>
      on && names.length === 2 && survey.outline.columns.get(names[0]!)!.loops.at(-1) === loop,
  );
  if (edge) return edge.names.includes(name) ? "u v" : "w c";
  const fellows = survey.columns.filter(
    (other) => other.loops.at(-1) === loop && other.options.at(-1) === options.at(-1),
  );
  const isRowOfValues = isListed && fellows.length > 1;
  if (isRowOfValues && fellows.some((other) => ties.get(other.name)!.lower?.source === column)) return "l";
  if (isRowOfValues && ties.get(name)!.lower && fellows.includes(ties.get(name)!.lower!.source!)) return "r";
  if (rules.some(({ rule, names }) => (rule === "permutation" || rule === "parents") && names[0] === name))
    return "p a b";
  if (isRowOfValues || options.length > 0) return fellows.length <= 3 ? "x y z a b c" : "a b c d e f";
  if (isListed || survey.outline.inside.size === 0) return "a b c d e f g h";
  return ties.get(name)!.upper.length > 0 ? "k x y z" : "x y z k";
}

/** A name for each column: the statement's own where it is known. */
export function namesFor(facts: Facts, rules: readonly Rule[]): Map<string, string> {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  function give(column: string, name: string): void {
    names.set(column, name);
    taken.add(name.toLowerCase());
  }
  for (const [column, { variable }] of facts.stated) {
    const sharers = [...facts.stated]
      .filter(([, other]) => other.variable === variable)
      .map(([name]) => name);
    const name = sharers.length > 1 ? `${variable.name}_${sharers.indexOf(column) + 1}` : variable.name;
    give(column, name);
  }
  const columns = [...facts.survey.outline.columns.values()];
  const isSize = ({ name }: Column): number => (facts.sizes.has(name) ? 1 : 0);
  for (const column of columns.toSorted((one, other) => isSize(other) - isSize(one))) {
    const wished = customaryNames(column, facts, rules).split(" ");
    for (let round = 1; !names.has(column.name); round++) {
      const free = wished.map((name) => (round > 1 ? name + round : name)).find((name) => !taken.has(name));
      if (free) give(column.name, free);
    }
  }
  return names;
}

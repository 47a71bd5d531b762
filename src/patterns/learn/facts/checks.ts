import type { Check, Comparison, Expr, Loop, Numeric, Value } from "../../model.js";
import { constantOf, gcd } from "../../numbers.js";
import { type Column, isString } from "../../outline.js";
import { flatten } from "../../values.js";
import {
  combined,
  eachIn,
  folded,
  mapped,
  type Quantity,
  quantityOf,
  type Reading,
  scaled,
  total,
} from "./measures.js";
import { mostOf } from "./ranges.js";
import { Relation } from "./relation.js";
import { isCases } from "./survey.js";
import { Tally } from "./tally.js";
import type { Placed } from "./trials.js";
import type { Facts } from "./types.js";

/** Watches the tests for one condition on sums, products or characters. */
export interface Watch {
  observe(reading: Reading): void;
  /** The condition, if it has held so far and is no chance. */
  verdict(): Placed | undefined;
}

const MOST_COUNTED_SYMBOLS = 10;
const MOST_LISTS = 8;
/** Chance makes so many pairs coprime less than once in a hundred times. */
const COPRIME_PAIRS = 10;

export function check(left: Expr, op: Comparison, right: Expr): Check {
  return { kind: "check", left, op, right };
}

/** The cases that a column lies in, where conditions on it stand. */
export function casesAround({ loops }: Column): readonly Loop[] {
  return loops.slice(0, loops.findLastIndex(isCases) + 1);
}

type Limit = readonly [op: Comparison, limit: Expr];

function gauge(
  quantity: Quantity,
  loops: readonly Loop[],
  judge: (tally: Tally) => Limit | undefined,
): Watch {
  const tally = new Tally();
  return {
    observe: (reading) => tally.add(quantity.of(reading), reading),
    verdict(): Placed | undefined {
      const limit = tally.count > 0 && !tally.isSpoilt && judge(tally);
      return limit ? { constraint: check(quantity.expr, ...limit), loops } : undefined;
    },
  };
}

/** Authors test such a limit by meeting it exactly, so one that is never met is not believed. */
function balance(
  left: Quantity,
  right: Quantity,
  loops: readonly Loop[],
  tests: number,
  only?: Comparison,
): Watch {
  const relation = new Relation(left, right);
  return {
    observe: (reading) => relation.observe(reading, tests),
    verdict(): Placed | undefined {
      const { isEqual, variety, touches, above, below } = relation;
      if ((above && below) || !(isEqual ? variety >= 3 : touches >= 2 && relation.evidence >= 8))
        return undefined;
      const op = isEqual ? "=" : above ? ">=" : "<=";
      return only && op !== only ? undefined : { constraint: check(left.expr, op, right.expr), loops };
    },
  };
}

/** Limits that keep the largest inputs as small as the tests: on the sum over cases, and on a product of sizes. */
export function capsFor({ survey, sizes }: Facts): Watch[] {
  const most = ({ name }: Column): number => Number(survey.tally(name).max);
  const capped =
    (unlimited: () => number) =>
    (tally: Tally): Limit | undefined =>
      tally.max >= 1000 && 5 * Number(tally.max) <= unlimited()
        ? ["<=", constantOf(mostOf(tally))]
        : undefined;
  const columns = survey.columns.filter(
    ({ name, type, options }) => (sizes.has(name) || isString(type)) && options.length === 0,
  );
  return columns.flatMap((column, at) => {
    const { name, loops } = column;
    const [own, next] = [quantityOf(column), columns[at + 1]];
    const watches: Watch[] = [];
    const roundsPerTest = (): number => {
      const { count } = loops[0]!;
      return Number(
        typeof count === "string" ? survey.tally(count).max : (survey.rounds.get(loops[0]!)?.max ?? 0),
      );
    };
    const isGrid = isString(column.type) && survey.links(name).some(({ relation }) => relation.isEqual);
    if (loops.length > 0 && !isGrid)
      watches.push(
        gauge(
          total("sum", own, 0),
          [],
          capped(() => most(column) * roundsPerTest()),
        ),
      );
    if (
      next &&
      sizes.has(name) &&
      sizes.has(next.name) &&
      next.loops.at(-1) === loops.at(-1) &&
      loops.every(isCases)
    )
      watches.push(
        gauge(
          combined("*", own, quantityOf(next)),
          loops,
          capped(() => most(column) * most(next)),
        ),
      );
    return watches;
  });
}

/** A budget that the items must fit, two lists with the same sum or end, and the like. */
function totals({ survey, ties, sizes }: Facts): Watch[] {
  const isFree = ({ name, type, options }: Column): boolean =>
    type.kind === "integer" && options.length === 0 && !ties.get(name)!.equal;
  const lists = survey.columns
    .filter((column) => isFree(column) && column.loops.length === casesAround(column).length + 1)
    .slice(0, MOST_LISTS);
  return lists.flatMap((list, at) => {
    const loops = casesAround(list);
    const of = (op: "sum" | "max", column = list): Quantity => total(op, quantityOf(column), loops.length);
    const against = (left: Quantity, right: Quantity, only?: Comparison): Watch =>
      balance(left, right, loops, survey.tests, only);
    const isHere = (column: Column): boolean => casesAround(column).at(-1) === loops.at(-1);
    const singles = survey.columns.filter(
      (one) => isFree(one) && isHere(one) && one.loops.length === loops.length,
    );
    const isPointer = (column: Column): boolean => ties.get(column.name)!.home !== undefined;
    const isSteady = ({ min, max, count }: Tally): Limit | undefined =>
      min === max && count >= 5 && survey.tally(list.name).distinct.size > 2 && min >= 0 && min <= 1000
        ? ["=", constantOf(min)]
        : undefined;
    return [
      gauge(of("sum"), loops, isSteady),
      ...singles.flatMap((single) => {
        const isBounded = sizes.has(single.name) || ties.get(single.name)!.upper.length > 0;
        const isLater = survey.columns.indexOf(single) > survey.columns.indexOf(list);
        const own = quantityOf(single);
        return [
          ...(isBounded
            ? (["<=", "="] as const).map((op) => against(of("sum"), own, op))
            : [against(of("sum"), own)]),
          ...(isLater && !isBounded ? [against(of("max"), own)] : []),
        ];
      }),
      ...lists.slice(at + 1).flatMap((other) => {
        if (!isHere(other) || isPointer(list) || isPointer(other)) return [];
        const areParallel = other.loops.at(-1) === list.loops.at(-1);
        return [
          against(of("sum"), of("sum", other), "="),
          ...(areParallel ? [] : [against(of("max"), of("max", other))]),
        ];
      }),
    ];
  });
}

/** A start and a length that must stay within the same size. */
function spans({ survey, ties }: Facts): Watch[] {
  return survey.columns.flatMap((one, at) => {
    const other = survey.columns[at + 1];
    const [size, otherSize] = [one, other].map(
      (column) => column && ties.get(column.name)!.upper.at(-1)?.source,
    );
    const isPair = other?.loops.at(-1) === one.loops.at(-1) && other?.options.at(-1) === one.options.at(-1);
    if (
      !other ||
      !size ||
      size !== otherSize ||
      !isPair ||
      [one, other].some(({ type }) => type.kind !== "integer")
    )
      return [];
    const sum = combined("+", quantityOf(one), quantityOf(other));
    return [0, -1].map((step) =>
      balance(scaled(sum, 1, step), quantityOf(size), casesAround(one), survey.tests, "<="),
    );
  });
}

/** Neighbouring numbers with no common factor, such as the parts of a fraction. */
function coprimes({ survey, ties }: Facts): Watch[] {
  const isFree = ({ name, type, options }: Column): boolean =>
    type.kind === "integer" && options.length === 0 && !ties.get(name)!.equal;
  return survey.columns.flatMap((one, at) => {
    const other = survey.columns[at + 1];
    if (!other || !isFree(one) || !isFree(other) || other.loops.at(-1) !== one.loops.at(-1)) return [];
    const telling = new Set<string>();
    let shared = false;
    return {
      observe({ values }): void {
        if (shared) return;
        const others = flatten(values[other.name]!) as Numeric[];
        for (const [index, a] of (flatten(values[one.name]!) as Numeric[]).entries()) {
          const b = others[index]!;
          shared = gcd(a, b) !== 1;
          if (shared) return;
          if (a > 1 && b > 1 && Math.abs(Number(a) - Number(b)) > 1 && telling.size < COPRIME_PAIRS)
            telling.add(`${a} ${b}`);
        }
      },
      verdict: (): Placed | undefined =>
        shared || telling.size < COPRIME_PAIRS
          ? undefined
          : {
              constraint: check({ op: "gcd", args: [one.name, other.name] }, "=", 1),
              loops: casesAround(one),
            },
    } satisfies Watch;
  });
}

function occurrences({ name }: Column, text: string, depth: number): Quantity {
  function count(whole: Value): number {
    let found = 0;
    eachIn(whole, (one) => {
      for (let at = (one as string).indexOf(text); at >= 0; at = (one as string).indexOf(text, at + 1))
        found++;
    });
    return found;
  }
  return {
    expr: { op: "count", args: [name], text },
    of: ({ values }) => folded(values[name]!, depth, count),
  };
}

/** One start in a maze, or at least two free seats in a row. Short strings have few of a symbol by chance. */
function symbolWatch(column: Column, symbol: string, symbols: number): Watch {
  const loops = casesAround(column);
  const [found, size] = [
    occurrences(column, symbol, loops.length),
    total("sum", quantityOf(column), loops.length),
  ];
  const [all, long] = [new Tally(), new Tally()];
  return {
    observe(reading): void {
      const [counts, sizes] = [flatten(found.of(reading)), flatten(size.of(reading))];
      all.add(counts, reading);
      long.add(
        counts.filter((count, at) => Number(sizes[at]) >= 3 * symbols * Number(count)),
        reading,
      );
    },
    verdict(): Placed | undefined {
      const [min, max] = [Number(all.min), Number(all.max)];
      const limited = (op: Comparison, limit: number): Placed => ({
        constraint: check(found.expr, op, limit),
        loops,
      });
      if (min === max)
        return max > 0 && max <= 4 && all.count + long.count >= 4 ? limited("=", max) : undefined;
      if (max === 1) return long.max === 1 && long.atMax >= 3 ? limited("<=", 1) : undefined;
      return min > 0 && min <= 2 && long.min === min && all.atMin >= 3 ? limited(">=", min) : undefined;
    },
  };
}

/** Conditions on symbols, and lengths that are multiples of three or all alike. */
function strings({ survey, ties }: Facts): Watch[] {
  return survey.columns.flatMap((column) => {
    if (!isString(column.type) || column.options.length > 0) return [];
    const loops = casesAround(column);
    const own = quantityOf(column);
    const { alphabet } = survey.spelling(column.name);
    const isFew = alphabet.length <= MOST_COUNTED_SYMBOLS;
    const watches = (isFew && alphabet.length > 1 ? alphabet : []).map((symbol) =>
      symbolWatch(column, symbol, alphabet.length),
    );
    if (ties.get(column.name)!.equal) return watches;
    for (const factor of [2, 3]) {
      const rest: Quantity = {
        expr: { op: "%", args: [own.expr, factor] },
        of: (reading) => mapped(own.of(reading), (length) => Number(length) % factor),
      };
      const telling = (): number =>
        [...survey.tally(column.name).distinct].filter((length) => Number(length) % 10).length;
      watches.push(
        gauge(rest, loops, ({ max }) => (max === 0 && telling() >= 11 - 2 * factor ? ["=", 0] : undefined)),
      );
    }
    const [shortest, longest] = [total("min", own, loops.length), total("max", own, loops.length)];
    return column.loops.length > loops.length
      ? [...watches, balance(shortest, longest, loops, survey.tests, "=")]
      : watches;
  });
}

export function watchesFor(facts: Facts): Watch[] {
  return [...spans(facts), ...totals(facts), ...coprimes(facts), ...strings(facts)];
}

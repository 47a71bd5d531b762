import { flawOf } from "../../flaws.js";
import { isOpen, type Loop, type Range, type Rule, type RuleName, type Value } from "../../model.js";
import { type Column, isString } from "../../outline.js";
import { flatten } from "../../values.js";
import { speaksOfDistinct } from "../statement/limits.js";
import { extentOf, plus } from "./measures.js";
import { isCases, isVisible } from "./survey.js";
import type { Facts } from "./types.js";

/** A rule that the tests may bear out. */
export interface Guess {
  readonly rule: Rule;
  readonly loops: readonly Loop[];
  /** What it is worth that the rule holds for these lists, one for each name. It is believed from a total of 1. */
  weigh(lists: readonly Value[]): number;
}

const LETTERS = 26;

type Weigh = Guess["weigh"];

const sizeOf = ([list]: readonly Value[]): number => (list as string | Value[]).length ?? 0;
/** Believed once lists have had so many entries beyond their first `free`. */
const entries =
  (needed: number, free = 0): Weigh =>
  (lists): number =>
    Math.max(0, sizeOf(lists) - free) / needed;

function varies([list]: readonly Value[]): boolean {
  const all = list as string | Value[];
  return all.length > 1 && all[0] !== all[all.length - 1];
}

/** A sorted list of k values is one of k! orders. */
const orders: Weigh = (lists) =>
  varies(lists) ? (Math.log2(sizeOf(lists) / 2 + 0.5) * sizeOf(lists)) / 14 : 0;

/** The repeats that chance would have given. Where repeats are legal, authors also put some in by hand. */
function collisions(needed: number): Weigh {
  return (lists) => {
    const size = Array.isArray((lists[0] as Value[])[0]) ? flatten(lists[0]!).length : sizeOf(lists);
    const room = lists.reduce<number>((product, list) => {
      if (typeof list === "string") return product * 26;
      const [first] = list as Value[];
      if (typeof first === "string")
        return product * (Number.isNaN(Number(first)) ? 10 ** Math.min(3, first.length) : 1e6);
      const [min, max] = extentOf(list).map(Number);
      return product * Math.max(10, max! - Math.min(0, min!));
    }, 1);
    return size < 2 ? 0 : ((size * (size - 1)) / 2 / room + 0.12) / needed;
  };
}

/** The intervals that share their key with an earlier one, and so could have clashed. */
const sharedKeys: Weigh = (lists) => (sizeOf(lists) - new Set(lists[2] as Value[]).size) / 12;

/** The vertices, if both columns point among the same things. */
function verticesOf(from: Column, to: Column, { ties, survey }: Facts): Range | undefined {
  const homes = [from, to].map(({ name }) => ties.get(name)!.home);
  const size = homes[0]?.source;

  const min = Math.min(...[from, to].map(({ name }) => Number(survey.tally(name).min)), 1);
  if (!size || homes[1]?.source !== size || min < 0) return undefined;
  const isReached = homes.some((home) => home!.relation.touches > 0);
  return { min, max: plus(homes[0]!.relation.other.expr, min === 0 && !isReached ? -1 : 0) };
}

class Guesser {
  readonly all: Guess[] = [];
  readonly #distinct: Weigh;

  constructor(private readonly facts: Facts) {
    this.#distinct = collisions(speaksOfDistinct(facts.statement) ? 0.3 : 2);
    const columns = facts.survey.columns.filter(
      ({ name }) => !facts.ties.get(name)!.equal || isString(this.#type(name)),
    );
    for (const [at, column] of columns.entries()) {
      if (column.options.length > 0) continue;
      const [next, third] = [columns[at + 1], columns[at + 2]];
      this.#single(column);
      if (column.loops.length === 0 || isCases(column.loops.at(-1)!)) continue;
      this.#list(column);
      this.#grid(column);
      const isBeside = (other?: Column): other is Column =>
        other?.type.kind === column.type.kind &&
        !isString(other.type) &&
        isVisible(column, other) &&
        isVisible(other, column);
      if (!isBeside(next)) continue;
      this.#pair(column, next, !isBeside(columns[at - 1]));
      if (facts.ties.get(next.name)!.lower?.source === column)
        for (const key of [columns[at - 1], third].filter(isBeside))
          this.#guess("no clashes", [column, next, key], 1, sharedKeys);
      if (isBeside(third) && !isBeside(columns[at - 1]) && !isBeside(columns[at + 3]))
        this.#guess("distinct", [column, next, third], 1, collisions(3));
    }
  }

  #type(name: string): Column["type"] {
    return this.facts.survey.outline.columns.get(name)!.type;
  }

  /** The rule speaks of the innermost `levels` loops of its columns. */
  #guess(
    name: RuleName,
    columns: readonly Column[],
    levels: number,
    weigh: Weigh,
    more: Partial<Rule> = {},
  ): void {
    const around = columns[0]!.loops;
    const loops = around.slice(0, around.length - levels);
    const rule: Rule = { kind: "rule", rule: name, names: columns.map((column) => column.name), ...more };
    const isPlaced = levels <= around.length && loops.every(({ kind }) => kind === "repeat");
    if (isPlaced && !flawOf(rule, { outline: this.facts.survey.outline, loops }))
      this.all.push({ rule, loops, weigh });
  }

  #single(column: Column): void {
    const levels = column.loops.length - column.loops.filter(isCases).length;
    const { survey } = this.facts;
    /** Each different value that `counts` is one more sign. */
    const values =
      (needed: number, counts: (value: number) => boolean): Weigh =>
      (): number =>
        [...survey.tally(column.name).distinct].slice(0, 50).map(Number).filter(counts).length >= needed
          ? 1
          : 0;
    if (column.type.kind === "integer") {
      this.#guess(
        "prime",
        [column],
        levels,
        values(4, (value) => value > 7),
      );
      // Round numbers and powers of two are even because authors like them.
      this.#guess(
        "even",
        [column],
        levels,
        values(5, (value) => value % 10 !== 0 && Math.log2(value) % 1 !== 0),
      );
      this.#guess(
        "odd",
        [column],
        levels,
        values(7, () => true),
      );
    }
    if (!isString(column.type)) return;
    const alphabet = survey.spelling(column.name).alphabet.join("");
    if (/[([{]/.test(alphabet))
      this.#guess("balanced", [column], levels, ([value]) => (/[([{]/.test(String(value)) ? 0.3 : 0));
    if (/^\d{2,}$/.test(alphabet) && alphabet.includes("0"))
      this.#guess("no leading zero", [column], levels, () => (alphabet.length === 10 ? 0.25 : 0.1));
    if (/^(ab[a-z]*|AB[A-Z]*)$/.test(alphabet)) this.#letters(column, levels);
    if (survey.tally(column.name).max < 3) return;
    this.#guess("sorted", [column], 0, orders);
    this.#guess("distinct", [column], 0, collisions(4));
  }

  /** A number that varies and stays within the alphabet may say how many letters there are. */
  #letters(column: Column, levels: number): void {
    const { survey } = this.facts;
    for (const source of survey.columns.slice(0, survey.columns.indexOf(column))) {
      const { min, max, distinct } = survey.tally(source.name);
      if (source.type.kind !== "integer" || min < 1 || max > LETTERS || distinct.size < 3) continue;
      if (max > 2 * survey.spelling(column.name).alphabet.length) continue;
      for (const rule of ["all first letters", "first letters"] as const)
        this.#guess(rule, [column], levels, () => 1 / 4, { on: { min: 1, max: source.name } });
    }
  }

  #list(column: Column): void {
    const { count } = column.loops.at(-1)!;
    const { home } = this.facts.ties.get(column.name)!;
    const min = this.facts.survey.tally(column.name).hasZero ? 0 : 1;
    if (!isOpen(count))
      this.#guess("permutation", [column], 1, entries(5, 1), { on: { min, max: plus(count, min - 1) } });
    this.#guess("all equal", [column], 1, entries(20, 1));
    for (const rule of ["increasing", "decreasing", "sorted", "reverse sorted"] as const)
      this.#guess(rule, [column], 1, orders);
    this.#guess("distinct", [column], 1, home ? collisions(0.6) : this.#distinct);
    if (!home || this.facts.ties.get(column.name)!.upper.some(({ kind }) => kind === "round")) return;
    const first = home.relation.touches > 0 || !this.facts.survey.tally(column.name).hasZero ? 1 : 0;
    this.#guess("parents", [column], 1, entries(12, 2), {
      on: { min: first, max: plus(home.relation.other.expr, first - 1) },
    });
  }

  #grid(column: Column): void {
    const levels = isString(column.type) ? 1 : 2;
    if (column.loops.slice(-levels).some(isCases)) return;
    this.#guess("symmetric", [column], levels, entries(4, 2));
    this.#guess("zero diagonal", [column], levels, entries(8));
    if (levels === 2) this.#guess("distinct", [column], levels, collisions(3));
    const symbols = levels === 1 ? this.facts.survey.spelling(column.name).alphabet : [];
    if (symbols.length > 1 && symbols.length <= 12)
      for (const text of symbols) this.#guess("border", [column], 1, entries(4, 2), { text });
  }

  #pair(one: Column, other: Column, isFirst: boolean): void {
    const pair = [one, other];
    const on = verticesOf(one, other, this.facts);
    const isInterval = this.facts.ties.get(other.name)!.lower?.source === one;
    if (isInterval) this.#guess("disjoint", pair, 1, entries(5, 1));
    if (on) {
      if (!isInterval)
        for (const ends of [pair, [other, one]]) this.#guess("rooted tree", ends, 1, entries(12, 1), { on });
      this.#guess("tree", pair, 1, entries(3, 1), { on });
      this.#guess("forest", pair, 1, entries(20, 3), { on });
      this.#guess("strongly connected", pair, 1, () => 1 / 8, { on });
      this.#guess("connected", pair, 1, entries(6, 1), { on });
      if (!isInterval) this.#guess("acyclic", pair, 1, entries(20, 3), { on });
      this.#guess("bipartite", pair, 1, entries(40, 5), { on });
      if (!isInterval) this.#guess("no loops", pair, 1, entries(5), { on });
      if (!isInterval) this.#guess("no repeats", pair, 1, entries(6, 1), { on });
    }
    if (on || isFirst) this.#guess("distinct", pair, 1, on ? collisions(0.6) : this.#distinct);
  }
}

/** Every rule that could make sense, with stronger ones before those that they imply. */
export function guessRules(facts: Facts): Guess[] {
  return new Guesser(facts).all;
}

import { namesIn } from "../../evaluate.js";
import { isOpen, type Loop, type Pattern, type Value } from "../../model.js";
import { type Column, isSingleIn, isString, type Outline, outlineOf } from "../../outline.js";
import {
  combined,
  folded,
  negated,
  type Quantity,
  quantityOf,
  type Reading,
  roundOf,
  scaled,
} from "./measures.js";
import { Relation } from "./relation.js";
import { Spelling, Tally } from "./tally.js";

/** A comparison of a column with something that could bound it. */
export interface Link {
  readonly relation: Relation;
  /** An earlier column itself, its negative, a formula of earlier ones, or the round of a loop. */
  readonly kind: "column" | "mirror" | "product" | "round" | "formula";
  readonly source?: Column;
}

const MOST_SOURCES = 14;
/** A string's length may be twice a number, one less, and so on. */
const LENGTH_FORMS = [
  [2, 0],
  [1, -1],
  [1, 1],
  [2, -1],
  [2, 1],
] as const;

/** Whether one column has a single value wherever another has one. */
export function isVisible(source: Column, to: Column): boolean {
  return isSingleIn(source, to.loops) && source.options.every((option) => to.options.includes(option));
}

/** Cases, as opposed to rows of one line. */
export function isCases(loop: Loop): boolean {
  return loop.kind === "repeat" && (loop.items.length > 1 || loop.items[0]?.kind === "repeat");
}

/** Ranges, spellings and comparisons, gathered one test at a time so that no large test is kept. */
export class Survey {
  readonly outline: Outline;
  /** All but the tags of choices. */
  readonly columns: readonly Column[];
  /** The loops that each name counts. */
  readonly counted = new Map<string, Loop[]>();
  /** The rounds of each loop whose count is not stated. */
  readonly rounds = new Map<Loop, Tally>();
  readonly #tallies = new Map<string, Tally>();
  readonly #spellings = new Map<string, Spelling>();
  readonly #links = new Map<string, Link[]>();

  constructor(
    readonly draft: Pattern,
    readonly tests: number,
  ) {
    this.outline = outlineOf(draft);
    this.columns = [...this.outline.columns.values()].filter(({ type }) => type.kind !== "enum");
    for (const loop of this.outline.inside.keys()) {
      if (!("count" in loop)) continue;
      if (isOpen(loop.count)) this.rounds.set(loop, new Tally());
      else
        for (const name of namesIn(loop.count))
          this.counted.set(name, [...(this.counted.get(name) ?? []), loop]);
    }
    for (const [at, column] of this.columns.entries()) {
      this.#tallies.set(column.name, new Tally());
      this.#spellings.set(column.name, new Spelling());
      this.#links.set(column.name, linksOf(column, this.columns.slice(0, at)));
    }
  }

  tally(name: string): Tally {
    return this.#tallies.get(name)!;
  }

  spelling(name: string): Spelling {
    return this.#spellings.get(name)!;
  }

  links(name: string): readonly Link[] {
    return this.#links.get(name)!;
  }

  /** Whether the first is at most the second in every test. */
  isAtMost(one: Column, other: Column): boolean {
    const between = (subject: Column, source: Column): Relation | undefined =>
      this.links(subject.name).find((link) => link.kind === "column" && link.source === source)?.relation;
    return between(one, other)?.above === false || between(other, one)?.below === false;
  }

  observe(reading: Reading): void {
    for (const { name, type } of this.columns) {
      this.tally(name).add(reading.measures[name]!, reading);
      if (type.kind === "decimal") this.spelling(name).addDecimals(reading.values[name]!);
      else if (isString(type)) this.spelling(name).addStrings(reading.values[name]!, reading);
      for (const { relation } of this.links(name)) relation.observe(reading, this.tests);
      this.#links.set(name, this.links(name).filter(isPromising));
    }
    for (const [loop, tally] of this.rounds) {
      const { name, loops } = this.outline.columns.get(this.outline.inside.get(loop)![0]!)!;
      const lengths = folded(reading.values[name]!, loops.indexOf(loop), (list) => (list as Value[]).length);
      tally.add(lengths, reading);
    }
  }
}

function isPromising({ kind, relation }: Link): boolean {
  if (kind === "formula") return !relation.below && !relation.above;
  if (kind === "mirror") return !relation.below;
  if (kind === "product") return !relation.above;
  // Values far above their position differ from it as a matter of course.
  if (kind === "round" && relation.above && !relation.below && relation.places > 1000) return false;
  return !relation.isDead;
}

function linksOf(column: Column, earlier: readonly Column[]): Link[] {
  const { type, loops } = column;
  const subject = quantityOf(column);
  const link = (kind: Link["kind"], other: Quantity, source?: Column): Link => ({
    kind,
    source,
    relation: new Relation(subject, other),
  });
  const isComparable = (source: Column): boolean =>
    (source.type.kind === "decimal") === (type.kind === "decimal") && source.type.kind !== "text";
  const sources = earlier
    .filter((source) => isVisible(source, column) && isComparable(source))
    .slice(-MOST_SOURCES);
  const links = sources.map((source) => link("column", quantityOf(source), source));
  if (type.kind === "decimal") return links;

  const integers = sources.filter((source) => source.type.kind === "integer");
  for (const [at, source] of integers.entries()) {
    const next = integers[at + 1];
    if (!isString(type) && source.loops.every(isCases))
      links.push(link("mirror", negated(quantityOf(source)), source));
    if (isString(type))
      for (const [factor, step] of LENGTH_FORMS)
        links.push(link("formula", scaled(quantityOf(source), factor, step), source));
    else if (at < 2 && next?.loops.length === source.loops.length && source.loops.every(isCases))
      links.push(link("product", combined("*", quantityOf(source), quantityOf(next))));
  }
  const lastRepeat = loops.findLastIndex(({ kind }) => kind === "repeat");
  for (const level of new Set([loops.length - 1, lastRepeat])) {
    if (level < 0) continue;
    const round = roundOf(column, level);
    links.push(
      link("round", round),
      link("formula", scaled(round, 1, 1)),
      link("formula", scaled(round, 1, -1)),
    );
  }
  return links;
}

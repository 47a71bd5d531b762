import { namesIn } from "../evaluate.js";
import { ascending, minus } from "../generate/arithmetic.js";
import type { Blueprint, EdgeList } from "../generate/blueprint.js";
import { firstIn, loopsAround, loopsOf, ruleOn } from "../generate/layout.js";
import { hasOddSpaces } from "../generate/speller.js";
import { isCall, isOpen, type Loop, type Numeric, type Place, type Value, type Values } from "../model.js";
import { areParallel } from "../outline.js";
import { flatten, setValue, valueAt } from "../values.js";
import { type Axis, type Index, offsetFrom } from "./axes.js";
import type { Gap } from "./gaps.js";
import { changeAll, placesOf } from "./places.js";

/**
 * What becomes of a value that names a position which goes: its row is dropped, it is merged into
 * a neighbour, or it is taken for a plain number and left.
 */
export type Manner = "drop" | "merge" | "leave";

/** One run of an axis in an input, such as the n of the second case. */
export interface Stretch {
  readonly axis: Axis;
  readonly at: Place;
  readonly length: number;
}

/** Takes positions out of an axis, in place. What else must follow is left to `mend`. */
export class Cut {
  readonly #graphs: readonly EdgeList[];

  constructor(
    private readonly blueprint: Blueprint,
    private readonly values: Values,
    private readonly stretch: Stretch,
    private readonly gap: Gap,
  ) {
    const isOnAxis = ({ ends, rules }: EdgeList): boolean =>
      rules.size > 0 && stretch.axis.indexes.some(({ column }) => column === ends[0]);
    this.#graphs = blueprint.graphs.filter(isOnAxis);
  }

  apply(manner: Manner): void {
    const { blueprint, values, gap } = this;
    const { axis, at, length } = this.stretch;
    const indexes = manner === "leave" ? [] : axis.indexes;
    const ranked = indexes.filter(
      ({ column }) => manner === "drop" && ruleOn(blueprint, column.name, "permutation"),
    );
    if (manner === "drop") for (const index of indexes) this.#dropRowsOf(index);
    const heirs = manner === "merge" ? this.#heirs() : new Map<number, number>();
    if (manner === "merge") for (const graph of this.#graphs) this.#dropCollapsed(graph, heirs);
    for (const { column, base } of indexes.filter((index) => !ranked.includes(index))) {
      const special = "also" in column.type ? column.type.also : undefined;
      changeAll<number>(values, column.name, at, (value) => {
        const position = Number(value) - base;
        if (position < 0 || special?.includes(value)) return value;
        return position >= length ? minus(value, gap.size) : base + this.#placeOf(position, heirs);
      });
    }
    for (const loop of axis.loops) if (this.#isPositional(loop)) this.#cutRounds(loop);
    for (const { name } of axis.words) changeAll<string>(values, name, at, (text) => this.#cutText(text));
    for (const { column, base } of ranked) {
      const ranks = new Map(
        flatten(valueAt(values, column.name, at))
          .sort(ascending)
          .map((value, rank) => [value, rank]),
      );
      changeAll(values, column.name, at, (value) => base + ranks.get(value)!);
    }
    const { measure } = axis;
    if (typeof measure === "string" && typeof valueAt(values, measure, at) === "number")
      setValue(values, measure, at, length - gap.size);
  }

  #placeOf(position: number, heirs: ReadonlyMap<number, number>): number {
    return Math.min(this.gap.after(heirs.get(position) ?? position), this.stretch.length - this.gap.size - 1);
  }

  /** The n − 1 edges of a tree are counted by n, but do not stand for its vertices one by one. */
  #isPositional(loop: Loop): boolean {
    return (
      this.stretch.axis.loops.includes(loop) &&
      !this.#graphs.some(({ ends }) => ends.some(({ loops }) => loops.includes(loop)))
    );
  }

  #runsOf(loop: Loop): Place[] {
    const { outline } = this.blueprint;
    return [
      ...placesOf(
        this.values,
        firstIn(outline, loop).name,
        this.stretch.at,
        loopsAround(outline, loop).length,
      ),
    ];
  }

  #keepRounds(loop: Loop, place: Place, rounds: readonly number[]): void {
    for (const name of this.blueprint.outline.inside.get(loop)!) {
      const held = valueAt(this.values, name, place);
      if (Array.isArray(held))
        setValue(
          this.values,
          name,
          place,
          rounds.map((round) => held[round] ?? null),
        );
    }
  }

  /** Which of so many entries stay, where each position has one, or several, or the first has none. */
  #staying(entries: number, isCyclic = false): number[] {
    const { gap } = this;
    const { length } = this.stretch;
    const each = entries % length === 0 ? entries / length : 1;
    const lacking = Math.max(0, length - entries);
    const staying = Array.from({ length: entries }, (_, entry) => entry).filter(
      (entry) => !gap.has(isCyclic ? entry % length : Math.floor(entry / each) + lacking),
    );
    return lacking > 0 ? staying.slice(Math.max(0, staying.length - (entries - gap.size))) : staying;
  }

  #cutRounds(loop: Loop): void {
    const { name } = firstIn(this.blueprint.outline, loop);
    const { count } = loop;
    // In n*m values, the second count is that of the columns.
    const isCyclic =
      !isOpen(count) &&
      isCall(count) &&
      count.op === "*" &&
      typeof count.args[0] === "string" &&
      count.args[1] === this.stretch.axis.measure;
    for (const place of this.#runsOf(loop))
      this.#keepRounds(
        loop,
        place,
        this.#staying((valueAt(this.values, name, place) as Value[]).length, isCyclic),
      );
  }

  #cutText(text: string): string {
    const letters = [...text];
    const cut = this.#staying(letters.length)
      .map((at) => letters[at])
      .join("");
    return hasOddSpaces(cut) && !hasOddSpaces(text) ? cut.replace(/ +/g, " ").trim() : cut;
  }

  /** From every list with the same count, which is then lowered. */
  #dropRounds(loop: Loop, place: Place, entries: number, stays: (round: number) => boolean): void {
    const { outline } = this.blueprint;
    const rounds = Array.from({ length: entries }, (_, round) => round).filter(stays);
    if (rounds.length === entries) return;
    const isBeside = (other: Loop): boolean =>
      areParallel(loop, other) &&
      loopsAround(outline, other).length === place.length &&
      !this.#isPositional(other);
    for (const other of loopsOf(outline).filter(isBeside)) this.#keepRounds(other, place, rounds);
    if (isOpen(loop.count)) return;
    const [name] = namesIn(loop.count);
    if (
      name === undefined ||
      name === this.stretch.axis.measure ||
      offsetFrom(loop.count, name) === undefined
    )
      return;
    const home = place.slice(0, loopsAround(outline, name).length);
    const stated = valueAt(this.values, name, home);
    if (typeof stated === "number") setValue(this.values, name, home, stated - entries + rounds.length);
  }

  #dropRowsOf({ column, base }: Index): void {
    const loop = column.loops.at(-1);
    if (!loop || column.loops.length <= this.stretch.at.length || this.#isPositional(loop)) return;
    for (const place of this.#runsOf(loop)) {
      const list = valueAt(this.values, column.name, place) as (Numeric | null)[];
      this.#dropRounds(
        loop,
        place,
        list.length,
        (round) => list[round] === null || !this.gap.has(Number(list[round]) - base),
      );
    }
  }

  #edgesOf({ ends }: EdgeList, place: Place): [number, number][] {
    const { base } = this.stretch.axis.indexes.find(({ column }) => column === ends[0])!;
    const [from, to] = ends.map(({ name }) => valueAt(this.values, name, place) as (Numeric | null)[]);
    return from!.map((vertex, edge) => [
      Number(vertex ?? Number.NaN) - base,
      Number(to![edge] ?? Number.NaN) - base,
    ]);
  }

  /** Edges that merging turns into loops, or into forbidden repeats. */
  #dropCollapsed(graph: EdgeList, heirs: ReadonlyMap<number, number>): void {
    const { rules } = graph;
    const loop = graph.ends[0].loops.at(-1)!;
    const isUndirected = (["no repeats", "tree", "forest"] as const).some((rule) => rules.has(rule));
    for (const place of this.#runsOf(loop)) {
      const edges = this.#edgesOf(graph, place);
      const seen = new Set<string>();
      this.#dropRounds(loop, place, edges.length, (edge) => {
        const [from, to] = edges[edge]!;
        if (Number.isNaN(from)) return true;
        const ends = [this.#placeOf(from, heirs), this.#placeOf(to, heirs)];
        if (ends[0] === ends[1] && from !== to) return false;
        const key = `${isUndirected ? ends.sort(ascending) : ends}`;
        return !(isUndirected || rules.has("distinct")) || seen.size < seen.add(key).size;
      });
    }
  }

  /** For each position that goes, the nearest that stays: along edges, or else along a list of parents or successors. */
  #heirs(): Map<number, number> {
    const { axis, at, length } = this.stretch;
    const waiting = new Map<number, number[]>();
    const follow = (gone: number, other: number): void => {
      if (this.gap.has(gone) && other >= 0 && other < length)
        (waiting.get(other) ?? waiting.set(other, []).get(other)!).push(gone);
    };
    const [graph] = this.#graphs;
    const pointer = axis.indexes.find(
      ({ column: { loops } }) => loops.length === at.length + 1 && this.#isPositional(loops.at(-1)!),
    );
    if (graph) {
      for (const place of this.#runsOf(graph.ends[0].loops.at(-1)!))
        for (const [from, to] of this.#edgesOf(graph, place)) {
          follow(from, to);
          follow(to, from);
        }
    } else if (pointer) {
      const list = flatten(valueAt(this.values, pointer.column.name, at));
      for (const [round, value] of list.entries())
        follow(round + Math.max(0, length - list.length), Number(value) - pointer.base);
    }
    const heirs = new Map(
      [...waiting.keys()]
        .filter((position) => !this.gap.has(position))
        .map((position) => [position, position]),
    );
    for (const [position, heir] of heirs)
      for (const gone of waiting.get(position) ?? []) if (!heirs.has(gone)) heirs.set(gone, heir);
    return heirs;
  }
}

import { evaluate } from "../evaluate.js";
import type { Expr, IntegerType, Loop, Numeric, Range } from "../model.js";
import type { Column } from "../outline.js";
import { ascending } from "./arithmetic.js";
import type { EdgeList } from "./blueprint.js";
import { type Draft, positionBelow } from "./draft.js";
import { graphOf, labelsOf, treeOf } from "./graphs.js";
import { endsOf, isPositional, isSteady, type PlacedRule, spanOf } from "./layout.js";
import { keepsEntries, ORDERS } from "./orders.js";
import { LARGEST } from "./sizes.js";

interface Feed {
  readonly depth: number;
  readonly entries: readonly Numeric[];
}

/** Lists that are laid out whole as their loop starts, so that later values of each row can depend on them. */
export class Feeds {
  readonly #feeds = new Map<string, Feed>();

  constructor(private readonly draft: Draft) {}

  entryFor(name: string): Numeric | undefined {
    const feed = this.#feeds.get(name);
    return feed?.entries[positionBelow(this.draft, feed.depth)[0]];
  }

  open(loop: Loop, rounds: number): void {
    const { blueprint, laysOut } = this.draft;
    if (!laysOut) return;
    for (const graph of blueprint.graphs) if (graph.ends[0].loops.at(-1) === loop) this.#graph(graph, rounds);
    for (const rule of blueprint.rules) {
      if (spanOf(rule, rule.columns[0]!)[0] !== loop) continue;
      if (rule.rule === "permutation") this.#permutation(rule);
      else if (rule.rule === "parents") this.#parents(rule, rounds);
      else if (rule.rule === "disjoint") this.#intervals(rule, rounds);
    }
  }

  #set({ name }: Column, entries: readonly Numeric[]): void {
    this.#feeds.set(name, { depth: this.draft.rounds.length, entries });
  }

  /** NaN if it varies within the loop. */
  #steady(expr: Expr): number {
    const { scope, rounds } = this.draft;
    return isSteady(expr, scope.outline, rounds.length) ? Number(evaluate(expr, scope)) : Number.NaN;
  }

  /** The first number of a range, and how many it has. None, if that is not known or too many. */
  #numbers({ min, max }: Range, most: number): [first: number, count: number] {
    const [first, last] = [this.#steady(min), this.#steady(max)];
    const isKnown = Number.isSafeInteger(first) && Number.isSafeInteger(last) && last - first < most;
    return [first, isKnown ? Math.max(0, last - first + 1) : 0];
  }

  #graph({ ends, on, rules, direction }: EdgeList, edges: number): void {
    const { dice, style } = this.draft;
    const isShaped = rules.size > 0 || dice.chance(style.shapesPairs);
    const [first, vertices] = this.#numbers(on, isShaped ? Number.MAX_SAFE_INTEGER : 0);
    const [[a, b], [c, d]] = ends.map(({ type }) => endsOf(type).map((end) => this.#steady(end) - first)) as [
      [number, number],
      [number, number],
    ];
    const fits = (from: number, to: number): boolean => !(from < a || from > b || to < c || to > d);
    const inOrder = ends.some(({ type }) => endsOf(type).some(isPositional));
    const lists = graphOf(
      { rules, vertices, edges, shape: dice.pick(style.graphs), direction, inOrder, fits },
      dice,
    );
    for (const [side, list] of lists.entries())
      this.#set(
        ends[side]!,
        list.map((vertex) => first + vertex),
      );
  }

  #permutation({ on, columns }: PlacedRule): void {
    const { dice, style } = this.draft;
    const [first, count] = this.#numbers(on!, LARGEST.values);
    const entries = dice.shuffled(Array.from({ length: count }, (_, index) => first + index));
    const order = dice.pick(style.orders);
    if (count > 1 && keepsEntries(order)) {
      this.#set(columns[0]!, ORDERS[order](entries, dice));
      return;
    }
    const cycle = Array<number>(count);
    for (const [at, entry] of entries.entries()) cycle[entry - first] = entries[(at + 1) % count]!;
    this.#set(columns[0]!, cycle);
  }

  #parents({ on, columns }: PlacedRule, rounds: number): void {
    const { dice, style } = this.draft;
    const [first, count] = this.#numbers(on!, rounds + 2);
    const type = columns[0]!.type as IntegerType;
    const labels = labelsOf(count, count, !endsOf(type).some(isPositional), dice);
    const skipped = count - rounds;
    if (skipped > 0 && count > 0) [labels[labels.indexOf(0)], labels[0]] = [labels[0]!, 0];
    const [min, max] = [this.#steady(type.min), this.#steady(type.max)];
    const none = type.also?.[0] ?? (min < first ? min : max >= first + count ? max : first + labels[0]!);
    const entries = Array<number>(count);
    for (const [vertex, parent] of treeOf(count, dice.pick(style.graphs), dice).entries())
      entries[labels[vertex]!] = parent < 0 ? none : first + labels[parent]!;
    this.#set(columns[0]!, entries.slice(Math.max(0, skipped)));
  }

  #intervals({ columns }: PlacedRule, rounds: number): void {
    const { dice, blueprint, isWorst } = this.draft;
    const [start, end] = columns as [Column, Column];
    const [least, most] = [this.#steady(endsOf(start.type)[0]!), this.#steady(endsOf(end.type)[1]!)];
    const low = Math.ceil(
      Math.max(Number.isNaN(least) ? blueprint.estimate.of(start.name)[0] : least, -1e15),
    );
    const top = Math.floor(Math.min(Number.isNaN(most) ? blueprint.estimate.of(end.name)[1] : most, 1e15));
    const high = isWorst || dice.chance(0.3) ? top : Math.min(top, low + rounds * dice.pick([2, 3, 10]));
    const hasRoom = high - low + 1 >= 2 * rounds;
    const points =
      high - low + 1 >= rounds ? dice.distinct(hasRoom ? 2 * rounds : rounds, low, high).sort(ascending) : [];
    const shortShare = dice.pick([0, 0, 0.4]);
    const pairs = hasRoom
      ? Array.from({ length: rounds }, (_, at) => [
          points[2 * at]!,
          points[2 * at + (dice.chance(shortShare) ? 0 : 1)]!,
        ])
      : points.map((point) => [point, point]);
    const ordered = dice.chance(0.7) ? dice.shuffled(pairs) : pairs;
    for (const [side, column] of [start, end].entries())
      this.#set(
        column,
        ordered.map((pair) => pair[side]!),
      );
  }
}

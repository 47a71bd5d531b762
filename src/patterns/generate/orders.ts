import type { Numeric } from "../model.js";
import { ascending } from "./arithmetic.js";
import type { Dice } from "./dice.js";

type Entry = Numeric | string;
/** Gives a list a shape. It may change the list that it is given. */
export type Order = <One extends Entry>(list: One[], dice: Dice) => One[];

function rising<One extends Entry>(list: One[]): One[] {
  return list.sort(ascending);
}

function swapped<One>(list: One[], dice: Dice): One[] {
  const one = dice.int(0, list.length - 1);
  const other = dice.chance(0.5) ? Math.max(0, one - 1) : dice.int(0, list.length - 1);
  [list[one], list[other]] = [list[other]!, list[one]!];
  return list;
}

function mirrored<One>(list: One[]): One[] {
  return list.map((_, at) => list[Math.min(at, list.length - 1 - at)]!);
}

/** These keep every entry, so they suit a permutation too. */
const REARRANGEMENTS = {
  plain: <One extends Entry>(list: One[]): One[] => list,
  rising,
  falling: <One extends Entry>(list: One[]): One[] => rising(list).reverse(),
  nearlyRising: <One extends Entry>(list: One[], dice: Dice): One[] => swapped(rising(list), dice),
  rotated: <One extends Entry>(list: One[], dice: Dice): One[] => {
    const start = dice.int(0, list.length - 1);
    return rising(list).map((_, at) => list[(start + at) % list.length]!);
  },
  zigzag: <One extends Entry>(list: One[]): One[] =>
    rising(list).map((_, at) => list[at % 2 === 0 ? at / 2 : list.length - (at + 1) / 2]!),
  mountain: <One extends Entry>(list: One[], dice: Dice): One[] => {
    const sorted = dice.chance(0.5) ? rising(list) : rising(list).reverse();
    return sorted.filter((_, at) => at % 2 === 0).concat(sorted.filter((_, at) => at % 2 === 1).reverse());
  },
} satisfies Record<string, Order>;

const REPETITIONS = {
  runs: <One extends Entry>(list: One[], dice: Dice): One[] => {
    const stays = dice.pick([0.5, 0.75, Math.max(0.5, 1 - 3 / list.length)]);
    for (let at = 1; at < list.length; at++) if (dice.chance(stays)) list[at] = list[at - 1]!;
    return list;
  },
  periodic: <One extends Entry>(list: One[], dice: Dice): One[] => {
    const period = dice.int(2, Math.max(2, Math.min(list.length >> 1, dice.pick([3, 8, 1000]))));
    const flaw = dice.chance(0.4) ? dice.int(0, list.length - 1) : -1;
    return list.map((entry, at) => (at === flaw ? entry : list[at % period]!));
  },
  palindrome: <One extends Entry>(list: One[], dice: Dice): One[] =>
    dice.chance(0.7) ? mirrored(list) : swapped(mirrored(list), dice),
  /** All the same but for one, which is often at an end. */
  outlier: <One extends Entry>(list: One[], dice: Dice): One[] => {
    const odd = dice.pick([0, list.length - 1, list.length - 1, dice.int(0, list.length - 1)]);
    const other = list.find((entry) => entry !== list[0]) ?? list[0]!;
    return list.map((_, at) => (at === odd ? other : list[0]!));
  },
} satisfies Record<string, Order>;

export type OrderName = keyof typeof REARRANGEMENTS | keyof typeof REPETITIONS;

export const ORDERS: Readonly<Record<OrderName, Order>> = { ...REARRANGEMENTS, ...REPETITIONS };

export function keepsEntries(order: OrderName): boolean {
  return order in REARRANGEMENTS;
}

import type { Loop } from "../model.js";
import type { Scope } from "../values.js";
import type { Blueprint } from "./blueprint.js";
import type { Dice } from "./dice.js";
import type { Style } from "./generators.js";
import type { Original } from "./original.js";
import type { Plan } from "./sizes.js";

/** What one try at an input is given. */
export interface Commission {
  readonly blueprint: Blueprint;
  readonly dice: Dice;
  readonly style: Style;
  readonly size: number;
  readonly plan: Plan;
  readonly isWorst: boolean;
  /** An input to stay close to. */
  readonly original?: Original;
  /** Whether graphs and permutations are laid out whole, before their rows are drawn. */
  readonly laysOut: boolean;
}

/** An input that is being made. */
export interface Draft extends Commission {
  readonly scope: Scope & { readonly at: number[]; readonly loops: Loop[] };
  /** How many rounds each loop of the scope has. */
  readonly rounds: number[];
  /** Above nought while a row or case is made again. The style then gives way to whatever may be legal. */
  retrying: number;
}

/** Which entry this is of all below a depth, and how many there are, if every list is as long as the present one. */
export function positionBelow({ scope, rounds }: Draft, depth: number): [entry: number, entries: number] {
  let [entry, entries] = [0, 1];
  for (let level = depth; level < rounds.length; level++) {
    entry = entry * rounds[level]! + scope.at[level]!;
    entries *= rounds[level]!;
  }
  return [entry, entries];
}

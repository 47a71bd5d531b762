import type { Scalar } from "../model.js";

/** What a rule is asked about. */
export interface Subject {
  /** An equally long list for each name, with decimals as numbers. For a grid, its rows. */
  readonly columns: readonly (readonly Scalar[])[];
  /** The rule's `on`. */
  readonly min: number;
  readonly max: number;
  readonly text: string;
}

/** No one entry is at fault. */
export const WHOLE = -1;

export interface RuleDefinition {
  /** Whether it speaks of single values, a list or a grid. A word serves as a list of characters. */
  readonly levels: 0 | 1 | 2;
  readonly names: readonly [least: number, most: number];
  readonly takes: "integers" | "numbers" | "strings" | "anything";
  /** It needs `on`. */
  readonly ranged?: true;
  /** It needs `text`. */
  readonly worded?: true;
  /** The first entry or row at fault, or `WHOLE`; nothing if the rule holds. */
  breach(subject: Subject): number | undefined;
}

export function firstWhere(length: number, isWrong: (index: number) => boolean): number | undefined {
  for (let index = 0; index < length; index++) if (isWrong(index)) return index;
  return undefined;
}

/** The first entry whose key an earlier one has. */
export function firstRepeat(length: number, keyOf: (index: number) => Scalar): number | undefined {
  const seen = new Set<Scalar>();
  return firstWhere(length, (index) => seen.add(keyOf(index)).size <= index);
}

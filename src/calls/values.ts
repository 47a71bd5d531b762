// What functions take and give, whatever their language.

export type Value =
  | { readonly kind: "none" }
  | { readonly kind: "bool"; readonly value: boolean }
  | { readonly kind: "int"; readonly value: bigint }
  | { readonly kind: "float"; readonly value: number }
  | { readonly kind: "string"; readonly value: string }
  | { readonly kind: "list" | "tuple" | "set"; readonly items: readonly Value[] }
  | { readonly kind: "dict"; readonly entries: readonly Entry[] }
  /** A result that no literal can write, such as an object. It equals nothing, and is never an argument. */
  | { readonly kind: "other"; readonly text: string };

export type Entry = readonly [key: Value, value: Value];
export type Named = readonly [name: string, value: Value];

export interface Call {
  readonly name: string;
  readonly args: readonly Value[];
  readonly keywords?: readonly Named[];
}

export type Outcome =
  | {
      readonly kind: "returns";
      readonly value: Value;
      /** The arguments that it left changed, by their parameters' names, where the problem compares them. */
      readonly changed?: readonly Named[];
    }
  | { readonly kind: "raises"; readonly exception: string };

/** No value is nested deeper. */
export const DEEPEST = 200;

/** In digits. */
export const LONGEST_NUMBER = 200_000;

export const NONE: Value = { kind: "none" };

/** Positional arguments, then those given by keyword. */
export function argumentsOf({ args, keywords = [] }: Call): Value[] {
  return [...args, ...keywords.map(([, value]) => value)];
}

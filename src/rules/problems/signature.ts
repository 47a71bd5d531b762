/** A type that every language with a driver has. An `int` fits in 32 bits, and a `long` in 64. */
export type PlainType = "int" | "long" | "float" | "bool" | "string" | { readonly list: PlainType };

export interface Parameter {
  /** As the reference solution names it. */
  readonly name: string;
  /** Only if every call gives it a value of one plain type. */
  readonly type?: PlainType;
  /** Some whole number in it is beyond 2^53, so that JavaScript needs a bigint. */
  readonly huge?: boolean;
  /** Its default value, as the reference solution writes it. */
  readonly default?: string;
  /** It takes all further arguments: those by position, or those by keyword. */
  readonly rest?: "positions" | "keywords";
  readonly keywordOnly?: boolean;
}

/** A function that students write. It follows from the reference solution and the calls. */
export interface Signature {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  /** Only if every result is of one plain type. `none`: it never returns anything. */
  readonly result?: PlainType | "none";
  /** Some whole number in a result is beyond 2^53. */
  readonly huge?: boolean;
  /** The reference solution's. */
  readonly language?: string;
  /** What it leaves in its arguments is part of its outcome. */
  readonly changes?: boolean;
  /** The reference solution changes an argument, but need not be followed in that. */
  readonly mayChange?: boolean;
  /** The exceptions that some call expects. Any other is a runtime error. */
  readonly raises?: readonly string[];
}

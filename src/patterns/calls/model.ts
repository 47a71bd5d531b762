import { argumentsOf, type Call, type Value } from "../../calls/values.js";
import type { Check, Group } from "../model.js";

/** The calls that a function problem allows. Its stored form is its text (docs/functions.md). */
export interface CallPattern {
  readonly forms: readonly Form[];
  /** Always empty: it gives no group limits of its own. */
  readonly groups: readonly Group[];
}

/** One way to call a function. A function with optional parameters has several. */
export interface Form {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly conditions: readonly Condition[];
}

export interface Parameter {
  readonly name: string;
  readonly shape: Shape;
  readonly byKeyword?: boolean;
}

export type Condition = Check | { readonly kind: "member"; readonly name: string; readonly of: string };

export type Shape =
  | Integer
  | { readonly kind: "float"; readonly min: number; readonly max: number; readonly places: number }
  | { readonly kind: "character"; readonly alphabet: readonly string[] }
  | { readonly kind: "constant"; readonly value: Value }
  | { readonly kind: "record"; readonly as: "list" | "tuple"; readonly fields: readonly Shape[] }
  | Collection
  | { readonly kind: "either"; readonly options: readonly Shape[] };

export interface Integer {
  readonly kind: "int";
  readonly min: bigint;
  readonly max: bigint;
}

export const CONTAINERS = ["string", "list", "tuple", "set", "dict"] as const;
export type Container = (typeof CONTAINERS)[number];

/** A string is made `of` characters, and a dict of records of a key and a value. */
export interface Collection {
  readonly kind: "collection";
  readonly as: Container;
  readonly of: Shape;
  readonly min: number;
  readonly max: number;
  readonly rules: readonly ListRule[];
}

/** In the order in which a list is made to obey them. */
export const LIST_RULES = [
  "alternating",
  "single spaces",
  "rectangular",
  "square",
  "no loops",
  "distinct",
  "permutation",
  "sorted",
  "reverse sorted",
  "palindrome",
] as const;
export type ListRule = (typeof LIST_RULES)[number];

/** A call's arguments, with the form that they follow. */
export interface Formed {
  readonly form: Form;
  readonly args: readonly Value[];
}

export function hasForm({ name, args, keywords = [] }: Call, form: Form): boolean {
  const named = form.parameters.filter(({ byKeyword }) => byKeyword);
  return (
    name === form.name &&
    args.length === form.parameters.length - named.length &&
    keywords.length === named.length &&
    named.every((parameter) => keywords.some(([keyword]) => keyword === parameter.name))
  );
}

export function formed(call: Call, form: Form): Formed {
  const place = (keyword: string): number => form.parameters.findLastIndex(({ name }) => name === keyword);
  const keywords = call.keywords?.toSorted(([one], [other]) => place(one) - place(other));
  return { form, args: argumentsOf({ ...call, keywords }) };
}

export function callOf({ form: { name, parameters }, args }: Formed): Call {
  const keywords = parameters.flatMap((one, at) => (one.byKeyword ? [[one.name, args[at]!] as const] : []));
  return {
    name,
    args: args.slice(0, args.length - keywords.length),
    ...(keywords.length > 0 && { keywords }),
  };
}

export function optionsOf(shape: Shape): readonly Shape[] {
  return shape.kind === "either" ? shape.options : [shape];
}

export function clamp<Bound extends number | bigint>(value: Bound, min: Bound, max: Bound): Bound {
  return value < min ? min : value > max ? max : value;
}

/** The simplest number of a range. */
export function homeOf({ min, max }: Integer): bigint {
  return clamp(0n, min, max);
}

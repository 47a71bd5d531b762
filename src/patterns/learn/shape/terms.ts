import { type Expr, isCall, type Operator } from "../../model.js";
import type { Sheet } from "./sheet.js";

/** The step of a reference to the line that is being read. */
export const OWN = -1;

/** A token of an earlier line, which may count something. */
export interface Ref {
  readonly step: number;
  readonly token: number;
  /** The width that its line always has. */
  readonly width?: number;
}

/** A line of a test, as one step of a shape met it. */
export interface Row {
  readonly sheet: Sheet;
  readonly line: number;
  /** Its number among its rows, from 1. */
  readonly row: number;
  /** The line that each earlier step read. */
  readonly heads: readonly number[];
}

interface Form {
  /** Prices are roughly in bits: the rarer in real problems, the dearer. */
  readonly price: number;
  value(one: number, other: number, row: number): number;
  expr(one: Expr, other: Expr): Expr;
}

/** A formula for a count. */
export interface Term {
  readonly form: Form;
  readonly refs: readonly Ref[];
}

/** The numbers that a step may use, and the names of those that count something already. */
export interface Known {
  readonly refs: readonly Ref[];
  readonly used: readonly string[];
}

export const NOTHING_KNOWN: Known = { refs: [], used: [] };

const call = (op: Operator, ...args: Expr[]): Expr => ({ op, args });

const PLAIN: Form = { price: 1, value: (n) => n, expr: (n) => n };
const OF_ONE: readonly Form[] = [
  PLAIN,
  { price: 2.5, value: (n) => n - 1, expr: (n) => call("-", n, 1) },
  { price: 5, value: (n) => n + 1, expr: (n) => call("+", n, 1) },
  { price: 4, value: (n) => 2 * n, expr: (n) => call("*", 2, n) },
  { price: 7, value: (n) => 2 * n - 1, expr: (n) => call("-", call("*", 2, n), 1) },
  { price: 8, value: (n) => 2 * n + 1, expr: (n) => call("+", call("*", 2, n), 1) },
  { price: 8, value: (n) => n - 2, expr: (n) => call("-", n, 2) },
  { price: 8, value: (n) => 3 * n, expr: (n) => call("*", 3, n) },
  { price: 7, value: (n) => n * n, expr: (n) => call("*", n, n) },
  { price: 8, value: (n) => 2 ** n, expr: (n) => call("^", 2, n) },
  { price: 9, value: (n) => 2 ** n - 1, expr: (n) => call("-", call("^", 2, n), 1) },
  { price: 9, value: (n) => Math.floor(n / 2), expr: (n) => call("/", n, 2) },
  { price: 9, value: (n) => (n * (n - 1)) / 2, expr: (n) => call("/", call("*", n, call("-", n, 1)), 2) },
];
const OF_TWO: readonly Form[] = [
  { price: 7, value: (n, m) => n * m, expr: (n, m) => call("*", n, m) },
  { price: 10, value: (n, m) => n + m, expr: (n, m) => call("+", n, m) },
  { price: 11, value: (n, m) => n - m, expr: (n, m) => call("-", n, m) },
];
const RISING: readonly Form[] = [
  { price: 3, value: (_n, _m, row) => row, expr: () => "row" },
  { price: 6, value: (_n, _m, row) => 2 * row - 1, expr: () => call("-", call("*", 2, "row"), 1) },
];
const FALLING: readonly Form[] = [
  { price: 5, value: (n, _m, row) => n - row, expr: (n) => call("-", n, "row") },
  { price: 5, value: (n, _m, row) => n - row + 1, expr: (n) => call("+", call("-", n, "row"), 1) },
];

const terms = new WeakMap<readonly Ref[], Term[]>();

/** What a value is called until its part in the input is known. */
export function nameOf({ step, token }: Ref): string {
  return `v${step}_${token}`;
}

export function areOnOneLine(name: string, otherName: string): boolean {
  return name.split("_")[0] === otherName.split("_")[0];
}

/** An earlier number, or one less. */
export function isCommon({ form }: Term): boolean {
  return form === PLAIN || form === OF_ONE[1];
}

export function isProduct({ form }: Term): boolean {
  const expr = form.expr("n", "m");
  return isCall(expr) && expr.op === "*" && expr.args.every((arg) => typeof arg === "string");
}

export function plainTerm(ref: Ref): Term {
  return { form: PLAIN, refs: [ref] };
}

export function constantTerm(count: number, price: number): Term {
  return { form: { price, value: () => count, expr: () => count }, refs: [] };
}

/** The simplest first. */
export function termsOver(refs: readonly Ref[]): readonly Term[] {
  const known = terms.get(refs);
  if (known) return known;
  const pairs = refs.flatMap((one, at) => refs.slice(at + 1, at + 3).map((other) => [one, other]));
  const all = [
    ...OF_ONE.flatMap((form) => refs.map((ref) => ({ form, refs: [ref] }))),
    ...OF_TWO.flatMap((form) => pairs.map((pair) => ({ form, refs: pair }))),
  ].sort((one, other) => one.form.price - other.form.price);
  terms.set(refs, all);
  return all;
}

/** The widths of a triangle's rows. */
export function termsOfRow(refs: readonly Ref[]): Term[] {
  return [
    ...RISING.map((form) => ({ form, refs: [] })),
    ...FALLING.flatMap((form) => refs.map((ref) => ({ form, refs: [ref] }))),
  ];
}

function read(ref: Ref | undefined, { sheet, line, heads }: Row): number {
  if (!ref) return 0;
  const source = ref.step === OWN ? line : heads[ref.step]!;
  return ref.width && sheet.widths[source] !== ref.width ? Number.NaN : sheet.count(source, ref.token);
}

export function countOf({ form, refs }: Term, row: Row): number {
  return form.value(read(refs[0], row), read(refs[1], row), row.row);
}

/** Among numbers that fit alike, one that counts nothing yet is likelier, then the latest line's first. */
export function priceOf({ form, refs }: Term, { used }: Known): number {
  let price = form.price;
  for (const ref of refs) price += (used.includes(nameOf(ref)) ? 0.4 : 0) + ref.token / 100 - ref.step / 1000;
  return price;
}

export function exprOf({ form, refs }: Term, own: (token: number) => string): Expr {
  const [one = 0, other = 0] = refs.map((ref) => (ref.step === OWN ? own(ref.token) : nameOf(ref)));
  return form.expr(one, other);
}

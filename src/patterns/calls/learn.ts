import { argumentsOf, type Call, type Value } from "../../calls/values.js";
import { groupedBy } from "../../rules/lists.js";
import type { Signature } from "../../rules/problems/signature.js";
import { Refusal } from "../../rules/refusal.js";
import type { Comparison, Expr } from "../model.js";
import { holds } from "./conditions.js";
import { formedIn } from "./inputs.js";
import { type IsPublic, learnShape } from "./learn-shape.js";
import { type Condition, type Form, formed, optionsOf, type Parameter, type Shape } from "./model.js";
import { partsOf } from "./parts.js";
import { printCallPattern } from "./print.js";
import { readCallPattern } from "./read.js";

export interface LearningCall {
  readonly call: Call;
  readonly sample: boolean;
}

/** Fewer calls show nothing of how arguments relate, and a word in fewer may be a secret. */
const FEWEST_CALLS = 3;
const LABEL = /^(?!group$)\p{L}[\p{L}\p{N}_]*$/iu;

function wordsIn(value: Value): string[] {
  return value.kind === "string" ? [value.value] : partsOf(value).flatMap(wordsIn);
}

function publicWords(calls: readonly LearningCall[], statement: string): IsPublic {
  const weights = new Map<string, number>();
  for (const { call, sample } of calls)
    for (const word of new Set(argumentsOf(call).flatMap(wordsIn)))
      weights.set(word, (weights.get(word) ?? 0) + (sample ? FEWEST_CALLS : 1));
  return (word) => (weights.get(word) ?? 0) >= FEWEST_CALLS || statement.includes(word);
}

/** Whether it holds nothing but whole numbers, as a dict does if its keys are such. */
function isOfIntegers(shape: Shape): boolean {
  if (shape.kind === "record") return shape.fields.length > 0 && shape.fields.every(isOfIntegers);
  if (shape.kind !== "collection") return shape.kind === "int";
  return isOfIntegers(shape.as === "dict" && shape.of.kind === "record" ? shape.of.fields[0]! : shape.of);
}

/** For two parameters, lists of guesses of which the first that holds is kept. Those that the ranges imply are left out. */
function guessesFor(one: Parameter, other: Parameter, isFirst: boolean): Condition[][] {
  const checks = (left: Expr, right: Expr, ...ops: Comparison[]): Condition[] =>
    ops.map((op) => ({ kind: "check", left, op, right }));
  const total = (op: "len" | "max", { name }: Parameter): Expr => ({ op, args: [name] });
  const [shape, whole] = [one.shape, other.shape];
  if (shape.kind === "int" && whole.kind === "int")
    return shape.max >= whole.min ? [checks(one.name, other.name, "<", "<=")] : [];
  if (shape.kind === "float" && whole.kind === "float") return [checks(one.name, other.name, "<", "<=")];
  if (whole.kind !== "collection") return [];
  const member: Condition[] = [{ kind: "member", name: one.name, of: other.name }];
  if (shape.kind === "int") {
    const index = checks(one.name, total("len", other), "=", "<", "<=");
    const above = isOfIntegers(whole) ? checks(total("max", other), one.name, "<", "<=") : [];
    return [shape.min >= 0n ? index : [], [...member, ...above]];
  }
  const areAlike = shape.kind === "collection" && isFirst && (shape.min < shape.max || whole.min < whole.max);
  const isLone = optionsOf(shape).every((option) => option.kind !== "collection" || option.as === "string");
  return [areAlike ? checks(total("len", one), total("len", other), "=") : [], isLone ? member : []];
}

function learnForm(
  calls: readonly LearningCall[],
  signature: Signature | undefined,
  isPublic: IsPublic,
): Form {
  const { name, args, keywords = [] } = calls[0]!.call;
  const labels = args.map((_, at) => {
    const label = signature?.parameters[at]?.name ?? "";
    return LABEL.test(label) ? label : `arg${at + 1}`;
  });
  const blank: Shape = { kind: "either", options: [] };
  const named = [...labels, ...keywords.map(([keyword]) => keyword)].map((label, at) => ({
    name: label,
    shape: blank,
    byKeyword: at >= args.length,
  }));
  const rows = calls.map(({ call }) => formed(call, { name, parameters: named, conditions: [] }).args);
  const parameters = named.map((one, at) => ({
    ...one,
    shape: learnShape(
      rows.map((row) => row[at]!),
      isPublic,
    ),
  }));

  const form = { name, parameters, conditions: [] };
  const guesses = parameters.flatMap((one, at) =>
    parameters.flatMap((other, place) => (at === place ? [] : guessesFor(one, other, at < place))),
  );
  const isKept = (condition: Condition): boolean =>
    rows.length >= FEWEST_CALLS && rows.every((row) => holds(condition, { form, args: row }));
  return { ...form, conditions: guesses.flatMap((some) => some.find(isKept) ?? []) };
}

/** The text of a pattern that every call fits. Nothing if the calls cannot be described. */
export function learnCallPattern(
  calls: readonly LearningCall[],
  signatures: readonly Signature[] = [],
  statement = "",
): string | undefined {
  const isPublic = publicWords(calls, statement);
  const ways = groupedBy(calls, ({ call: { name, args, keywords = [] } }) =>
    [name, args.length, ...keywords.map(([keyword]) => keyword).sort()].join(),
  );
  const forms = [...ways.values()].map((alike) =>
    learnForm(
      alike,
      signatures.find(({ name }) => name === alike[0]!.call.name),
      isPublic,
    ),
  );
  const text = printCallPattern({ forms, groups: [] });
  try {
    const pattern = readCallPattern(text);
    for (const { call } of calls) formedIn(pattern, call);
    return text;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

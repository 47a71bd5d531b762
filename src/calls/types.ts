// What the calls and their outcomes say of a function.
import type { Parameter, PlainType, Signature } from "../rules/problems/signature.js";
import { namedArguments } from "./arguments.js";
import type { Call, Outcome, Value } from "./values.js";

function fitsBits(values: readonly Value[], bits: number): boolean {
  return values.every((one) => one.kind === "int" && BigInt.asIntN(bits, one.value) === one.value);
}

function isHuge(value: Value): boolean {
  if (value.kind === "int") return !Number.isSafeInteger(Number(value.value));
  return value.kind === "list" && value.items.some(isHuge);
}

/** A declared type says too little of values that are not all plain, as when a String may be null. */
function typingOf(values: readonly Value[], declared?: PlainType): { type?: PlainType; huge?: true } {
  const seen = plainTypeOf(values);
  const type = seen && (declared ?? (values.length > 0 ? seen : undefined));
  const isWhole = !JSON.stringify(type ?? "").includes("float");
  return { ...(type && { type }), ...(isWhole && values.some(isHuge) && { huge: true }) };
}

/** The narrowest type that holds them all. Lists that are all empty are taken to be of ints. */
export function plainTypeOf(values: readonly Value[]): PlainType | undefined {
  const are = (...kinds: Value["kind"][]): boolean => values.every(({ kind }) => kinds.includes(kind));
  if (are("int")) return fitsBits(values, 32) ? "int" : fitsBits(values, 64) ? "long" : undefined;
  if (are("int", "float")) return "float";
  if (are("bool")) return "bool";
  if (are("string")) return "string";
  const list = are("list") && plainTypeOf(values.flatMap((value) => ("items" in value ? value.items : [])));
  return list ? { list } : undefined;
}

/** For a function whose source does not show its parameters. What some call leaves out is optional. */
export function parametersSeenIn(calls: readonly Call[]): Parameter[] {
  const given = calls.map((call) => namedArguments(call, { name: "", parameters: [] }).map(([name]) => name));
  const keywords = new Set(calls.flatMap((call) => call.keywords?.map(([name]) => name) ?? []));
  return [...new Set(given.flat())]
    .sort((one, other) => Number(keywords.has(one)) - Number(keywords.has(other)))
    .map((name) => (given.every((names) => names.includes(name)) ? { name } : { name, default: "None" }));
}

/** Gives a type to each parameter that was declared without one. */
export function withParameterTypes(signature: Signature, calls: readonly Call[]): Signature {
  const given = calls.flatMap((call) => namedArguments(call, signature));
  const parameters = signature.parameters.map(({ type, ...parameter }) => {
    const values = given.filter(([name]) => name === parameter.name).map(([, value]) => value);
    return parameter.rest ? parameter : { ...parameter, ...typingOf(values, type) };
  });
  return { ...signature, parameters };
}

/**
 * Adds what the reference solution's outcomes show. Unless `checked` says otherwise, arguments are compared only
 * where changing them is all that it does: one that sorts its list on the way to a median binds nobody.
 */
export function withOutcomes(
  signature: Signature,
  outcomes: readonly Outcome[],
  checked?: boolean,
): Signature {
  const returned = outcomes.filter((outcome) => outcome.kind === "returns");
  const values = returned.map(({ value }) => value);
  const isProcedure = values.every(({ kind }) => kind === "none");
  const declared = signature.result === "none" ? undefined : signature.result;
  const { type, huge } = typingOf(values, declared);
  const result = type ?? (isProcedure ? "none" : undefined);
  const doesChange = returned.some(({ changed }) => changed);
  const changes = checked ?? (doesChange && isProcedure);
  const raises = new Set(outcomes.flatMap((outcome) => (outcome.kind === "raises" ? outcome.exception : [])));
  return {
    name: signature.name,
    parameters: signature.parameters,
    ...(result && { result }),
    ...(huge && { huge }),
    ...(signature.language && { language: signature.language }),
    ...(changes ? { changes } : doesChange && { mayChange: true }),
    ...(raises.size > 0 && { raises: [...raises].sort() }),
  };
}

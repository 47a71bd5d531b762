// How a call's arguments meet a function's parameters.
import type { Parameter, Signature } from "../rules/problems/signature.js";
import { badCall } from "./scanner.js";
import { argumentsOf, type Call, type Named } from "./values.js";

function positional({ parameters }: Signature): Parameter[] {
  return parameters.filter(({ rest, keywordOnly }) => !rest && !keywordOnly);
}

/** Such as `median(xs)`. */
export function headOf({ name, parameters }: Signature): string {
  const star = parameters.some(({ rest }) => rest === "positions")
    ? undefined
    : parameters.find(({ keywordOnly }) => keywordOnly);
  const written = parameters.map((parameter) => {
    const before = { positions: "*", keywords: "**", none: parameter === star ? "*, " : "" };
    const after = parameter.default === undefined ? "" : `=${parameter.default}`;
    return before[parameter.rest ?? "none"] + parameter.name + after;
  });
  return `${name}(${written.join(", ")})`;
}

/** Each argument with its parameter's name, in the call's order. */
export function namedArguments(call: Call, signature: Signature): Named[] {
  const names = positional(signature).map(({ name }) => name);
  return argumentsOf(call).map((value, index) => [
    call.keywords?.[index - call.args.length]?.[0] ?? names[index] ?? `argument${index + 1}`,
    value,
  ]);
}

/** The function that a call asks for. Refuses a call that fits none. */
export function signatureFor(call: Call, functions: readonly Signature[]): Signature {
  const signature = functions.find(({ name }) => name === call.name);
  if (!signature)
    throw badCall("unknownFunction", { name: call.name, known: functions.map(headOf).join(", ") });
  const { parameters } = signature;
  const takes = (kind: Parameter["rest"]): boolean => parameters.some(({ rest }) => rest === kind);
  const head = headOf(signature);
  if (call.args.length > positional(signature).length && !takes("positions"))
    throw badCall("tooManyArguments", { head });
  const given = namedArguments(call, signature).map(([name]) => name);
  for (const [name] of call.keywords ?? []) {
    if (given.indexOf(name) < call.args.length) throw badCall("twice", { name });
    if (!takes("keywords") && !parameters.some((parameter) => parameter.name === name))
      throw badCall("unknownKeyword", { head, name });
  }
  const missing = parameters.find(
    (one) => !one.rest && one.default === undefined && !given.includes(one.name),
  );
  if (missing) throw badCall("missingArgument", { head, name: missing.name });
  return signature;
}

/** The same call with its keywords put in their places, as far as no place before them is empty. */
export function byPosition(call: Call, signature: Signature): Call {
  const left = new Map(call.keywords);
  const args = [...call.args];
  for (const { name } of positional(signature).slice(args.length)) {
    const value = left.get(name);
    if (!value) break;
    args.push(value);
    left.delete(name);
  }
  return left.size > 0 ? { name: call.name, args, keywords: [...left] } : { name: call.name, args };
}

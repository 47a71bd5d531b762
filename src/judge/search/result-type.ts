import { readCall, readOutcome } from "../../calls/read.js";
import { plainTypeOf } from "../../calls/types.js";
import type { Value } from "../../calls/values.js";
import type { Counterexample } from "../../rules/judging/help.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import type { PlainType } from "../../rules/problems/signature.js";

const NUMBERS: readonly unknown[] = ["int", "long", "float"];

function isOfType(value: Value, type: PlainType): boolean {
  if (typeof type === "object")
    return value.kind === "list" && value.items.every((item) => isOfType(item, type.list));
  const own = plainTypeOf([value]);
  return own === type || (NUMBERS.includes(own) && NUMBERS.indexOf(own) < NUMBERS.indexOf(type));
}

/**
 * Whether a call's answer has the type of all the tests' answers. If not, the call is probably outside what the
 * solver was written for, and a function in a typed language could not return the answer at all.
 */
export function hasUsualResult({ functions }: ProblemSpec, { input, expected }: Counterexample): boolean {
  if (!functions) return true;
  const [{ name }, outcome] = [readCall(input), readOutcome(expected)];
  const type = functions.find((one) => one.name === name)?.result;
  return !type || type === "none" || outcome.kind === "raises" || isOfType(outcome.value, type);
}

// What holds between a call's arguments.
import { keyOfValue } from "../../calls/equal.js";
import type { Value } from "../../calls/values.js";
import type { Random } from "../../kit/random.js";
import { apply } from "../evaluate.js";
import { type Comparison, type Expr, isCall, isConstant, type Numeric } from "../model.js";
import { calculate, compares, isWhole, numericOf } from "../numbers.js";
import { type Condition, clamp, type Formed, optionsOf } from "./model.js";
import { containerOf, cutTo, int, membersOf, numberOf, partsOf } from "./parts.js";
import { fits, mended } from "./shapes.js";

const MIRRORED = { "<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "=", "!=": "!=" } as const;
const PASSES = 3;

/** A whole number between two, both included. */
export function between(random: Random, low: bigint, high: bigint): bigint {
  let drawn = 0n;
  for (let left = high - low; left > 0n; left >>= 32n)
    drawn = (drawn << 48n) + BigInt(random.int(0, 2 ** 48 - 1));
  return low + (drawn % (high - low + 1n));
}

function placeOf({ form }: Formed, name: Expr | undefined): number {
  return form.parameters.findIndex((parameter) => parameter.name === name);
}

/** NaN where it has no value, as the greatest of an empty list has none. */
function evaluate(expr: Expr, call: Formed): Numeric {
  if (isConstant(expr)) return numericOf(expr);
  if (!isCall(expr)) return numberOf(call.args[placeOf(call, expr)]!) ?? Number.NaN;
  const { op, args } = expr;
  const whole = args.length === 1 ? call.args[placeOf(call, args[0])] : undefined;
  if (!whole || !containerOf(whole))
    return apply(
      op,
      args.map((arg) => evaluate(arg, call)),
    );
  if (op === "len") return partsOf(whole).length;
  const numbers = membersOf(whole).flatMap((member) => numberOf(member) ?? []);
  if (op === "sum") return numbers.reduce((sum, number) => calculate("+", sum, number), 0);
  return numbers.length > 0 ? apply(op, numbers) : Number.NaN;
}

export function holds(condition: Condition, call: Formed): boolean {
  if (condition.kind === "check") {
    const [left, right] = [evaluate(condition.left, call), evaluate(condition.right, call)];
    return Number.isNaN(left) || Number.isNaN(right) || compares(left, condition.op, right);
  }
  const [one, all] = [call.args[placeOf(call, condition.name)]!, call.args[placeOf(call, condition.of)]!];
  if (one.kind === "string" && all.kind === "string") return all.value.includes(one.value);
  const key = keyOfValue(one);
  return membersOf(all).some((member) => keyOfValue(member) === key);
}

/** The arguments with one number changed, or one list cut, so that `side op other` holds. */
function moved(
  call: Formed,
  side: Expr,
  op: Comparison,
  other: Expr,
  random?: Random,
): readonly Value[] | undefined {
  const limit = evaluate(other, call);
  if (!isWhole(limit) || op === "!=") return undefined;
  const bound = BigInt(limit) + (op === "<" ? -1n : op === ">" ? 1n : 0n);
  const isLength = isCall(side) && side.op === "len";
  const at = placeOf(call, isLength ? side.args[0] : side);
  const value = call.args[at];
  if (!value) return undefined;
  if (isLength)
    return bound >= 0n && bound < partsOf(value).length
      ? call.args.with(at, cutTo(value, Number(bound)))
      : undefined;
  const range = optionsOf(call.form.parameters[at]!.shape).find((option) => option.kind === "int");
  if (!range || value.kind !== "int") return undefined;
  const low = op.startsWith("<") || bound < range.min ? range.min : bound;
  const high = op.startsWith(">") || bound > range.max ? range.max : bound;
  if (low > high) return undefined;
  return call.args.with(
    at,
    int(random?.chance(0.7) ? between(random, low, high) : clamp(value.value, low, high)),
  );
}

function met(condition: Condition, call: Formed, random?: Random): readonly Value[] | undefined {
  if (condition.kind === "check") {
    const { left, op, right } = condition;
    const sides = [
      [left, op, right],
      [right, MIRRORED[op], left],
    ] as const;
    // A list is cut only if no number can give way.
    for (const [side, sign, other] of isCall(left) ? sides.toReversed() : sides) {
      const args = moved(call, side, sign, other, random);
      if (args) return args;
    }
    return undefined;
  }
  const at = placeOf(call, condition.name);
  const { shape } = call.form.parameters[at]!;
  const members = membersOf(call.args[placeOf(call, condition.of)]!).filter((member) => fits(shape, member));
  return members.length > 0 ? call.args.with(at, random?.pick(members) ?? members[0]!) : undefined;
}

/** A legal call with these arguments or, once they are mended, with some like them. */
export function settled({ form, args: given }: Formed, random?: Random): Formed | undefined {
  let args = given;
  for (let pass = 0; pass <= PASSES * form.conditions.length; pass++) {
    args = args.map((value, at) => mended(form.parameters[at]!.shape, value));
    const call = { form, args };
    const broken = form.conditions.find((condition) => !holds(condition, call));
    if (!broken) return form.parameters.every(({ shape }, at) => fits(shape, args[at]!)) ? call : undefined;
    const better = met(broken, call, random);
    if (!better) break;
    args = better;
  }
  return undefined;
}

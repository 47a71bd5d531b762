import { checkPrimeSync } from "node:crypto";
import type { Numeric, Scalar, ValueRule } from "../model.js";
import { firstWhere, type RuleDefinition } from "./definition.js";

const DIVIDED_UP_TO = 2 ** 31;
/** Testing a larger one could take minutes. */
const LARGEST_PRIME = 2n ** 256n;
const [OPENING, CLOSING] = ["([{<", ")]}>"];

function each<One extends Scalar>(
  takes: RuleDefinition["takes"],
  fits: (value: One) => boolean,
): RuleDefinition {
  return {
    levels: 0,
    names: [1, 1],
    takes,
    breach: ({ columns: [list = []] }) => firstWhere(list.length, (index) => !fits(list[index] as One)),
  };
}

function isEven(value: Numeric): boolean {
  return typeof value === "bigint" ? value % 2n === 0n : value % 2 === 0;
}

export function isPrime(value: Numeric): boolean {
  if (value > DIVIDED_UP_TO) return value < LARGEST_PRIME && checkPrimeSync(BigInt(value));
  const small = Number(value);
  if (small < 4 || small % 2 === 0) return small === 2 || small === 3;
  for (let divisor = 3; divisor * divisor <= small; divisor += 2) if (small % divisor === 0) return false;
  return true;
}

/** Characters other than brackets are passed over. */
function isBalanced(text: string): boolean {
  const open: number[] = [];
  for (const character of text) {
    if (OPENING.includes(character)) open.push(OPENING.indexOf(character));
    else if (CLOSING.includes(character) && open.pop() !== CLOSING.indexOf(character)) return false;
  }
  return open.length === 0;
}

export const VALUE_RULES: Readonly<Record<ValueRule, RuleDefinition>> = {
  even: each("integers", isEven),
  odd: each("integers", (value: Numeric) => !isEven(value)),
  prime: each("integers", isPrime),
  balanced: each("strings", isBalanced),
  "no leading zero": each("strings", (text: string) => !/^0./.test(text)),
};

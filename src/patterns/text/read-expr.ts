import { apply } from "../evaluate.js";
import {
  type Call,
  type Expr,
  FUNCTIONS,
  isConstant,
  type Numeric,
  type Operator,
  type Range,
} from "../model.js";
import { calculate, constantOf, MOST_DIGITS, narrow, numericOf } from "../numbers.js";
import type { Tokens } from "./tokens.js";

const MOST_TERMS = 60;

/** The names that the lines read so far have given. */
export type Known = Pick<ReadonlySet<string>, "has">;

function numberOf(text: string): Numeric {
  const plain = text.replaceAll("_", "");
  const [, whole = "", fraction = "", exponent = "0"] = /^(\d+)(?:\.(\d+))?(?:e(.+))?$/i.exec(plain)!;
  const zeros = Number(exponent) - fraction.length;
  if (zeros < 0) return Number(plain);
  return calculate("*", narrow(BigInt(whole + fraction)), calculate("^", 10, zeros));
}

/** Parts without a name are worked out at once, so 2*10^5 is one constant. */
export function readExpr(tokens: Tokens, known: Known): Expr {
  let terms = 0;

  function constant(value: Numeric): Expr {
    const fits = typeof value === "number" ? Number.isFinite(value) : String(value).length <= MOST_DIGITS + 1;
    return fits ? constantOf(value) : tokens.refuse("patternText.badNumber", { most: MOST_DIGITS - 1 });
  }

  function combined(op: Call["op"], ...args: Expr[]): Expr {
    return args.every(isConstant) ? constant(apply(op, args.map(numericOf))) : { op, args };
  }

  function chain(operators: readonly Operator[], operand: () => Expr): Expr {
    let expr = operand();
    for (;;) {
      const op = operators.find((sign) => tokens.takes(sign));
      if (!op) return expr;
      expr = combined(op, expr, operand());
    }
  }

  function sum(): Expr {
    return chain(["+", "-"], () => chain(["*", "/", "%"], power));
  }

  function power(): Expr {
    if (++terms > MOST_TERMS) tokens.refuse("patternText.longFormula", { most: MOST_TERMS });
    if (tokens.takes("-")) return combined("-", power());
    const base = atom();
    return tokens.takes("^") ? combined("^", base, power()) : base;
  }

  function call(op: Call["op"]): Expr {
    const args = [sum()];
    const text = op === "count" && tokens.takes(",") ? readQuoted(tokens) : undefined;
    while ((op === "min" || op === "max") && tokens.takes(",")) args.push(sum());
    if (op === "gcd") {
      tokens.demand(",");
      args.push(sum());
    }
    tokens.demand(")");
    if (op === "abs" || args.length > 1) return combined(op, ...args);
    return text === undefined ? { op, args } : { op, args, text };
  }

  function atom(): Expr {
    const number = tokens.takeKind("number");
    if (number) return constant(numberOf(number));
    if (tokens.takes("(")) {
      const inner = sum();
      tokens.demand(")");
      return inner;
    }
    const isCalled = tokens.rest[1]?.tight || !known.has(tokens.rest[0]?.text ?? "");
    const op = isCalled && FUNCTIONS.find((name) => tokens.takes(`${name} (`));
    if (op) return call(op);
    const name = tokens.takeKind("name") ?? tokens.expected("number");
    if (!known.has(name) && name !== "row" && name !== "index")
      tokens.refuse("patternText.unknownName", { name });
    return name;
  }

  return sum();
}

/** `a..b`, or one value as both ends. */
export function readRange(tokens: Tokens, known: Known, between = ".."): Range {
  const min = readExpr(tokens, known);
  const max = tokens.takes(between) ? readExpr(tokens, known) : min;
  if (isConstant(min) && isConstant(max) && numericOf(min) > numericOf(max))
    tokens.refuse("patternText.emptyRange");
  return { min, max };
}

export function readQuoted(tokens: Tokens): string {
  if (tokens.rest[0]?.text === "") tokens.refuse("patternText.notOneToken");
  return tokens.takeKind("quoted") ?? tokens.expected("quoted");
}

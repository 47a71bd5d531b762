import type { Budget } from "./fault.js";
import { type Key, keyOf, type Memory } from "./memory.js";
import { asInteger, asString, compute, digitsIn, order, type Value } from "./numbers.js";
import type { Relation, Term, Test, Variable } from "./syntax.js";

export interface State {
  readonly memory: Memory;
  readonly budget: Budget;
  /** The input, a byte in each character. */
  readonly text: string;
  at: number;
}

export function keyIn({ indices }: Variable, state: State): Key {
  if (indices.length === 0) return "";
  const values = indices.map((index) => asInteger(evaluate(index, state)));
  for (const value of values) if (typeof value === "bigint") state.budget.spend(digitsIn(value) ** 1.3);
  return keyOf(values);
}

export function evaluate(term: Term, state: State): Value {
  state.budget.spend(1);
  switch (term.kind) {
    case "constant":
      return term.value;
    case "variable":
      return state.memory.get(term.name, keyIn(term, state));
    case "length":
      return asString(evaluate(term.of, state)).length;
    case "arithmetic":
      return compute(term.op, evaluate(term.left, state), evaluate(term.right, state), state.budget);
  }
}

export function relates(op: Relation, difference: number): boolean {
  if (difference === 0) return op === "==" || op === "<=" || op === ">=";
  return op === "!=" || op[0] === (difference < 0 ? "<" : ">");
}

export function isTrue(test: Test, state: State): boolean {
  state.budget.spend(1);
  switch (test.kind) {
    case "compare":
      return relates(test.op, order(evaluate(test.left, state), evaluate(test.right, state), state.budget));
    case "and":
      return isTrue(test.left, state) && isTrue(test.right, state);
    case "or":
      return isTrue(test.left, state) || isTrue(test.right, state);
    case "not":
      return !isTrue(test.of, state);
    case "ISEOF":
      return state.at >= state.text.length;
    case "MATCH": {
      const signs = asString(evaluate(test.of, state));
      state.budget.spend(signs.length / 16);
      return state.at < state.text.length && signs.includes(state.text[state.at]!);
    }
    case "UNIQUE":
      return !state.memory.repetition(test.names);
    case "INARRAY":
      return state.memory.includes(test.name, evaluate(test.of, state));
  }
}

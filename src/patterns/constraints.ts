import { message, type Text } from "../rules/message.js";
import { evaluate, namesIn } from "./evaluate.js";
import type { Check, Constraint, Place, Rule, Scalar, Value } from "./model.js";
import { compares } from "./numbers.js";
import { deepestOf } from "./outline.js";
import { type Subject, WHOLE } from "./rules/definition.js";
import { RULES } from "./rules/table.js";
import { printCheck } from "./text/print-expr.js";
import { findPlace, flatten, type Scope, valueAt } from "./values.js";

/** The value at fault, unless it is the whole. */
export interface Breach {
  readonly name?: string;
  readonly at: Place;
}

export function holds(constraint: Constraint, scope: Scope): boolean {
  return breachOf(constraint, scope) === undefined;
}

/** The scope is where the constraint stands. Names in an option that was not taken break nothing. */
export function breachOf(constraint: Constraint, scope: Scope): Breach | undefined {
  return constraint.kind === "check" ? breachOfCheck(constraint, scope) : breachOfRule(constraint, scope);
}

/** What must hold, in words that follow "breaks the constraint:". */
export function complaintOf(constraint: Constraint): Text {
  if (constraint.kind === "check") return printCheck(constraint);
  const { rule, names, text = "" } = constraint;
  const subject = names.length > 1 ? `(${names.join(", ")})` : names.join();
  return message(`patternRule.${rule.replaceAll(" ", "_")}`, { names: subject, text });
}

function breachOfCheck({ left, op, right }: Check, scope: Scope): Breach | undefined {
  const names = [...namesIn(left, false), ...namesIn(right, false)];
  const at = [...scope.at];
  const inner = { ...scope, at, totals: scope.totals ?? new Map() };
  const broken = findPlace(scope.values, names, at, () => {
    const [one, other] = [evaluate(left, inner), evaluate(right, inner)];
    return !compares(one, op, other) && !Number.isNaN(one) && !Number.isNaN(other);
  });
  return broken ? { name: deepestOf(scope.outline, names.toReversed())?.name, at } : undefined;
}

/** What a rule speaks of in a scope, as copies. Nothing, within an option that was not taken. */
export function subjectOf({ rule, names, on, text = "" }: Rule, scope: Scope): Subject | undefined {
  const { levels } = RULES[rule];
  const held = names.map((name) => valueAt(scope.values, name, scope.at));
  if (held.includes(null)) return undefined;

  function listOf(value: Value, name: string): Scalar[] {
    if (scope.outline.columns.get(name)!.type.kind === "decimal") return flatten(value).map(Number);
    return typeof value === "string" && levels > 0 ? [...value] : flatten(value);
  }
  const columns =
    levels === 2
      ? (held[0] as Value[]).map((row) => listOf(row, names[0]!))
      : held.map((value, index) => listOf(value, names[index]!));
  const [min, max] = on ? [evaluate(on.min, scope), evaluate(on.max, scope)] : [0, 0];
  return { columns, min: Number(min), max: Number(max), text };
}

function breachOfRule(rule: Rule, scope: Scope): Breach | undefined {
  const subject = subjectOf(rule, scope);
  const entry = subject && RULES[rule.rule].breach(subject);
  if (entry === undefined) return undefined;
  const [name, at] = [rule.names[0]!, [...scope.at]];
  if (entry === WHOLE) return { at };
  if (RULES[rule.rule].levels === 2) return { name, at: [...at, entry] };
  let passed = 0;
  findPlace(scope.values, [name], at, () => passed++ === entry);
  return { name, at };
}

import {
  type Check,
  COMPARISONS,
  type Constraint,
  type Expr,
  type FieldType,
  isConstant,
  type Range,
  type Rule,
  type RuleName,
} from "../model.js";
import { RULE_NAMES, RULES } from "../rules/table.js";
import { readExpr, readQuoted, readRange } from "./read-expr.js";
import type { Tokens } from "./tokens.js";

export type Types = ReadonlyMap<string, FieldType>;

/** The rule that is named so many tokens ahead. */
export function ruleAhead(tokens: Tokens, ahead: number): RuleName | undefined {
  return RULE_NAMES.find((rule) => tokens.sees(rule, ahead));
}

/** Where `on` is left out, the names' own bounds stand for it. */
function rangeOf(names: readonly string[], types: Types): Range | undefined {
  const [first, last] = [types.get(names[0]!), types.get(names.at(-1)!)];
  if (first?.kind !== "integer" || last?.kind !== "integer") return undefined;
  return { min: first.min, max: last.max };
}

export function readRule(tokens: Tokens, types: Types, names: readonly string[], stated?: Range): Rule {
  const rule = ruleAhead(tokens, 0) ?? tokens.expected("rule", { rules: RULE_NAMES.join(", ") });
  tokens.takes(rule);
  const on = RULES[rule].ranged && (stated ?? rangeOf(names, types));
  return {
    kind: "rule",
    rule,
    names,
    ...(on && { on }),
    ...(RULES[rule].worded && { text: readQuoted(tokens) }),
  };
}

function readRules(tokens: Tokens, types: Types): Rule[] {
  tokens.takes("graph");
  const names: string[] = [];
  do {
    const name = tokens.takeKind("name") ?? tokens.expected("name");
    if (!types.has(name)) tokens.refuse("patternText.unknownName", { name });
    names.push(name);
    tokens.takes(",");
  } while (!tokens.sees("on") && tokens.rest[0]?.kind === "name");
  const on = tokens.takes("on") ? readRange(tokens, types) : undefined;
  tokens.demand(":");
  const rules = [readRule(tokens, types, names, on)];
  while (tokens.takes(",") || tokens.takes("and")) rules.push(readRule(tokens, types, names, on));
  return rules;
}

/** A chain such as 1 ≤ l ≤ r ≤ n. As in statements, "1 ≤ n, m ≤ 100" and "n, m ≤ 100" speak of both names. */
function readChain(tokens: Tokens, types: Types): Check[] {
  function operands(mayBeSeveral: boolean): Expr[] {
    const all = [readExpr(tokens, types)];
    const goesOn = (): boolean => tokens.sees(",") && tokens.rest[1]?.kind === "name" && !tokens.sees("(", 2);
    while (mayBeSeveral && typeof all[0] === "string" && goesOn() && tokens.takes(","))
      all.push(readExpr(tokens, types));
    return all;
  }
  const checks: Check[] = [];
  for (let lefts = operands(true); ; ) {
    const op = COMPARISONS.find((sign) => tokens.takes(sign));
    if (!op) return checks.length > 0 ? checks : tokens.expected("comparison");
    const rights = operands(lefts.every(isConstant));
    for (const left of lefts) for (const right of rights) checks.push({ kind: "check", left, op, right });
    lefts = rights;
  }
}

export function isConstraintLine(tokens: Tokens, types: Types): boolean {
  if (tokens.sees("graph")) return true;
  const colon = tokens.rest.findIndex((_, index) => tokens.sees(":", index));
  if (colon < 0) return tokens.rest.some((_, index) => COMPARISONS.some((sign) => tokens.sees(sign, index)));
  if (tokens.rest.slice(0, colon).some((_, index) => tokens.sees("on", index))) return true;
  if (tokens.rest[0]?.kind !== "name" || tokens.sees("]", colon - 1)) return false;
  const [first, next] = [tokens.rest[0].text, tokens.rest[colon + 1]];
  if (!types.has(first)) return ruleAhead(tokens, colon + 1) !== undefined && !types.has(next?.text ?? "");
  return next?.kind === "name" && !["word", "text", "one"].includes(next.text);
}

/** The rest of a line: rules about some names, or comparisons. */
export function readConstraints(tokens: Tokens, types: Types): Constraint[] {
  const constraints: Constraint[] = [];
  if (tokens.rest.some((_, index) => tokens.sees(":", index))) constraints.push(...readRules(tokens, types));
  else
    do constraints.push(...readChain(tokens, types));
    while (tokens.takes(",") || tokens.takes("and"));
  tokens.demandEnd();
  return constraints;
}

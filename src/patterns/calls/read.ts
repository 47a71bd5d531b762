import { NONE, type Value } from "../../calls/values.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { COMPARISONS, type Expr, isCall, isConstant, type Numeric } from "../model.js";
import { isWhole, numericOf } from "../numbers.js";
import { readAlphabet } from "../text/alphabet.js";
import { MOST_PATTERN_CHARACTERS } from "../text/read.js";
import { readExpr, readQuoted, readRange } from "../text/read-expr.js";
import { outermostLines, refuseAt, type Tokens } from "../text/tokens.js";
import {
  type CallPattern,
  type Condition,
  type Container,
  type Form,
  LIST_RULES,
  optionsOf,
  type Shape,
} from "./model.js";
import { float, string } from "./parts.js";

export const MOST_PLACES = 15;
export const MOST_LENGTH = 1_000_000;
const MOST_DEPTH = 24;

export const CONSTANTS: readonly (readonly [string, Value])[] = [
  ["None", NONE],
  ["True", { kind: "bool", value: true }],
  ["False", { kind: "bool", value: false }],
  ["inf", float(Infinity)],
  ["-inf", float(-Infinity)],
  ["nan", float(Number.NaN)],
];

function readBounds(tokens: Tokens): Numeric[] {
  const { min, max } = readRange(tokens, new Set());
  return [min, max].map((end) =>
    isConstant(end) ? numericOf(end) : tokens.refuse("callPattern.notConstant"),
  );
}

function readCounts(tokens: Tokens, most: number): [number, number] {
  const [min = 0, max = 0] = readBounds(tokens).map(Number);
  const isFine = isWhole(min) && isWhole(max) && min >= 0 && max <= most;
  return isFine ? [min, max] : tokens.refuse("patternText.notWhole", { least: 0, most });
}

function readNumber(tokens: Tokens): Shape {
  const [min = 0, max = 0] = readBounds(tokens);
  if (!tokens.takes("with")) {
    if (!isWhole(min) || !isWhole(max)) tokens.refuse("patternText.needsPlaces");
    return { kind: "int", min: BigInt(min), max: BigInt(max) };
  }
  const [, places] = readCounts(tokens, MOST_PLACES);
  if (!tokens.takes("decimal")) tokens.demand("decimals");
  if (![min, max].map(Number).every(Number.isFinite)) tokens.refuse("patternText.badNumber", { most: 308 });
  return { kind: "float", min: Number(min), max: Number(max), places };
}

/** What needs no brackets where it is part of something else. */
function readSimple(tokens: Tokens, depth: number): Shape {
  if (depth > MOST_DEPTH) tokens.refuse("patternText.tooDeep", { most: MOST_DEPTH });
  if (tokens.takes("(")) {
    const shape = readShape(tokens, depth + 1);
    tokens.demand(")");
    return shape;
  }
  const as = tokens.takes("tuple [") ? "tuple" : tokens.takes("[") && "list";
  if (as) {
    const fields: Shape[] = [];
    while (!tokens.takes("]")) {
      if (fields.length > 0) tokens.demand(",");
      fields.push(readSimple(tokens, depth + 1));
    }
    return { kind: "record", as, fields };
  }
  const text = tokens.takeKind("quoted");
  if (text !== undefined) return { kind: "constant", value: string(text) };
  const constant = CONSTANTS.find(([word]) => tokens.takes(word.toLowerCase().replace("-", "- ")));
  if (constant) return { kind: "constant", value: constant[1] };
  if (tokens.sees("of", 1)) tokens.refuse("callPattern.needsBrackets");
  if (tokens.done || tokens.rest[0]?.kind === "name") tokens.expected("argument");
  return readNumber(tokens);
}

function readParts(tokens: Tokens, as: Container, depth: number): Shape {
  if (as === "string") return { kind: "character", alphabet: [...readAlphabet(readQuoted(tokens))] };
  const first = readSimple(tokens, depth);
  if (as !== "dict") return first;
  tokens.demand("to");
  return { kind: "record", as: "tuple", fields: [first, readSimple(tokens, depth)] };
}

function readOption(tokens: Tokens, depth: number): Shape {
  const word = (["text", "list", "tuple", "set", "dict"] as const).find((one) => tokens.takes(`${one} of`));
  if (!word) return readSimple(tokens, depth);
  const as = word === "text" ? "string" : word;
  const of = readParts(tokens, as, depth + 1);
  tokens.takes(",");
  tokens.demand("length");
  const [min, max] = readCounts(tokens, MOST_LENGTH);
  const rules = new Set<string>();
  while (tokens.takes(","))
    rules.add(
      LIST_RULES.find((rule) => tokens.takes(rule)) ??
        tokens.expected("rule", { rules: LIST_RULES.join(", ") }),
    );
  const misfit = [...rules].find(
    (rule) =>
      (rule === "permutation" && of.kind !== "int") ||
      (as === "dict" && /rectangular|square|palindrome/.test(rule)),
  );
  if (misfit) tokens.refuse("patternText.ruleMisfit", { rule: misfit, names: word });
  return { kind: "collection", as, of, min, max, rules: LIST_RULES.filter((rule) => rules.has(rule)) };
}

function readShape(tokens: Tokens, depth = 0): Shape {
  const options = [readOption(tokens, depth)];
  while (tokens.takes("or")) options.push(readOption(tokens, depth));
  return options.length === 1 ? options[0]! : { kind: "either", options: options.flatMap(optionsOf) };
}

/** Unlike a parameter's label, it may hold underscores anywhere. */
function readIdentifier(tokens: Tokens): string {
  let name = "";
  while (tokens.rest[0] && /^[\p{L}\p{N}_$]+$/u.test(tokens.rest[0].text) && (!name || tokens.rest[0].tight))
    name += tokens.rest.shift()!.text;
  return name || tokens.expected("name");
}

/** Refuses a list where a number belongs, and the reverse. */
function inspect(expr: Expr, tokens: Tokens, shapes: ReadonlyMap<string, Shape>): void {
  const isA = (name: string, kinds: RegExp): boolean =>
    optionsOf(shapes.get(name) ?? tokens.refuse("patternText.unknownName", { name })).some(({ kind }) =>
      kinds.test(kind),
    );
  if (typeof expr === "string" && !isA(expr, /int|float/))
    tokens.refuse("patternText.notNumber", { name: expr });
  if (!isCall(expr)) return;
  const [first] = expr.args;
  if (expr.args.length > 1 || expr.op === "-" || expr.op === "abs")
    for (const arg of expr.args) inspect(arg, tokens, shapes);
  else if (expr.op === "count" || typeof first !== "string" || !isA(first, /collection|record|constant/))
    tokens.refuse("callPattern.total", { name: expr.op });
}

function readConditions(tokens: Tokens, shapes: ReadonlyMap<string, Shape>): Condition[] {
  if (tokens.sees("in", 1)) {
    const [name = "", , of = ""] = tokens.rest.splice(0, 3).map(({ text }) => text);
    for (const one of [name, of])
      if (!shapes.has(one)) tokens.refuse("patternText.unknownName", { name: one });
    return [{ kind: "member", name, of }];
  }
  const conditions: Condition[] = [];
  let left = readExpr(tokens, shapes);
  inspect(left, tokens, shapes);
  do {
    const op = COMPARISONS.find((sign) => tokens.takes(sign)) ?? tokens.expected("comparison");
    const right = readExpr(tokens, shapes);
    inspect(right, tokens, shapes);
    conditions.push({ kind: "check", left, op, right });
    left = right;
  } while (!tokens.done);
  return conditions;
}

function readHead(head: Tokens): { name: string; labels: Map<string, boolean> } {
  if (!head.takes("function")) head.refuse("callPattern.needsFunction");
  const name = readIdentifier(head);
  const labels = new Map<string, boolean>();
  head.demand("(");
  for (let byKeyword = false; !head.takes(")"); ) {
    if (labels.size > 0) head.demand(",");
    const label = head.takeKind("name") ?? head.expected("name");
    if (labels.has(label)) head.refuse("patternText.nameTwice", { name: label });
    if (byKeyword) head.demand("=");
    else byKeyword = head.takes("=");
    labels.set(label, byKeyword);
  }
  head.demandEnd();
  return { name, labels };
}

function readForm(head: Tokens): Form {
  const { name, labels } = readHead(head);
  const shapes = new Map<string, Shape>();
  const conditions: Condition[] = [];
  for (const line of head.children) {
    if (line.sees(":", 1)) {
      const label = line.rest.splice(0, 2)[0]!.text;
      if (!labels.has(label)) line.refuse("callPattern.noSuchParameter", { name: label });
      if (shapes.has(label)) line.refuse("patternText.nameTwice", { name: label });
      shapes.set(label, readShape(line));
    } else conditions.push(...readConditions(line, shapes));
    line.demandEnd();
    line.children[0]?.refuse("patternText.strayIndent");
  }
  const parameters = [...labels].map(([label, byKeyword]) => ({
    name: label,
    byKeyword,
    shape: shapes.get(label) ?? head.refuse("callPattern.undescribed", { name: label }),
  }));
  return { name, parameters, conditions };
}

/** No pattern of an input begins so. */
export function isCallPattern(text: string): boolean {
  const [first] = outermostLines(text.slice(0, MOST_PATTERN_CHARACTERS));
  const beforeBracket = first?.rest.slice(0, first.rest.findIndex((token) => token.text === "(") + 1) ?? [];
  return (
    !!first?.sees("function") &&
    beforeBracket.length > 0 &&
    !beforeBracket.some((token) => token.text === ":")
  );
}

/** A bad pattern is refused with its line and cause. */
export function readCallPattern(text: string): CallPattern {
  if (text.length > MOST_PATTERN_CHARACTERS)
    throw new Refusal("too_large", "patternText.tooLong", { most: MOST_PATTERN_CHARACTERS });
  const forms = outermostLines(text).map(readForm);
  return forms.length > 0 ? { forms, groups: [] } : refuseAt(1, message("callPattern.needsFunction"));
}

import { type Expr, type FieldType, isCall, type Range } from "../model.js";
import { readAlphabet } from "./alphabet.js";
import { type Known, readExpr, readQuoted, readRange } from "./read-expr.js";
import type { Tokens } from "./tokens.js";

const MOST_PLACES = 100;

export function readOneToken(tokens: Tokens): string {
  const text = readQuoted(tokens);
  return /\s/.test(text) ? tokens.refuse("patternText.notOneToken") : text;
}

function hasFraction(expr: Expr): boolean {
  return isCall(expr) ? expr.args.some(hasFraction) : typeof expr === "number" && !Number.isInteger(expr);
}

function whole(tokens: Tokens, expr: Expr, least: number, most: number): number {
  if (typeof expr === "number" && Number.isInteger(expr) && expr >= least && expr <= most) return expr;
  return tokens.refuse("patternText.notWhole", { least, most });
}

function readString(tokens: Tokens, known: Known, kind: "word" | "text"): FieldType {
  const alphabet =
    tokens.takes("of") && !tokens.sees("length") ? readAlphabet(readQuoted(tokens)) : undefined;
  if (kind === "word" && /[ \t]/.test(alphabet ?? "")) tokens.refuse("patternText.spaceInWord");
  tokens.takes(",");
  tokens.demand("length");
  return { kind, ...readRange(tokens, known), ...(alphabet && { alphabet }) };
}

function readNumber(tokens: Tokens, known: Known): FieldType {
  const range = readRange(tokens, known);
  const also: number[] = [];
  while (tokens.takes("or") || tokens.takes("|"))
    also.push(whole(tokens, readExpr(tokens, known), Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
  const written: Range | undefined = tokens.takes("with") ? readRange(tokens, known) : undefined;
  if (written && also.length === 0 && (tokens.takes("decimals") || tokens.takes("decimal"))) {
    const [least, most] = [written.min, written.max].map((end) => whole(tokens, end, 0, MOST_PLACES));
    return { kind: "decimal", ...range, places: [least!, most!] };
  }
  if (written && (written.min !== written.max || !(tokens.takes("digits") || tokens.takes("digit"))))
    tokens.expected("places");
  if (hasFraction(range.min) || hasFraction(range.max)) tokens.refuse("patternText.needsPlaces");
  return {
    kind: "integer",
    ...range,
    ...(also.length > 0 && { also }),
    ...(written && { digits: whole(tokens, written.min, 1, MOST_PLACES) }),
  };
}

/** What follows a name and its colon. */
export function readType(tokens: Tokens, known: Known): FieldType {
  if (tokens.rest[0]?.kind === "quoted") {
    const words = new Set([readOneToken(tokens)]);
    while (tokens.takes("or") || tokens.takes("|")) words.add(readOneToken(tokens));
    return { kind: "enum", words: [...words] };
  }
  const next = tokens.rest[0]?.text ?? "";
  const isName = known.has(next) && !tokens.sees("of", 1) && !tokens.sees("length", 1);
  const kind = !isName && (["word", "text"] as const).find((keyword) => tokens.takes(keyword));
  if (kind) return readString(tokens, known, kind);
  if (
    tokens.done ||
    (tokens.rest[0]?.kind === "name" && tokens.rest.length === 1 && !/^(row|index)$/.test(next) && !isName)
  )
    tokens.expected("type");
  return readNumber(tokens, known);
}

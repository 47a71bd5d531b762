import {
  type Cell,
  type Expr,
  type Field,
  type FieldType,
  isOpen,
  type List,
  type Literal,
  type Open,
  type Rule,
} from "../model.js";
import { readRule, ruleAhead } from "./read-constraints.js";
import { type Known, readExpr, readQuoted } from "./read-expr.js";
import { readOneToken, readType } from "./read-type.js";
import type { Tokens } from "./tokens.js";

export const MOST_DEPTH = 8;
const MOST_NAMES = 200;
const LONGEST_NAME = 40;
const RESERVED = new Set(
  "and any blank graph group index lines of on one or row separated times to until with".split(" "),
);

/** What the lines read so far have given. */
export interface Reading {
  readonly types: Map<string, FieldType>;
  /** Rules written straight after a type, which wait for the end of the loop that they speak of. */
  readonly waiting: { readonly rule: Rule; readonly line: number; readonly depth: number }[];
}

export function isFreeName(name: string): boolean {
  const isPlain = /^\p{L}[\p{L}\p{N}_]*$/u.test(name) && name.length <= LONGEST_NAME;
  return isPlain && !RESERVED.has(name.toLowerCase()) && !(name in Object.prototype);
}

export function declare(tokens: Tokens, { types }: Reading, name: string, type: FieldType): void {
  if (!isFreeName(name)) tokens.refuse("patternText.reservedName", { name: name.slice(0, LONGEST_NAME) });
  if (types.has(name)) tokens.refuse("patternText.nameTwice", { name });
  if (types.size >= MOST_NAMES) tokens.refuse("patternText.manyNames", { most: MOST_NAMES });
  types.set(name, type);
}

export function readCount(tokens: Tokens, known: Known): Expr | Open {
  const min = readExpr(tokens, known);
  if (tokens.sees("..")) tokens.refuse("patternText.rangeAsCount");
  return tokens.takes("to") ? { min, max: readExpr(tokens, known) } : min;
}

export function withMarker(tokens: Tokens, count: Expr | Open, marker: string): Open {
  const until = marker.trim().split(/\s+/).join(" ");
  if (!until) tokens.refuse("patternText.notOneToken");
  return isOpen(count) ? { ...count, until } : tokens.refuse("patternText.markerNeedsRange");
}

/** From after the opening bracket. */
function readListCount(tokens: Tokens, known: Known): Expr | Open {
  const count = readCount(tokens, known);
  const ended = tokens.takes("until") ? withMarker(tokens, count, readQuoted(tokens)) : count;
  tokens.demand("]");
  return ended;
}

function readSeparator(tokens: Tokens, count: Expr | Open): Pick<List, "separator"> {
  if ((isOpen(count) && count.until) || !tokens.takes("separated by")) return {};
  const separator = readQuoted(tokens);
  if (separator.trim() === "") return {};
  return /\S\s+\S/.test(separator) ? tokens.refuse("patternText.notOneToken") : { separator };
}

/** `a: type` or `a[n]: type`. Several names may share the type. */
function readFields(tokens: Tokens, reading: Reading, depth: number): (Field | List)[] {
  const heads: { name: string; count?: Expr | Open }[] = [];
  do {
    const name = tokens.takeKind("name") ?? tokens.expected("name");
    heads.push({ name, count: tokens.takes("[") ? readListCount(tokens, reading.types) : undefined });
    if (tokens.sees("[")) tokens.refuse("patternText.matrix");
    tokens.takes(",");
  } while (tokens.rest[0]?.kind === "name");
  if (!tokens.takes(":")) tokens.expected("colon", { name: heads.at(-1)!.name });
  const type = readType(tokens, reading.types);
  const cells = heads.map(({ name, count }): Field | List => {
    declare(tokens, reading, name, type);
    const field = { kind: "field", name, type } as const;
    return count === undefined
      ? field
      : { kind: "list", count, cells: [field], ...readSeparator(tokens, count) };
  });
  while (tokens.sees(",") && ruleAhead(tokens, 1) && !tokens.sees(":", 2) && !tokens.sees("[", 2)) {
    tokens.takes(",");
    const rule = readRule(
      tokens,
      reading.types,
      heads.map(({ name }) => name),
    );
    reading.waiting.push({ rule, line: tokens.line, depth: depth + (cells[0]?.kind === "list" ? 1 : 0) });
  }
  return cells;
}

function readCell(tokens: Tokens, reading: Reading, depth: number, nesting: number): Cell[] {
  if (tokens.rest[0]?.kind === "quoted") return [{ kind: "literal", text: readOneToken(tokens) }];
  if (tokens.takes("{")) {
    const cells = readCells(tokens, reading, depth, nesting + 1);
    const parts = cells.filter(
      (cell): cell is Field | Literal =>
        cell.kind === "literal" || (cell.kind === "field" && cell.type.kind !== "text"),
    );
    if (parts.length === 0 || parts.length < cells.length) tokens.refuse("patternText.badParts");
    tokens.demand("}");
    return [{ kind: "joined", parts }];
  }
  if (!tokens.takes("(")) return readFields(tokens, reading, depth);
  const cells = readCells(tokens, reading, depth + 1, nesting + 1);
  tokens.demand(")");
  tokens.demand("[");
  return [{ kind: "list", count: readListCount(tokens, reading.types), cells }];
}

/** Up to the end of the line or a closing bracket. `depth` counts the loops around them. */
export function readCells(tokens: Tokens, reading: Reading, depth: number, nesting = depth): Cell[] {
  if (nesting > MOST_DEPTH) tokens.refuse("patternText.tooDeep", { most: MOST_DEPTH });
  const cells: Cell[] = [];
  while (!tokens.done && !tokens.sees(")") && !tokens.sees("}")) {
    cells.push(...readCell(tokens, reading, depth, nesting));
    tokens.takes(",");
  }
  return cells;
}

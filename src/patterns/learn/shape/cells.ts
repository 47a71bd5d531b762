import type { Cell, Expr, Open } from "../../model.js";
import type { Layout } from "./layout.js";
import { cellsAroundSign } from "./signs.js";
import { countOf, exprOf, type Known, plainTerm, type Row } from "./terms.js";
import { ANY, cellOf, field } from "./tokens.js";

const TOKENS_OF_A_LINE = 3000;

/** A row with its tokens, or the first of them. */
export interface Read extends Row {
  readonly tokens: readonly string[];
}

export function readRow(row: Row): Read {
  return { ...row, tokens: row.sheet.tokens(row.line, TOKENS_OF_A_LINE) };
}

/** Digits are a string if an earlier number is always their length. */
function hasStatedLength(rows: readonly Read[], at: number, { refs }: Known): boolean {
  const lengths = new Set(rows.map(({ tokens }) => tokens[at]?.length ?? 0));
  if (Math.max(...lengths) < (lengths.size > 1 ? 3 : rows[0]?.tokens.length === 1 ? 5 : 10)) return false;
  const isLength = (length: (row: Read) => number): boolean =>
    rows.every((row) => row.tokens[at]?.length === length(row));
  return refs.some((ref) => isLength((row) => countOf(plainTerm(ref), row)));
}

/** The draft of a line's cells, whose names begin with `prefix`. */
export function cellsOf(prefix: string, layout: Layout, rows: readonly Read[], known: Known): Cell[] {
  const nameAt = (token: number): string => `${prefix}_${token}`;
  const { before } = layout;
  const cells = Array.from({ length: before }, (_, at) => {
    if (layout.kind === "fixed" && layout.lastMayLack && at === before - 1)
      return field(nameAt(at), { kind: "word", ...ANY, min: 0 });
    if (hasStatedLength(rows, at, known)) return field(nameAt(at), { kind: "word", ...ANY });
    const tokens = rows.flatMap((row) => row.tokens[at] ?? []);
    return cellOf(nameAt(at), tokens, layout.kind === "fixed" && before === 1);
  });
  const min = rows.some(({ tokens }) => tokens.length <= before) ? 0 : 1;

  if (layout.kind === "text") {
    const entries = rows.flatMap(({ tokens }) => tokens.join(" ").split(", "));
    const entry = cellOf(nameAt(before), entries);
    const isList = before === 0 && min > 0 && entry.kind === "field" && entry.type.kind === "integer";
    if (isList) return [{ kind: "list", count: ANY, cells: [entry], separator: ", " }];
    const rests = rows.map(({ tokens }) => tokens.slice(before));
    const signed = cellsAroundSign(rests, (at) => nameAt(before + at));
    return [...cells, ...(signed ?? [field(nameAt(before), { kind: "text", ...ANY, min })])];
  }
  if (layout.kind !== "list") return cells;

  const { each, after, until } = layout;
  const columns = Array.from({ length: each }, (): string[] => []);
  const whole = rows.filter(({ sheet, line, tokens }) => tokens.length === sheet.widths[line]);
  for (const { sheet, line, tokens } of rows) {
    const end = Math.min(tokens.length, sheet.widths[line]! - after - (until ? 1 : 0));
    for (let at = before; at < end; at++) columns[(at - before) % each]!.push(tokens[at]!);
  }
  const count: Expr | Open = layout.count
    ? exprOf(layout.count, nameAt)
    : { ...ANY, min, ...(until && { until }) };
  const last = Array.from({ length: after }, (_, at) =>
    cellOf(
      nameAt(before + each + at),
      whole.map(({ tokens }) => tokens.at(at - after)!),
    ),
  );
  const entries = columns.map((tokens, at) => cellOf(nameAt(before + at), tokens));
  return [...cells, { kind: "list", count, cells: entries }, ...last];
}

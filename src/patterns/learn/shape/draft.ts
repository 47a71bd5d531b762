import { type Cell, type Expr, type Item, isCall, type Open, type Pattern } from "../../model.js";
import { cellsOf, type Read, readRow } from "./cells.js";
import type { Fit } from "./fit.js";
import { choiceOf, type Layout, rowsByTag } from "./layout.js";
import type { Shape } from "./search.js";
import { AFTER_BLANK, LEADING, UNUSUAL, WORDS } from "./sheet.js";
import { isUnstated, type Unstated } from "./steps.js";
import { exprOf, type Known, NOTHING_KNOWN, type Term } from "./terms.js";
import { ANY } from "./tokens.js";

const TOKENS_READ = 30_000;

/** Each test has its share. Lines of plain integers tell least, so others get a share of their own. */
function readRows({ step, spans, layout }: Fit): Read[] {
  const stride = step.kind === "rows" ? step.stride : 1;
  const share = TOKENS_READ / new Set(spans.map(({ sheet }) => sheet)).size;
  const rows: Read[] = [];
  const tags = new Set<number>();
  let [current, plain, unusual] = [spans[0]?.sheet, 0, 0];
  for (const { sheet, line: first, end, heads } of spans) {
    if (sheet !== current) [current, plain, unusual] = [sheet, 0, 0];
    for (let line = first; line < end; line += stride) {
      const weight = stride * Math.min(sheet.widths[line]!, TOKENS_READ / 10) + sheet.sizeOf(line) / 100;
      if (sheet.marks[line]! & UNUSUAL) unusual += weight;
      else plain += weight;
      const isNewTag = layout?.kind === "choice" && tags.size < tags.add(sheet.count(line, 0)).size;
      if ((sheet.marks[line]! & UNUSUAL ? unusual : plain) - weight > share && !isNewTag) continue;
      const row = readRow({ sheet, line, heads, row: (line - first) / stride + 1 });
      const more = Array.from({ length: stride - 1 }, (_, at) => sheet.tokens(line + at + 1)).flat();
      rows.push(stride > 1 ? { ...row, tokens: [...row.tokens, ...more] } : row);
    }
  }
  return rows;
}

/** Rows of equal width may still be of several kinds, as "1 at value" and "2 left right" are. */
function startWithTags(layout: Layout, rows: readonly Read[]): boolean {
  const tags = layout.before > 0 && rows.length >= 8 && rowsByTag(rows);
  if (!tags || rows.length < 4 * tags.size) return false;
  if (rows[0]!.sheet.marks[rows[0]!.line]! & WORDS & 1) return layout.kind === "fixed" && layout.before > 1;
  const isFew = [...tags.keys()].every(
    (tag) => /^[0-4]$/.test(tag) || (rows.length >= 100 && /^[56]$/.test(tag)),
  );
  if (layout.kind === "list")
    return isFew && ["4", "5", "6"].every((tag) => !tags.has(tag)) && rows.length >= 12;
  return isFew && layout.before > 1 && new Set(rows.map(({ tokens }) => tokens[1])).size > 12;
}

function lineOf(fit: Fit, known: Known): Item {
  const { step } = fit;
  const prefix = `v${step.id}`;
  const rows = readRows(fit);
  const isPlainRows = step.kind === "rows" && rows[0]?.sheet.view !== "tokens";
  const mayChoose = fit.layout!.kind === "choice" || (isPlainRows && startWithTags(fit.layout!, rows));
  const layout = (mayChoose && choiceOf(rows, known)) || fit.layout!;
  if (layout.kind !== "choice") return { kind: "line", cells: cellsOf(prefix, layout, rows, known) };
  const options = [...layout.options].map(([tag, inner], at) => {
    const own = rows.filter(({ tokens }) => tokens[0] === tag);
    return { tag, cells: cellsOf(`${prefix}_o${at}`, inner, own, known).slice(1), items: [] };
  });
  return { kind: "choice", name: prefix, options };
}

function repeatsOf(count: Term | Unstated): Expr | Open {
  if (!isUnstated(count)) return exprOf(count, String);
  return count.until.length > 0 ? { ...ANY, until: count.until.join(" ") } : ANY;
}

/** Where line breaks mean nothing, inputs are written as the smallest test lays them out. */
function relaid(fit: Fit, line: Item, items: Item[]): void {
  const { step, spans } = fit;
  const { sheet, line: first = 0 } = spans[0] ?? {};
  const startsLine = (token: number): boolean => !sheet || Boolean(sheet.marks[first + token]! & LEADING);
  let cells: readonly Cell[] = line.kind === "line" ? line.cells : [];
  if (step.kind === "rows") {
    const count = repeatsOf(step.count);
    const [rows, columns] = typeof count === "object" && "op" in count && count.op === "*" ? count.args : [];
    const isMatrix = rows !== undefined && columns !== undefined && !isCall(rows);
    cells = [{ kind: "list", count: isMatrix ? columns : count, cells }];
    if (isMatrix || (startsLine(0) && startsLine(step.stride))) {
      items.push({
        kind: "repeat",
        count: isMatrix ? rows : count,
        items: [isMatrix ? { kind: "line", cells } : line],
      });
      return;
    }
  }
  const previous = items.at(-1);
  if (previous?.kind === "line" && !startsLine(0))
    items[items.length - 1] = { kind: "line", cells: [...previous.cells, ...cells] };
  else items.push({ kind: "line", cells });
}

function itemsOf(fits: readonly Fit[], outer: Known, isLoose: boolean): Item[] {
  const items: Item[] = [];
  let known = outer;
  for (const fit of fits) {
    const { step, spans } = fit;
    const isSetOff = spans.length > 1 && spans.every(({ sheet, line }) => sheet.marks[line]! & AFTER_BLANK);
    if (isSetOff && spans[0]!.sheet.view !== "blanks") items.push({ kind: "line", cells: [] });
    if (step.kind === "block")
      items.push({ kind: "repeat", count: repeatsOf(step.count), items: itemsOf(fit.inner, known, isLoose) });
    else if (isLoose) relaid(fit, lineOf(fit, known), items);
    else if (step.kind === "line") items.push(lineOf(fit, known));
    else items.push({ kind: "repeat", count: repeatsOf(step.count), items: [lineOf(fit, known)] });
    known = fit.known;
  }
  return items;
}

/** A pattern with the layout and the kinds of tokens, but with no true bounds or names yet. */
export function draftOf({ fits }: Shape, isLoose: boolean): Pattern {
  return {
    items: itemsOf(fits, NOTHING_KNOWN, isLoose),
    groups: [],
    ...(isLoose && { loose: true }),
  };
}

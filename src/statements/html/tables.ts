import { inlined } from "./formulas.js";

const MOST_SPANNED = 50;

/** What the conversion needs of an element. */
export interface Element {
  readonly nodeName: string;
  readonly textContent: string | null;
  readonly parentNode: Element | null;
  readonly previousSibling: Element | null;
  readonly nextSibling: Element | null;
  getAttribute(name: string): string | null;
  querySelector(selector: string): Element | null | undefined;
  querySelectorAll(selector: string): ArrayLike<Element>;
}

function span(cell: Element, attribute: string): number {
  return Math.min(Math.max(Number.parseInt(cell.getAttribute(attribute) ?? "", 10) || 1, 1), MOST_SPANNED);
}

/** Markdown has no merged cells: one that spans rows is repeated in each. */
function gridOf(table: Element, contents: ReadonlyMap<Element, string>): string[][] {
  const rows = Array.from(table.querySelectorAll("tr"));
  const grid = rows.map((): string[] => []);
  for (const [top, row] of rows.entries()) {
    let column = 0;
    for (const cell of Array.from(row.querySelectorAll("td, th"))) {
      while (grid[top]?.[column] !== undefined) column++;
      const text = inlined(contents.get(cell) ?? "")
        .trim()
        .replaceAll("|", "\\|")
        .replace(/\s*\n\s*/g, "&#10;");
      for (const covered of grid.slice(top, top + span(cell, "rowspan"))) {
        for (let across = 0; across < span(cell, "colspan"); across++)
          covered[column + across] = across ? "" : text;
      }
    }
  }
  return grid.filter((row) => row.some(Boolean));
}

/** Undefined for a table that only arranges other blocks. `contents` has each cell as Markdown. */
export function tableMarkdown(table: Element, contents: ReadonlyMap<Element, string>): string | undefined {
  if (table.querySelector("table, pre, h2, h3")) return undefined;
  const [head, ...body] = gridOf(table, contents);
  if (!head || body.length === 0) return head && head.length > 1 ? head.join(" \u2003") : undefined;
  const width = body.reduce((most, row) => Math.max(most, row.length), head.length);
  const line = (row: readonly string[]): string =>
    `| ${Array.from({ length: width }, (_cell, column) => row[column] ?? "").join(" | ")} |`;
  return [line(head), `|${"---|".repeat(width)}`, ...body.map(line)].join("\n");
}

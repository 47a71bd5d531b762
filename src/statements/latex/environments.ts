import type { Node } from "@unified-latex/unified-latex-types";
import { isMark, Tokens } from "./tokens.js";

type Html = (nodes: readonly Node[]) => string;

function splitAt(nodes: readonly Node[], isDivider: (node: Node) => boolean): Node[][] {
  const pieces: Node[][] = [[]];
  for (const node of nodes) {
    if (isDivider(node)) pieces.push([]);
    else pieces.at(-1)?.push(node);
  }
  return pieces;
}

const isCommand = (node: Node | undefined, names: RegExp): boolean =>
  node?.type === "macro" && names.test(node.content);

export function list(tag: "ul" | "ol", tokens: Tokens, html: Html): string {
  const [before = [], ...items] = splitAt(tokens.rest(), (node) => isCommand(node, /^item$/));
  const entries = items.map((nodes) => {
    const item = new Tokens(nodes);
    const label = item.optional();
    item.skipSpace();
    const text = html(item.rest()).replace(/(<br>|\s)+$/, "");
    return `<li>${label ? `<b>${html(label)}</b> ` : ""}${text}</li>`;
  });
  return `${html(before)}<${tag}>${entries.join("")}</${tag}>`;
}

export function tabular(tokens: Tokens, html: Html): string {
  /** For each column, how many more rows a `\multirow` covers. LaTeX still wants an empty cell in those. */
  const covered: number[] = [];
  const rows = splitAt(tokens.rest(), (node) => isCommand(node, /^(\\|tabularnewline)$/)).map((nodes) => {
    const row = new Tokens(nodes);
    if (isMark(row.peek(), "[")) row.optional();
    let column = 0;
    const cells = splitAt(row.rest(), (node) => isMark(node, "&")).map((cell) => {
      const [across, down] = [spanOf(cell, /^multicolumn$/), spanOf(cell, /^multirow$/)];
      const at = column;
      column += across;
      const isCovered = (covered[at] ?? 0) > 0;
      covered[at] = isCovered ? (covered[at] ?? 0) - 1 : down - 1;
      return isCovered ? "" : `<td colspan="${across}" rowspan="${down}">${html(cell)}</td>`;
    });
    return `<tr>${cells.join("")}</tr>`;
  });
  return `<table>${rows.join("")}</table>`;
}

function spanOf(cell: readonly Node[], command: RegExp): number {
  const at = cell.findIndex((node) => isCommand(node, command));
  return at < 0
    ? 1
    : Math.min(Math.max(Number.parseInt(new Tokens(cell.slice(at + 1)).word(), 10) || 1, 1), 50);
}

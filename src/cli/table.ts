import stringWidth from "string-width";
import { message, type Text } from "../rules/message.js";
import { printable } from "./printable.js";
import type { Terminal } from "./terminal.js";

/** Lines up columns by their width on the screen, where a Chinese character takes two places. */
export function tableOf(rows: readonly (readonly string[])[], rightAligned: readonly number[] = []): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell));
  }
  const padded = (cell: string, column: number): string => {
    const padding = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
    return rightAligned.includes(column) ? padding + cell : cell + padding;
  };
  return rows.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}

/** Each heading is a column's name under the catalogue's key `area`. Without rows, it only tells the key `empty`. */
export function printList(
  { say, print, tell }: Terminal,
  { area, columns, empty }: { area: string; columns: readonly string[]; empty: string },
  rows: readonly (readonly Text[])[],
  rightAligned?: readonly number[],
): void {
  const lines = [columns.map((column) => message(`${area}.${column}`)), ...rows];
  const cells = lines.map((line) => line.map((cell) => printable(say(cell))));
  if (rows.length === 0) tell(message(empty));
  else print(tableOf(cells, rightAligned));
}

import stringWidth from "string-width";
import { message, type Text } from "../rules/message.js";
import { printable } from "./printable.js";
import type { Terminal } from "./terminal.js";

/** A command prints a list whole, where the API would give it in pages. */
export const EVERY_ROW = { page: 1, limit: Number.MAX_SAFE_INTEGER };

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

export function printTable(
  { say, print }: Terminal,
  headingKeys: readonly string[],
  rows: readonly (readonly Text[])[],
  rightAligned?: readonly number[],
): void {
  const lines = [headingKeys.map((key) => message(key)), ...rows];
  print(
    tableOf(
      lines.map((cells) => cells.map((cell) => printable(say(cell)))),
      rightAligned,
    ),
  );
}

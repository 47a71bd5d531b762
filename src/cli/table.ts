import stringWidth from "string-width";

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

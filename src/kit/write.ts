type Token = string | number | bigint;

/** Joins rows into the text of an input or answer: tokens by spaces, each row ended by a line feed. */
export function lines(rows: readonly (Token | readonly Token[] | Int32Array)[]): string {
  return rows.map((row) => `${typeof row === "object" ? row.join(" ") : row}\n`).join("");
}

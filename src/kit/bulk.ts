/** How much there is to read in an input. */
export interface Bulk {
  readonly numbers: number;
  /** The sum of their magnitudes. A word counts as its length. */
  readonly total: number;
  readonly text: string;
}

export function bulkOf(text: string): Bulk {
  const tokens = text.match(/\S+/g) ?? [];
  let total = 0;
  for (const token of tokens) {
    const magnitude = Math.abs(Number(token));
    total += Number.isFinite(magnitude) ? magnitude : token.length;
  }
  return { numbers: tokens.length, total, text };
}

/** A strict order in which no input has endlessly many before it, so shrinking always ends. */
export function isSmaller(one: Bulk, other: Bulk): boolean {
  const difference =
    one.numbers - other.numbers || one.total - other.total || one.text.length - other.text.length;
  return difference === 0 ? one.text < other.text : difference < 0;
}

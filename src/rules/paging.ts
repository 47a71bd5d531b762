export interface PageRequest {
  /** From 1. */
  readonly page: number;
  readonly limit: number;
}

/** A command or a download gives a list whole, where the API would give it in pages. */
export const EVERY_ROW: PageRequest = { page: 1, limit: Number.MAX_SAFE_INTEGER };

export interface Page<Row> {
  readonly rows: Row[];
  readonly previousPage: number | null;
  readonly page: number;
  readonly nextPage: number | null;
}

/** Fetches one row more than is shown, which tells whether a next page exists without counting. */
export function fetchPage<Row>(
  { page, limit }: PageRequest,
  fetch: (limit: number, offset: number) => Row[],
): Page<Row> {
  const rows = fetch(limit + 1, (page - 1) * limit);
  return {
    rows: rows.slice(0, limit),
    previousPage: page > 1 ? page - 1 : null,
    page,
    nextPage: rows.length > limit ? page + 1 : null,
  };
}

/** For rows that are all in memory. */
export function pageAmong<Row>(request: PageRequest, rows: readonly Row[]): Page<Row> {
  return fetchPage(request, (limit, offset) => rows.slice(offset, offset + limit));
}

export const limits = { m: 100, n: 10_000 };
export const SMALL = { m: 5, n: 10 };
export const MEDIUM = { m: 20, n: 200 };
export const SPARSE = { m: limits.m, n: 1000 };

/** How many coloured cells the tightest group that allows a side of `m` allows. */
export function cellBudget(m: number): number {
  return [SMALL, MEDIUM, SPARSE].find((group) => m <= group.m)!.n;
}

import type { Materials } from "./problem.js";

/** Its package's `embargo_until`, while that keeps a problem from being public. A date that cannot be read never passes. */
export function embargoOf({ rights }: Materials, now: number): string | undefined {
  if (rights?.embargo_until === undefined) return undefined;
  const until = String(rights.embargo_until);
  return Date.parse(until) <= now ? undefined : until;
}

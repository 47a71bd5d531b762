import { DAY_MS } from "../durations.js";

const FREE_FAILURES = 5;
const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 15 * 60 * 1000;

/** A name's failures are forgotten this long after the last one. */
export const FAILURES_KEPT_MS = DAY_MS;

/** How long after its last wrong password a name must wait. */
export function signInWaitMs(failures: number): number {
  if (failures < FREE_FAILURES) return 0;
  return Math.min(FIRST_WAIT_MS * 2 ** (failures - FREE_FAILURES), LONGEST_WAIT_MS);
}

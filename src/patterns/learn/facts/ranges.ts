import type { Numeric } from "../../model.js";
import type { Stated } from "../statement/match.js";
import { roundDown, roundUp } from "./rounding.js";
import type { Tally } from "./tally.js";

/**
 * What a number is for, which decides how far below the tests it may go: the size of the main thing,
 * another count, the number of cases, something that a size bounds or that bounds a size, or any value.
 */
export type Role = "size" | "count" | "cases" | "tied" | "value";

/** Tests that reach down to here mostly show the true minimum. */
const LOW = 3;

function leastCount(tally: Tally, role: Role, stated: number | undefined): number {
  const { atMin, distinct } = tally;
  const min = Number(tally.min);
  if (min <= 1) return min;
  if (stated !== undefined) return Math.max(stated, min === 2 && role === "size" ? 2 : 1);
  if (role === "cases") return 1;
  if (role !== "size") return min <= LOW && atMin > 1 && tally.tests >= 10 ? min : 1;
  const isExplored = min <= 2 * LOW && atMin >= 3 && distinct.has(min + 1);
  return min <= LOW || isExplored ? min : 2;
}

function leastPositive(tally: Tally, role: Role, stated: number | undefined): Numeric {
  const { min, max, distinct, atMin, count, tests } = tally;
  if (min < 1) return Number(`1e${Math.floor(Math.log10(Number(min)))}`);
  if (stated !== undefined && Number.isSafeInteger(stated)) return Math.max(stated, 1);
  if (min <= LOW && (atMin > 1 || count >= 12) && tests > 1) return roundDown(min);
  if (role === "tied") return 1;
  const missed = (distinct.size * (Number(min) - 1)) / (Number(max) - Number(min) + 1);
  const isFloor =
    (distinct.size >= 5 && missed > 6) || (min <= 10 && atMin >= 3 && (tally.isDense || tests >= 15));
  return isFloor ? roundDown(min) : 1;
}

/** The same in every test, and no secret. */
function isFixed({ min, max, tests, inSample }: Tally): boolean {
  return min === max && tests >= 4 && (inSample || (min <= 100 && min >= -100));
}

/** Never zero or negative unless a test is. */
export function leastOf(tally: Tally, role: Role, stated?: Stated): Numeric {
  const { min, count, atMin } = tally;
  if (count === 0) return 1;
  if (role !== "value" && role !== "tied") return leastCount(tally, role, stated?.min);
  if (min === 0 || (isFixed(tally) && role === "value" && stated?.min === undefined)) return min;
  if (min > 0) return leastPositive(tally, role, stated?.min);
  const said = stated?.min;
  if (said !== undefined && Number.isSafeInteger(said) && said >= 10 * Number(min)) return said;
  return -roundUp(-min, atMin > 1 || tally.isDense);
}

export function mostOf(tally: Tally, stated?: Stated): Numeric {
  const { max, count, atMax } = tally;
  if (count === 0) return 1;
  if (max === 0 || isFixed(tally)) return max;
  if (max < 0) return max > -1 ? 0 : -1;
  const said = stated?.max;
  if (said !== undefined && Number.isSafeInteger(said) && said >= max && said <= 10 * Number(max))
    return said;
  return roundUp(max, atMax > 1 || tally.isDense);
}

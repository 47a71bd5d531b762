import type { Numeric } from "../model.js";
import { calculate } from "../numbers.js";
import { type Bounds, greater, lesser, magnitudeOf, minus, plus, times } from "./arithmetic.js";
import type { Dice } from "./dice.js";

const MOST_HALVINGS = 70;
const WIDE_TRIES = 6;

export interface Wish {
  readonly wanted: Numeric;
  readonly bounds: Bounds;
  /** How many neighbours on each side are tried first. */
  readonly neighbours: number;
  /** Passing values lie apart, as unused ones do, and not in one stretch. */
  readonly isScattered: boolean;
  passes(value: Numeric): boolean;
}

/** From a value that passes towards one that does not, the last that does. */
function borderOf(passing: Numeric, failing: Numeric, passes: Wish["passes"]): Numeric {
  let [good, bad] = [passing, failing];
  for (let step = 0; step < MOST_HALVINGS && magnitudeOf(minus(good, bad)) > 1; step++) {
    const middle = calculate("/", plus(good, bad), 2);
    if (passes(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** A value that passes and is near the wanted one, unless none is found. */
export function settle(
  { wanted, bounds: [low, high], neighbours, isScattered, passes }: Wish,
  dice: Dice,
): Numeric | undefined {
  if (passes(wanted)) return wanted;
  const side = dice.pick([-1, 1]);
  for (let distance = 1; distance <= neighbours; distance++) {
    const near = [plus(wanted, side * distance), minus(wanted, side * distance)].filter(
      (value) => value >= low && value <= high,
    );
    if (near.length === 0) return undefined;
    const found = near.find(passes);
    if (found !== undefined) return found;
  }
  const end = isScattered ? undefined : [low, high].find(passes);
  if (end !== undefined) return borderOf(end, wanted, passes);
  const width = minus(high, low);
  for (
    let [reach, tries] = [4 as Numeric, 0];
    tries < WIDE_TRIES;
    reach = lesser(width, times(reach, greater(4, calculate("/", reach, 16))))
  ) {
    const value = dice.near(wanted, reach, low, high);
    if (passes(value)) return value;
    if (reach >= width) tries++;
  }
  return undefined;
}

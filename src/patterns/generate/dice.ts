import { Random } from "../../kit/random.js";
import type { Numeric } from "../model.js";
import { calculate, narrow } from "../numbers.js";
import { greater, lesser, minus, plus } from "./arithmetic.js";

const WORD = 2 ** 32;

/** Randomness over integers of any size. It uses no rounded functions, whose last digit may differ between engines. */
export class Dice extends Random {
  between(low: Numeric, high: Numeric): Numeric {
    if (typeof low === "number" && typeof high === "number") return this.int(low, high);
    const span = BigInt(high) - BigInt(low) + 1n;
    let drawn = 0n;
    for (let rest = span << 16n; rest > 0n; rest >>= 32n)
      drawn = (drawn << 32n) | BigInt(this.int(0, WORD - 1));
    return narrow(BigInt(low) + (drawn % span));
  }

  /** From 0 to `most`, with each number of bits equally likely. */
  scaled(most: Numeric): Numeric {
    const bits = this.int(0, bitsOf(most));
    if (bits === 0) return 0;
    const least = powerOfTwo(bits - 1);
    return this.between(least, lesser(most, plus(least, minus(least, 1))));
  }

  /** No further than `reach` from a centre that lies within the bounds. */
  near(centre: Numeric, reach: Numeric, low: Numeric, high: Numeric): Numeric {
    return this.between(greater(low, minus(centre, reach)), lesser(high, plus(centre, reach)));
  }
}

export function bitsOf(value: Numeric): number {
  return value < WORD ? 32 - Math.clz32(Number(value)) : value.toString(2).length;
}

export function powerOfTwo(exponent: number): Numeric {
  return exponent < 31 ? 1 << exponent : calculate("^", 2, exponent);
}

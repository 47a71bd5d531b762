// The answer, ab - a - b, needs a bigint.
import { readFileSync } from "node:fs";

function largestUnpayable(a: bigint, b: bigint): bigint {
  return a * b - a - b;
}

const [a, b] = readFileSync(0, "utf8").trim().split(/\s+/).map(BigInt);
console.log(largestUnpayable(a, b).toString());

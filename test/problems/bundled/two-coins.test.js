import fc from "fast-check";
import { expect, test } from "vitest";
import problem from "../../../problems/two-coins/problem.js";
import { refusalOf } from "../../support/refusal.js";

const solve = (text) => problem.solve(Buffer.from(text));
const solveSlowly = (text) => problem.solveSlowly(Buffer.from(text));
const tidy = (text, group) => problem.tidy(Buffer.from(text), group);

test.each([
  ["3 7", "11"],
  ["7 3", "11"],
  ["2 3", "1"],
  ["1000000000 999999999", "999999997000000001"],
])("%s gives %s", (text, answer) => {
  expect(solve(text)).toBe(`${answer}\n`);
});

test("every small pair is refused for a common factor, or both solvers agree on it", () => {
  const coins = Array.from({ length: 49 }, (_, index) => index + 2);
  for (const [a, b] of coins.flatMap((first) => coins.map((second) => [first, second]))) {
    const text = `${a} ${b}`;
    const shareFactor = coins.some((factor) => a % factor === 0 && b % factor === 0);
    if (shareFactor) expect(refusalOf(() => tidy(text))).toMatchObject({ key: "input.broken" });
    else expect(solve(text)).toBe(solveSlowly(text));
  }
});

test("a double cannot hold the answer of a worst case", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const text = problem.generate({ generator: "worst", size: 1e9, seed });
      expect(text).toContain("1000000000");
      expect(BigInt(Number(solve(text)))).not.toBe(BigInt(solve(text)));
    }),
  );
});

test.each([
  ["1 2", "3-full", "input.outOfRange", 1],
  ["2 1", "3-full", "input.outOfRange", 1],
  ["1000000001 2", "3-full", "input.outOfRange", 1],
  ["2 1000000001", "3-full", "input.outOfRange", 1],
  ["6 9", "3-full", "input.broken", 1],
  ["3\n7", "3-full", "input.lineEndsEarly", 1],
  ["3 7 8", "3-full", "input.extraOnLine", 1],
  ["3 7\n8", "3-full", "input.extraAtEnd", 2],
  ["51 2", "1-small", "input.outOfRange", 1],
  ["2 10001", "2-medium", "input.outOfRange", 1],
])("refuses %j in %s", (text, group, key, line) => {
  expect(refusalOf(() => tidy(text, group))).toMatchObject({ key, line });
});

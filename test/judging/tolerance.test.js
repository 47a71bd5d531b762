import { expect, test } from "vitest";
import { compare } from "../../src/rules/judging/compare/compare.js";
import { stockComparison } from "../../src/rules/judging/compare/stock.js";

const passes = (answer, output, comparison) => !compare(Buffer.from(answer), Buffer.from(output), comparison);
const decimal = (units, places) => `${units}e-${places}`;

test.each([
  ["0.100000", "0.100001", { absoluteTolerance: 1e-6 }, true],
  ["0.100000", "0.1000010001", { absoluteTolerance: 1e-6 }, false],
  ["-.1", "-100001E-6", { absoluteTolerance: 1e-6 }, true],
  ["+1.1", "1.", { absoluteTolerance: 0.1 }, true],
  ["123456789.123456", "123456789.123457", { absoluteTolerance: 1e-6 }, true],
  ["-0.3", "-0.33", { relativeTolerance: 0.1 }, true],
  ["0.33", "0.2969", { relativeTolerance: 0.1 }, false],
  ["1", "1e-999999999", { absoluteTolerance: 0.1 }, false],
  ["1", "one", { absoluteTolerance: 0.1 }, false],
  ["0.1", "0.100001", stockComparison("rcmp6"), true],
  ["0.1", "0.1000015", stockComparison("acmp"), true],
])("%s against %s under %j passes: %s", (answer, output, comparison, expected) => {
  expect(passes(answer, output, comparison)).toBe(expected);
});

test("off by exactly the tolerance passes, and a thousandth of it more fails", () => {
  for (let units = 1; units < 2_000_000; units += 7919) {
    for (const sign of [1, -1]) {
      const off = (by, comparison) =>
        passes(decimal(units, 3), decimal(units * 1e7 + sign * by, 10), comparison);
      expect([10_000, 10_010].map((by) => off(by, { absoluteTolerance: 1e-6 }))).toEqual([true, false]);
      expect([1000, 1001].map((by) => off(by * units, { relativeTolerance: 1e-4 }))).toEqual([true, false]);
    }
  }
});

import { expect, it } from "vitest";
import { compare } from "../../src/rules/judging/compare/compare.js";

const NUMBERS = { caseSensitive: true, numbersOnly: true };
const differenceOf = (answer, output, comparison = NUMBERS) =>
  compare(Buffer.from(answer), Buffer.from(output), comparison);

it.each([
  ["42\n", "Enter n: The answer is 42."],
  ["3 5", "x1 = 3, x2 = 5."],
  ["5", "It costs $5.00!"],
  ["-5", "You owe -$5."],
  ["-5", "答案是-5。"],
  ["-5", "t = −5"],
  ["5", "+5"],
  ["3 5", "from 3-5"],
  ["5", "----5----"],
  ["0.5", "about .5"],
  ["5", "No.5"],
  ["5", "Thinking...5"],
  ["0.000001", "1e-06"],
  ["0", "-0.0"],
  ["3 4 12", "3x4=12"],
  ["1 2\n3", "[1,2,3]"],
  ["12345678901234567890123", "n=12345678901234567890123.0"],
  ["impossible", "impossible\n"],
])("finds the numbers of %j in %j", (answer, output) => {
  expect(differenceOf(answer, output)).toBeUndefined();
});

it.each([
  ["5", "It is -5.", "compare.wrong", undefined],
  ["42", "It is 4.2", "compare.wrong", undefined],
  ["9007199254740993", "9007199254740992", "compare.wrong", "compare.hint.rounded"],
  ["7", "Enter number 1: 7", "compare.wrong", "compare.hint.surplusNumber"],
  ["1000", "1,000", "compare.wrong", "compare.hint.surplusNumber"],
  ["7", "7 of 9", "compare.extra", "compare.hint.surplusNumber"],
  ["7 8", "7 and so on", "compare.missing", "compare.hint.stopsEarly"],
  ["7", "", "compare.empty", "compare.hint.empty"],
  ["impossible", "possible", "compare.wrong", undefined],
  ["impossible", "", "compare.empty", "compare.hint.empty"],
])("does not take %j for %j", (answer, output, summary, hint) => {
  const difference = differenceOf(answer, output);
  expect([difference.summary.key, difference.hint?.key]).toEqual([summary, hint]);
});

it("applies a tolerance, and points at the number within its line", () => {
  const tolerant = { ...NUMBERS, absoluteTolerance: 0.01 };
  expect(differenceOf("3.14159", "Area: 3.14.", tolerant)).toBeUndefined();
  expect(differenceOf("1 3.14159", "1\n面積 3.1 m", tolerant)).toMatchObject({
    line: 2,
    actual: { before: "面積 ", token: "3.1", after: " m" },
    hint: { key: "compare.hint.tolerance" },
  });
});

it.each(["Enter n: 8", "Enter a number 8", "請輸入：8", "> 8"])(
  "says that %j starts with a prompt",
  (output) => {
    expect(differenceOf("8\n", output, { caseSensitive: true }).hint.key).toBe("compare.hint.prompt");
  },
);

import fc from "fast-check";
import { expect, test } from "vitest";
import problem from "../../../problems/min-coins/problem.js";
import { refusalOf } from "../../support/refusal.js";

const bytes = (text) => Buffer.from(text.replaceAll("|", "\n"));

function casesFrom(recipe) {
  const input = problem.generate(recipe);
  const answers = problem.solve(bytes(input)).split("\n");
  return [...input.matchAll(/^(\d+)\n\d+ (.+)$/gm)].map(([, amount, values], index) => ({
    amount: Number(amount),
    values: values.split(" ").map(Number),
    answer: answers[index],
  }));
}

function greedyAnswer({ amount, values }) {
  let coins = 0;
  for (const value of values.toSorted((a, b) => b - a)) {
    coins += Math.floor(amount / value);
    amount %= value;
  }
  return amount === 0 ? String(coins) : "Impossible";
}

test("any small input is kept in order, and the solvers agree on it", () => {
  const value = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 1000 }));
  const payment = fc.tuple(
    fc.integer({ min: 1, max: 150 }),
    fc.uniqueArray(value, { minLength: 1, maxLength: 10 }),
  );
  fc.assert(
    fc.property(fc.array(payment), (payments) => {
      const text = `${payments.map(([amount, values]) => `${amount}\n${values.length} ${values.join(" ")}\n`).join("")}0\n`;
      expect(problem.tidy(bytes(text))).toBe(text);
      expect(problem.solve(bytes(text))).toBe(problem.solveSlowly(bytes(text)));
    }),
  );
});

test("an input without cases has an empty answer", () => {
  expect(problem.solve(bytes("0"))).toBe("");
});

test.each([
  ["M negative", "-1|1 1|0", { key: "input.outOfRange", line: 1, name: "M" }],
  ["M too large", "2001|1 1|0", { key: "input.outOfRange", line: 1, name: "M" }],
  ["K too small", "5|0|0", { key: "input.outOfRange", line: 2, name: "K" }],
  ["K too large", "5|11 1 2 3 4 5 6 7 8 9 10 11|0", { key: "input.outOfRange", line: 2, name: "K" }],
  ["a value too small", "5|2 1 0|0", { key: "input.outOfRange", line: 2, name: "c[2]" }],
  ["a value too large", "5|1 1001|0", { key: "input.outOfRange", line: 2, name: "c[1]" }],
  ["a repeated value", "5|3 2 1 2|0", { key: "input.broken", line: 2 }],
  ["too few values", "5|3 1 2|0", { key: "input.lineEndsEarly", line: 2, name: "c[3]" }],
  ["too many values", "5|1 1 2|0", { key: "input.extraOnLine", line: 2 }],
  ["a 101st case", `${"1|1 1|".repeat(101)}0`, { key: "input.broken", line: 201 }],
  ["no closing line", "1|1 1|", { key: "input.endsEarly", line: 3 }],
  ["text after the closing line", "0|1", { key: "input.extraAtEnd", line: 2 }],
])("refuses %s", (_, text, refusal) => {
  expect(refusalOf(() => problem.tidy(bytes(text)))).toMatchObject(refusal);
});

test("the small group limits the amount, not the values", () => {
  expect(refusalOf(() => problem.tidy(bytes("30|1 1000|0"), "1-small"))).toBeUndefined();
  expect(refusalOf(() => problem.tidy(bytes("31|1 1|0"), "1-small"))).toMatchObject({
    line: 1,
    name: "M",
    max: 30,
  });
});

test("the worst case reaches the limits", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const cases = casesFrom({ generator: "worst", size: 2000, seed });
      const answers = cases.map(({ answer }) => answer);
      expect(cases).toHaveLength(100);
      expect(cases.some(({ amount, values }) => amount === 2000 && values.length === 10)).toBe(true);
      expect(cases.flatMap(({ values }) => values)).toContain(1000);
      expect(answers).toEqual(expect.arrayContaining(["2000", "Impossible"]));
    }),
  );
});

test.each([30, 2000])("greedy fails on every student's worst case of size %i", (size) => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const cases = casesFrom({ generator: "worst", size, seed });
      expect(cases.map(greedyAnswer)).not.toEqual(cases.map(({ answer }) => answer));
    }),
  );
});

test("a deep exchange gives back more than twenty of the larger coin", () => {
  const cases = casesFrom({ generator: "deep-exchange", size: 2000, seed: 1 });
  const pairs = cases.filter(({ values }) => values.length === 2);
  expect(pairs.length).toBeGreaterThan(0);
  for (const { amount, values, answer } of pairs) {
    const [low, high] = values.toSorted((a, b) => a - b);
    const used = amount - low * Number(answer);
    expect(Math.floor(amount / high) - used).toBeGreaterThan(20);
  }
});

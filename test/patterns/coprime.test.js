import { expect, test } from "vitest";
import { parseInput } from "../../src/patterns/input/parse.js";
import { inputsOf } from "../../src/patterns/inputs.js";
import { learnPattern } from "../../src/patterns/learn/learn.js";
import { printPattern } from "../../src/patterns/text/print.js";

const COPRIME = "3 7,2 49,38 3,26 47,44 41,39 8,4 35,4181 6765,10000 3,607 2049,5 5048,9041 10000".split(",");
const learned = (lines) =>
  learnPattern(
    lines.map((line, at) => ({ bytes: Buffer.from(`${line}\n`), sample: at === 0, group: "main" })),
  );

test("numbers that never share a factor are made so", () => {
  const pattern = learned(COPRIME);
  expect(printPattern(pattern)).toMatch(/gcd\(\w+, ?\w+\) = 1/);
  expect(() => parseInput(pattern, Buffer.from("4 9\n"))).not.toThrow();
  expect(() => parseInput(pattern, Buffer.from("4 6\n"))).toThrow();
  const inputs = inputsOf(pattern, []);
  for (const { name } of inputs.generators)
    for (const size of [inputs.size.min + 5, inputs.size.max]) {
      const pair = inputs.generate({ generator: name, size, seed: 1 }).trim().split(" ");
      expect(pair.filter((number) => number % 2 === 0).length).toBeLessThan(2);
    }
});

test("one common factor, or few tests, teach no such rule", () => {
  for (const lines of [[...COPRIME, "6 9"], COPRIME.slice(0, 6)])
    expect(printPattern(learned(lines))).not.toContain("gcd");
});

import fc from "fast-check";
import { expect, test } from "vitest";
import problem from "../../../problems/flyer-board/problem.js";
import { costsFrom, UNREACHED } from "../../../problems/flyer-board/solve.js";
import { refusalOf } from "../../support/refusal.js";

const bytes = (text) => Buffer.from(text.replaceAll("|", "\n"));
const answersTo = (recipe) =>
  problem
    .solve(Buffer.from(problem.generate(recipe)))
    .trim()
    .split("\n");

const anyBoard = fc
  .tuple(fc.integer({ min: 3, max: 8 }), fc.integer({ min: 3, max: 8 }))
  .chain(([rows, columns]) => {
    const cell = fc.tuple(fc.integer({ min: 1, max: rows }), fc.integer({ min: 1, max: columns }));
    const distance = fc.oneof(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 1e9 }));
    const spots = fc.uniqueArray(fc.tuple(cell, distance), {
      minLength: 2,
      maxLength: rows * columns,
      size: "max",
      selector: ([place]) => String(place),
    });
    return spots.map(([[start], [target], ...others]) => {
      const flyers = others.filter(([[x, y]]) => x > 1 && x < rows && y > 1 && y < columns);
      const rowsOfText = [
        [rows, columns],
        [flyers.length],
        ...flyers.map((flyer) => flyer.flat()),
        start,
        target,
      ];
      return rowsOfText.map((row) => `${row.join(" ")}\n`).join("");
    });
  });

test("any small input is kept in order, and the solvers agree on it", () => {
  fc.assert(
    fc.property(fc.array(anyBoard), (boards) => {
      const text = `${boards.join("")}0 0\n`;
      expect(problem.tidy(bytes(text))).toBe(text);
      expect(problem.solve(bytes(text))).toBe(problem.solveSlowly(bytes(text)));
    }),
  );
});

test.each([
  ["1|2 7 5", "2 2"],
  ["1|2 7 10", "2 1"],
  ["2|2 7 5|2 5 1", "2 2"],
  ["2|2 7 10|2 5 1", "2 1"],
])("with the flyers %s, one move from (2, 8) ends on %s", (flyers, target) => {
  expect(problem.solve(bytes(`3 9|${flyers}|2 8|${target}|0 0`))).toBe("1\n");
});

test("an input without cases has an empty answer", () => {
  expect(problem.solve(bytes("0 0"))).toBe("");
});

test.each([
  ["N too small", "2 3|0|1 1|1 2|0 0", { key: "input.broken", line: 1 }],
  ["N too large", "101 3|0|1 1|1 2|0 0", { key: "input.outOfRange", line: 1, name: "N" }],
  ["M too small", "3 2|0|1 1|1 2|0 0", { key: "input.outOfRange", line: 1, name: "M" }],
  ["M too large", "3 101|0|1 1|1 2|0 0", { key: "input.outOfRange", line: 1, name: "M" }],
  ["K negative", "3 3|-1|1 1|1 2|0 0", { key: "input.outOfRange", line: 2, name: "K" }],
  ["more flyers than cells", "3 3|2|2 2 1", { key: "input.outOfRange", line: 2, name: "K" }],
  ["a flyer on the top row", "4 5|1|1 2 1", { key: "input.outOfRange", line: 3, name: "x" }],
  ["a flyer on the bottom row", "4 5|1|4 2 1", { key: "input.outOfRange", line: 3, name: "x" }],
  ["a flyer on the left column", "4 5|1|2 1 1", { key: "input.outOfRange", line: 3, name: "y" }],
  ["a flyer on the right column", "4 5|1|2 5 1", { key: "input.outOfRange", line: 3, name: "y" }],
  ["d too small", "4 5|1|2 2 0", { key: "input.outOfRange", line: 3, name: "d" }],
  ["d too large", "4 5|1|2 2 1000000001", { key: "input.outOfRange", line: 3, name: "d" }],
  ["two flyers on a cell", "4 5|2|2 2 1|2 2 3", { key: "input.broken", line: 4 }],
  ["S on a flyer", "4 5|1|2 2 1|2 2|1 1|0 0", { key: "input.broken", line: 4 }],
  ["T on a flyer", "4 5|1|2 2 1|1 1|2 2|0 0", { key: "input.broken", line: 5 }],
  ["T on S", "4 5|0|1 1|1 1|0 0", { key: "input.broken", line: 4 }],
  ["S off the board", "4 5|0|5 1|1 1|0 0", { key: "input.outOfRange", line: 3, name: "S.x" }],
  ["T off the board", "4 5|0|1 1|1 6|0 0", { key: "input.outOfRange", line: 4, name: "T.y" }],
  ["a 21st case", `${"3 3|0|1 1|1 2|".repeat(21)}0 0`, { key: "input.broken", line: 81 }],
  ["no closing line", "3 3|0|1 1|1 2|", { key: "input.endsEarly", line: 5 }],
  ["half a closing line", "0 3", { key: "input.notEqual", line: 1, name: "M" }],
  ["text after the closing line", "0 0|3 3", { key: "input.extraAtEnd", line: 2 }],
])("refuses %s", (_, text, refusal) => {
  expect(refusalOf(() => problem.tidy(bytes(text)))).toMatchObject(refusal);
});

test.each([
  ["1-no-flyers", "3 3|1|2 2 1|1 1|3 3|0 0", { key: "input.notEqual", line: 2, name: "K" }],
  ["2-small", "11 3|0|1 1|3 3|0 0", { key: "input.outOfRange", line: 1, name: "N" }],
  ["2-small", "3 11|0|1 1|3 3|0 0", { key: "input.outOfRange", line: 1, name: "M" }],
])("%s refuses the otherwise legal %s", (group, text, refusal) => {
  expect(refusalOf(() => problem.tidy(bytes(text)))).toBeUndefined();
  expect(refusalOf(() => problem.tidy(bytes(text), group))).toMatchObject(refusal);
});

test.each([1, 2, 3])("the worst case of seed %i reaches the limits", (seed) => {
  const recipe = { generator: "worst", size: 100, seed };
  const input = problem.generate(recipe);
  expect(input.match(/^100 100\n\d+$/gm)).toHaveLength(20);
  expect(input).toMatch(/^9604$/m);
  expect(input).toMatch(/ 1000000000$/m);
  const answers = answersTo(recipe);
  expect(answers).toContain("Impossible");
  expect(Math.max(...answers.map(Number).filter(Number.isFinite))).toBeGreaterThan(5000);
});

test("conveyors cross the whole board in one move, in all four directions", () => {
  const recipe = { generator: "conveyor", size: 100, seed: 1 };
  const input = problem.generate(recipe);
  for (const trip of [
    /^1 (\d+)\n100 \1$/m,
    /^100 (\d+)\n1 \1$/m,
    /^(\d+) 1\n\1 100$/m,
    /^(\d+) 100\n\1 1$/m,
  ]) {
    expect(input).toMatch(trip);
  }
  expect(answersTo(recipe).filter((_, index) => index % 3 !== 2)).toEqual(Array(8).fill("1"));
});

test("a fan-out board has a search layer of more than 2048 cells", () => {
  const numbers = problem.generate({ generator: "fan-out", size: 100, seed: 1 }).split(/\s+/).map(Number);
  const [rows, columns, count] = numbers;
  const end = 3 + 3 * count;
  const costs = costsFrom({ rows, columns, flyers: numbers.slice(3, end) }, numbers.slice(end, end + 2));
  const widths = [];
  for (const cost of costs) if (cost !== UNREACHED) widths[cost] = (widths[cost] ?? 0) + 1;
  expect(Math.max(...widths)).toBeGreaterThan(2048);
});

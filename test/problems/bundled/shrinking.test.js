// Each problem's own steps, against faults described by what an input must hold.
import { describe, expect, test } from "vitest";
import flyerBoard from "../../../problems/flyer-board/problem.js";
import ludoLine from "../../../problems/ludo-line/problem.js";
import magicChessboard from "../../../problems/magic-chessboard/problem.js";
import minCoins from "../../../problems/min-coins/problem.js";
import twoCoins from "../../../problems/two-coins/problem.js";
import { Budget } from "../../../src/judge/search/budget.js";
import { Reference } from "../../../src/judge/search/reference.js";
import { shrinkFailure } from "../../../src/judge/search/shrink.js";

const bytes = (text) => Buffer.from(text.replaceAll("|", "\n"));
const numbersOf = (text) => text.match(/\S+/g).map(Number);

async function shrunk(problem, recipe, fails) {
  const pool = { ask: async (_, method, ...args) => problem[method](...args) };
  async function probe({ input, answer }) {
    expect(problem.tidy(bytes(input))).toBe(input);
    return fails(numbersOf(input), numbersOf(answer)) ? { input, verdict: "WA" } : undefined;
  }
  const failure = await probe(problem.examples([{ ...recipe, seed: 1 }])[0]);
  const budget = Budget.of(Infinity, "c", {});
  const { input } = await shrinkFailure(probe, failure, new Reference({}, {}, pool, budget), {
    budget,
    slots: 2,
  });
  return numbersOf(input);
}

describe("shrinking reaches the fewest numbers", () => {
  test.each([
    ["a huge flight", flyerBoard, "overshoot", 20, (input) => input.includes(1e9), 12],
    ["a board of full height", flyerBoard, "conveyor", 100, ([rows]) => rows === 100, 9],
    ["two boards", flyerBoard, "chains", 12, (_, answers) => answers.length > 1, 16],
    ["a target out of reach", flyerBoard, "ringed", 15, (_, answers) => answers.some(Number.isNaN), 21],
    ["a route of five moves", ludoLine, "worst", 5000, (_, [moves]) => moves >= 5, 9],
    ["no route", ludoLine, "unreachable-deep", 2000, (_, [moves]) => moves < 0, 6],
    ["the largest board", magicChessboard, "full", 100, ([m]) => m === 100, 5],
    ["a cost of four", magicChessboard, "costliest", 30, (_, [cost]) => cost >= 4, 11],
    ["the largest amount", minCoins, "worst", 2000, (input) => input.includes(2000), 4],
  ])("for %s", async (_, problem, generator, size, fails, fewest) => {
    expect(await shrunk(problem, { generator, size }, fails)).toHaveLength(fewest);
  });

  test("for an overflow, with coins that stay coprime", async () => {
    const coins = await shrunk(twoCoins, { generator: "worst", size: 1e9 }, ([a, b]) => a * b >= 2 ** 31);
    expect(coins).toEqual([46341, 46342]);
  });
});

test.each([
  [
    "flyer-board",
    flyerBoard,
    "3 4|2|2 2 1|2 3 5|1 1|3 4|0 0",
    "3 3|0|1 1|1 2|3 4|2|2 3 5|2 2 1|1 1|3 4|0 0",
    "3 4|2|2 2 5|2 3 1|1 1|3 4|0 0",
  ],
  ["ludo-line", ludoLine, "3 1 2|1 1 1", " 3 1 2||1 1  1|", "3 2 1|1 1 1"],
  ["magic-chessboard", magicChessboard, "2 2|1 1 0|1 2 1", "2 2|1 2 1|1 1 0", "2 2|1 1 1|1 2 0"],
  ["min-coins", minCoins, "9|2 10 2|0", "4|1 1|9|2 2 10|0", "10|2 9 2|0"],
  ["two-coins", twoCoins, "10 3", "3 10", "3 11"],
])("%s knows a question however it is written", (_, problem, input, rewritten, different) => {
  const [question] = problem.cases(bytes(input));
  expect(problem.cases(bytes(rewritten))).toContain(question);
  expect(problem.cases(bytes(different))).not.toContain(question);
});

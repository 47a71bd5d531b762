import fc from "fast-check";
import { expect, test } from "vitest";
import problem from "../../../problems/magic-chessboard/problem.js";
import { refusalOf } from "../../support/refusal.js";

const solve = (text) => problem.solve(Buffer.from(text));
const solveSlowly = (text) => problem.solveSlowly(Buffer.from(text));
const tidy = (text, group) => problem.tidy(Buffer.from(text), group);

test.each([
  ["5 7\n1 1 0\n1 2 0\n2 2 1\n3 3 1\n3 4 0\n4 4 1\n5 5 0", "8"],
  ["5 5\n1 1 0\n1 2 0\n2 2 1\n3 3 1\n5 5 0", "-1"],
  ["1 1\n1 1 1", "0"],
  ["2 1\n1 1 0", "-1"],
  ["2 2\n1 2 1\n1 1 1", "2"],
  ["2 2\n1 1 0\n2 2 1", "3"],
])("%j gives %s", (text, answer) => {
  expect(solve(text)).toBe(`${answer}\n`);
  expect(solveSlowly(text)).toBe(`${answer}\n`);
});

test("the solvers agree on any small board", () => {
  const boards = fc.integer({ min: 1, max: 7 }).chain((m) => {
    const others = Array.from({ length: m * m - 1 }, () => fc.constantFrom(0, 1, null, null));
    return fc.tuple(fc.constantFrom(0, 1), ...others).map((colours) => {
      const cells = colours.flatMap((c, index) =>
        c === null ? [] : `${Math.floor(index / m) + 1} ${(index % m) + 1} ${c}\n`,
      );
      return `${m} ${cells.length}\n${cells.join("")}`;
    });
  });
  fc.assert(
    fc.property(boards, (text) => {
      expect(solve(text)).toBe(solveSlowly(text));
    }),
    { numRuns: 500 },
  );
});

test("the worst case is a full board", () => {
  expect(problem.generate({ generator: "worst", size: 100, seed: 1 })).toMatch(/^100 10000\n/);
});

test.each([
  ["winding", 500],
  ["snake", 2500],
  ["costliest", 9000],
])("%s costs more than %i", (generator, cost) => {
  for (let seed = 0; seed < 10; seed++) {
    expect(Number(solve(problem.generate({ generator, size: 100, seed })))).toBeGreaterThan(cost);
  }
});

const cellsOf = (text) =>
  text
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(" ").map(Number));

/** Whether the goal can be reached by strides that never lower the given coordinate. */
function reachesWithoutTurningBack(text, m, axis) {
  const cells = cellsOf(text);
  const reached = new Set(cells.filter(([x, y]) => x === 1 && y === 1));
  for (const from of reached) {
    for (const to of cells) {
      if (to[axis] >= from[axis] && Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]) <= 2)
        reached.add(to);
    }
  }
  return [...reached].some(([x, y]) => x + y >= 2 * m - 1);
}

const sized = (min) => fc.record({ size: fc.integer({ min, max: 20 }), seed: fc.nat() });

test.each([
  ["upward", 0],
  ["leftward", 1],
])("the only route of %s turns back", (generator, axis) => {
  fc.assert(
    fc.property(sized(5), (recipe) => {
      const text = problem.generate({ generator, ...recipe });
      expect(solve(text)).not.toBe("-1\n");
      expect(reachesWithoutTurningBack(text, recipe.size, axis)).toBe(false);
    }),
  );
});

test.each([
  ["maze", true],
  ["blocked-goal", false],
])("the goal of %s is blank; reachable: %s", (generator, reachable) => {
  fc.assert(
    fc.property(sized(2), (recipe) => {
      const text = problem.generate({ generator, ...recipe });
      expect(text).not.toContain(`\n${recipe.size} ${recipe.size} `);
      expect(solve(text) !== "-1\n").toBe(reachable);
    }),
  );
});

test.each([
  ["0 1", "4-full", "input.outOfRange", 1],
  ["101 1", "4-full", "input.outOfRange", 1],
  ["2 0", "4-full", "input.outOfRange", 1],
  ["2 5", "4-full", "input.outOfRange", 1],
  ["2 1\n0 1 0", "4-full", "input.outOfRange", 2],
  ["2 1\n3 1 0", "4-full", "input.outOfRange", 2],
  ["2 1\n1 0 0", "4-full", "input.outOfRange", 2],
  ["2 1\n1 3 0", "4-full", "input.outOfRange", 2],
  ["2 1\n1 1 2", "4-full", "input.outOfRange", 2],
  ["2 3\n1 1 0\n1 1 1\n2 2 0", "4-full", "input.broken", 3],
  ["2 1\n2 2 0\n", "4-full", "input.broken", 2],
  ["2 2\n1 1 0\n", "4-full", "input.endsEarly", 3],
  ["2 1\n1 1 0\n2 2 0", "4-full", "input.extraAtEnd", 3],
  ["6 1", "1-small", "input.outOfRange", 1],
  ["5 11", "1-small", "input.outOfRange", 1],
  ["21 1", "2-medium", "input.outOfRange", 1],
  ["20 201", "2-medium", "input.outOfRange", 1],
  ["100 1001", "3-sparse", "input.outOfRange", 1],
])("refuses %j in %s", (text, group, key, line) => {
  expect(refusalOf(() => tidy(text, group))).toMatchObject({ key, line });
});

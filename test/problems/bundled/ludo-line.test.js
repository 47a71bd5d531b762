import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import problem from "../../../problems/ludo-line/problem.js";
import { explore } from "../../../problems/ludo-line/solve.js";
import { refusalOf } from "../../support/refusal.js";

const plan = parse(readFileSync(new URL("../../../problems/ludo-line/assay.yaml", import.meta.url), "utf8"));
const generators = problem.describe().generators.map(({ name }) => name);
const solve = (text) => problem.solve(Buffer.from(text));
const solveSlowly = (text) => problem.solveSlowly(Buffer.from(text));
const tidy = (text, group) => problem.tidy(Buffer.from(text), group);

test.each([
  ["6 6 4\n1 2 2 3 1 2", "1"],
  ["2 2 2\n1 1", "0"],
  ["3 1 2\n2 1 2", "-1"],
  ["6 2 6\n5 1 1 1 1 1", "2"],
])("%j gives %s", (text, answer) => {
  expect(solve(text)).toBe(`${answer}\n`);
});

test("the solvers agree on any small board", () => {
  const boards = fc.integer({ min: 2, max: 14 }).chain((n) => {
    const cell = fc.integer({ min: 1, max: n });
    const jumps = Array.from({ length: n }, (_, index) =>
      fc.integer({ min: 1, max: Math.max(index, n - 1 - index) }),
    );
    return fc.tuple(cell, cell, ...jumps).map(([s, t, ...a]) => `${n} ${s} ${t}\n${a.join(" ")}\n`);
  });
  fc.assert(
    fc.property(boards, (text) => {
      expect(solve(text)).toBe(solveSlowly(text));
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ["longest", 199_999],
  ["rightward", 199_999],
  ["leftward", 199_999],
  ["worst", 190_000],
])("%s takes at least %i moves", (generator, moves) => {
  expect(Number(solve(problem.generate({ generator, size: 200_000, seed: 1 })))).toBeGreaterThanOrEqual(
    moves,
  );
});

test("the widest layer holds nearly half of the board", () => {
  const [, start, , ...jumps] = problem
    .generate({ generator: "widest", size: 200_000, seed: 1 })
    .trim()
    .split(/\s/)
    .map(Number);
  const { moves } = explore(Int32Array.from(jumps), start - 1);
  expect(moves.filter((layer) => layer === 17).length).toBeGreaterThan(98_000);
});

test.each(generators.filter((name) => name.startsWith("unreachable")))(
  "%s never reaches the target",
  (generator) => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 60 }), fc.nat(), (size, seed) => {
        expect(solve(problem.generate({ generator, size, seed }))).toBe("-1\n");
      }),
    );
  },
);

test("the groups with a constant answer count only with another", () => {
  expect(plan.personal).toMatchObject({
    "1-same": { counts_with: "2-small" },
    "3-unreachable": { counts_with: "2-small" },
  });
});

test.each([
  ["1 1 1\n1", "4-full", "input.outOfRange", 1],
  ["200001 1 1\n1", "4-full", "input.outOfRange", 1],
  ["2 0 1\n1 1", "4-full", "input.outOfRange", 1],
  ["2 3 1\n1 1", "4-full", "input.outOfRange", 1],
  ["2 1 0\n1 1", "4-full", "input.outOfRange", 1],
  ["2 1 3\n1 1", "4-full", "input.outOfRange", 1],
  ["3 1 2\n0 1 1", "4-full", "input.outOfRange", 2],
  ["3 1 2\n1 1 3", "4-full", "input.outOfRange", 2],
  ["3 1 2\n1 2 1", "4-full", "input.broken", 2],
  ["3 1 2\n1 1", "4-full", "input.lineEndsEarly", 2],
  ["2 1 2\n1 1 1", "4-full", "input.extraOnLine", 2],
  ["2 1 2\n1 1", "1-same", "input.broken", 1],
  ["201 1 1", "1-same", "input.outOfRange", 1],
  ["201 1 2", "2-small", "input.outOfRange", 1],
  ["2 1 2\n1 1", "3-unreachable", "input.broken", 2],
])("refuses %j in %s", (text, group, key, line) => {
  expect(refusalOf(() => tidy(text, group))).toMatchObject({ key, line });
});

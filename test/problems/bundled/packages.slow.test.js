import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import flyerBoard from "../../../problems/flyer-board/problem.js";
import ludoLine from "../../../problems/ludo-line/problem.js";
import magicChessboard from "../../../problems/magic-chessboard/problem.js";
import minCoins from "../../../problems/min-coins/problem.js";
import twoCoins from "../../../problems/two-coins/problem.js";
import { shipped } from "../../../src/resources/paths.js";
import { refusalOf } from "../../support/refusal.js";

const STUDENTS = 40;

/**
 * `slowUpTo`: the largest size that the slow solver can afford. `sweepUpTo`: every small size is
 * generated, then some up to this, and the largest. `mostAlike`: how many students may share all of a group's answers.
 */
const packages = [
  { slug: "flyer-board", problem: flyerBoard, slowUpTo: 12, sweepUpTo: 100, mostAlike: 1 },
  { slug: "ludo-line", problem: ludoLine, slowUpTo: 40, sweepUpTo: 300, mostAlike: 3 },
  { slug: "magic-chessboard", problem: magicChessboard, slowUpTo: 9, sweepUpTo: 100, mostAlike: 3 },
  { slug: "min-coins", problem: minCoins, slowUpTo: 60, sweepUpTo: 2000, mostAlike: 1 },
  { slug: "two-coins", problem: twoCoins, slowUpTo: 100, sweepUpTo: 500, mostAlike: 3 },
];

describe.each(packages)("$slug", ({ slug, problem, slowUpTo, sweepUpTo, mostAlike }) => {
  const read = (...path) => readFileSync(shipped("problems", slug, ...path));
  const plan = parse(read("assay.yaml").toString());
  const { generators, groups, size } = problem.describe();
  const names = generators.map(({ name }) => name);
  const generate = (recipe, seed) => Buffer.from(problem.generate({ ...recipe, seed }));

  test("the hand-made inputs are tidy", () => {
    const files = readdirSync(shipped("problems", slug, "data"), { recursive: true });
    const inputs = files.filter((path) => path.endsWith(".in")).map((path) => read("data", path));
    expect(inputs).not.toEqual([]);
    expect(inputs.map((input) => problem.tidy(input))).toEqual(inputs.map(String));
  });

  test.each(names)("%s is legal at small and large sizes", (generator) => {
    const sizes = Array.from({ length: sweepUpTo - size.min + 1 }, (_, index) => size.min + index).filter(
      (each) => each <= 30 || each % 13 === 0,
    );
    for (const each of new Set([...sizes, size.max])) {
      const input = generate({ generator, size: each }, each);
      expect(problem.tidy(input)).toBe(input.toString());
    }
  });

  test.each(names)("the solvers agree on small inputs from %s", (generator) => {
    fc.assert(
      fc.property(fc.integer({ min: size.min, max: slowUpTo }), fc.nat(), (each, seed) => {
        const input = generate({ generator, size: each }, seed);
        expect(problem.solve(input)).toBe(problem.solveSlowly(input));
      }),
      { numRuns: 50 },
    );
  });

  test.each(groups.filter((group) => !group.unrestricted))("the recipes of $name fit it", ({ name }) => {
    for (const recipe of [
      ...plan.tests.filter(({ group }) => group === name),
      ...plan.personal[name].inputs,
    ]) {
      for (let seed = 0; seed < (recipe.size > 10_000 ? 1 : 6); seed++) {
        expect(refusalOf(() => problem.tidy(generate(recipe, seed), name))).toBeUndefined();
      }
    }
  });

  const varying = Object.entries(plan.personal).filter(([, group]) => !group.counts_with);
  test.each(varying)("guessing does not pay in %s", (_, { inputs }) => {
    const students = Array.from({ length: STUDENTS }, (_, student) =>
      inputs.map((recipe, index) => problem.solve(generate(recipe, student * inputs.length + index))),
    );
    for (const answers of students) {
      expect(new Set(answers).size).toBe(inputs.length);
      expect(students.filter((other) => other.join() === answers.join()).length).toBeLessThanOrEqual(
        mostAlike,
      );
    }
  });
});

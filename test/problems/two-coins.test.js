import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import problem from "../../problems/two-coins/problem.js";
import { refusalOf } from "../kit/module-checks.js";

const folder = new URL("../../problems/two-coins/", import.meta.url);
const read = (path) => readFileSync(new URL(path, folder), "utf8");
const plan = parse(read("assay.yaml"));
const generators = problem.describe().generators.map(({ name }) => name);
const written = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".in"));
const solve = (text) => problem.solve(Buffer.from(text));
const solveSlowly = (text) => problem.solveSlowly(Buffer.from(text));
const tidy = (text, group) => problem.tidy(Buffer.from(text), group);

test.each(written)("%s is tidy, fits its group and has the right answer", (path) => {
  expect(tidy(read(path), path.split(/[\\/]/).at(-2))).toBe(read(path));
  expect(solve(read(path))).toBe(read(path.replace(/in$/, "ans")));
});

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

test.each(generators)("%s is legal at small and large sizes", (generator) => {
  for (const size of [...Array.from({ length: 500 }, (_, index) => index + 3), 223_092_870, 1e9]) {
    const text = problem.generate({ generator, size, seed: size });
    expect(tidy(text)).toBe(text);
  }
});

test.each(generators)("the solvers agree on small inputs from %s", (generator) => {
  const recipes = fc.record({ size: fc.integer({ min: 3, max: 100 }), seed: fc.nat() });
  fc.assert(
    fc.property(recipes, (recipe) => {
      const text = problem.generate({ generator, ...recipe });
      expect(solve(text)).toBe(solveSlowly(text));
    }),
  );
});

test.each(Object.entries(plan.personal).slice(0, -1))("the recipes of %s fit it", (group, { inputs }) => {
  for (const recipe of [...inputs, ...plan.tests.filter((planned) => planned.group === group)]) {
    for (let seed = 0; seed < 100; seed++) {
      expect(refusalOf(() => tidy(problem.generate({ ...recipe, seed }), group))).toBeUndefined();
    }
  }
});

test.each(Object.keys(plan.personal))("guessing does not pay in %s", (group) => {
  const { inputs } = plan.personal[group];
  const students = Array.from({ length: 40 }, (_, student) =>
    inputs.map((recipe, index) => solve(problem.generate({ ...recipe, seed: 3 * student + index }))),
  );
  for (const answers of students) {
    expect(new Set(answers).size).toBe(inputs.length);
    expect(students.filter((other) => other.join() === answers.join()).length).toBeLessThanOrEqual(3);
  }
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

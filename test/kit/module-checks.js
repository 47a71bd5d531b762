import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";

/** The key and values with which `action` is refused, or undefined if it is not. */
export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error.name !== "Refusal") throw error;
    return { key: error.reason.key, ...error.reason.values };
  }
}

/** What must hold for any package whose inputs have many cases. `smallSize` is within the slow solver's reach. */
export function checkPackage(slug, problem, smallSize) {
  const folder = new URL(`../../problems/${slug}/`, import.meta.url);
  const read = (path) => readFileSync(new URL(path, folder));
  const plan = parse(read("assay.yaml").toString());
  const { generators, groups, size } = problem.describe();
  const names = generators.map(({ name }) => name);
  const generate = (recipe, seed) => Buffer.from(problem.generate({ ...recipe, seed }));
  const written = readdirSync(new URL("data", folder), { recursive: true }).filter((path) =>
    path.endsWith(".in"),
  );

  test.each(written)("%s is tidy, fits its group and has the answer of both solvers", (path) => {
    const input = read(`data/${path}`);
    const answer = read(`data/${path.replace(/in$/, "ans")}`).toString();
    expect(problem.tidy(input, path.split(/[\\/]/).at(-2))).toBe(input.toString());
    expect(problem.solve(input)).toBe(answer);
    expect(problem.solveSlowly(input)).toBe(answer);
  });

  test("the folders, the plan and the module name the same groups", () => {
    const expected = groups.map(({ name }) => name);
    expect(readdirSync(new URL("data/secret", folder)).sort()).toEqual([...expected, "test_group.yaml"]);
    expect([...new Set(plan.tests.map(({ group }) => group))]).toEqual(expected);
    expect(Object.keys(plan.personal)).toEqual(expected);
  });

  test.each(names)("%s gives a legal input at every size", (generator) => {
    for (let each = size.min; each <= size.max; each++) {
      expect(refusalOf(() => problem.tidy(generate({ generator, size: each }, each)))).toBeUndefined();
    }
  });

  test.each(names)("the solvers agree on small inputs from %s", (generator) => {
    fc.assert(
      fc.property(fc.integer({ min: size.min, max: smallSize }), fc.nat(), (each, seed) => {
        const input = generate({ generator, size: each }, seed);
        expect(problem.solve(input)).toBe(problem.solveSlowly(input));
      }),
      { numRuns: 30 },
    );
  });

  test.each(groups.filter((group) => !group.unrestricted))(
    "the recipes of $name fit it for any seed",
    ({ name }) => {
      const recipes = [...plan.tests.filter(({ group }) => group === name), ...plan.personal[name].inputs];
      fc.assert(
        fc.property(fc.constantFrom(...recipes), fc.nat(), (recipe, seed) => {
          expect(refusalOf(() => problem.tidy(generate(recipe, seed), name))).toBeUndefined();
        }),
      );
    },
  );

  test.each(Object.values(plan.personal).flatMap(({ inputs }) => inputs))(
    "forty students get forty different answers from $generator at size $size",
    (recipe) => {
      const answers = Array.from({ length: 40 }, (_, seed) => problem.solve(generate(recipe, seed)));
      expect(new Set(answers).size).toBe(40);
    },
  );
}

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cover } from "../../src/judge/harden/cover.js";
import { Rounds } from "../../src/judge/harden/rounds.js";
import { Shelf } from "../../src/judge/harden/shelf.js";
import { Suspect } from "../../src/judge/harden/suspect.js";
import { Budget } from "../../src/judge/search/budget.js";

const breaking = (input, ...programs) => ({ input, breaks: new Map(programs.map((one) => [one, "WA"])) });
const inputsOf = (tests) => tests.map(({ input }) => input);
const brokenBy = (tests) => new Set(tests.flatMap(({ breaks }) => [...breaks.keys()]));

describe("the cover", () => {
  it("takes the test that breaks the most, and of equals the shortest", () => {
    const tests = [breaking("1", 1), breaking("333", 1, 2), breaking("22", 1, 2), breaking("4444", 3)];
    expect(inputsOf(cover(tests))).toEqual(["22", "4444"]);
  });

  it("drops an early choice that later ones make needless", () => {
    const tests = [breaking("a", 1, 2, 3, 4), breaking("b", 1, 2, 5), breaking("c", 3, 4, 6)];
    expect(inputsOf(cover(tests))).toEqual(["b", "c"]);
  });

  it("breaks all that can be broken, with no test to spare", () => {
    const test = fc.tuple(fc.string(), fc.array(fc.nat(9))).map(([input, ids]) => breaking(input, ...ids));
    fc.assert(
      fc.property(fc.array(test), (tests) => {
        const chosen = cover(tests);
        expect(brokenBy(chosen)).toEqual(brokenBy(tests));
        for (const one of chosen)
          expect(brokenBy(chosen.filter((other) => other !== one)).size).toBeLessThan(brokenBy(tests).size);
      }),
    );
  });
});

describe("a round", () => {
  async function recipesOf(size, seed, round = 0) {
    const module = { generators: [{ name: "random" }, { name: "worst" }], size };
    const echo = {
      ask: async (_module, _method, recipes) => recipes.map((one) => ({ ...one, input: "", answer: "" })),
    };
    const recipes = [];
    for await (const recipe of new Rounds(module, echo, seed).examples(round)) recipes.push(recipe);
    return recipes;
  }

  it("takes every generator from the least size to the greatest, and no further", () =>
    fc.assert(
      fc.asyncProperty(fc.nat(5), fc.oneof(fc.nat(50), fc.nat(1e9)), async (min, span) => {
        const recipes = await recipesOf({ min, max: min + span }, 1);
        for (const name of ["random", "worst"]) {
          const sizes = recipes.filter(({ generator }) => generator === name).map(({ size }) => size);
          expect([Math.min(...sizes), Math.max(...sizes)]).toEqual([min, min + span]);
        }
      }),
      { numRuns: 20 },
    ));

  it("is decided by its seed and number", async () => {
    const size = { min: 1, max: 1000 };
    const first = await recipesOf(size, 1);
    expect(await recipesOf(size, 1)).toEqual(first);
    expect(await recipesOf(size, 2)).not.toEqual(first);
    expect(await recipesOf(size, 1, 2)).not.toEqual(await recipesOf(size, 1, 1));
  });
});

it("gives up a program whose failures do not repeat", async () => {
  async function* examples() {
    for (let n = 0; n < 100; n++) yield { input: `${n}`, answer: "" };
  }
  let runs = 0;
  const fickle = async ({ input }) => (runs++ % 2 ? undefined : { input, expected: "", verdict: "WA" });
  const suspect = new Suspect();
  await suspect.search(fickle, examples(), { budget: Budget.of(Infinity, "c", {}), slots: 1 });
  expect(suspect).toMatchObject({ failure: undefined, unsteady: true, settled: true });
});

it("holds a bounded number of compiled programs, and none at the end", async () => {
  let [held, most] = [0, 0];
  const compile = async () => {
    most = Math.max(most, ++held);
    return { program: { discard: async () => held-- } };
  };
  const shelf = new Shelf({ compile }, {});
  for (let n = 0; n < 200; n++) await shelf.lend({ language: "c" }, async () => {});
  await shelf.clear();
  expect([most, held]).toEqual([33, 0]);
});

import { expect, test } from "vitest";
import { Nursery } from "../../src/judge/search/nursery.js";
import { sweep } from "../../src/judge/search/sweep.js";

/** The share of tiny sizes among a pattern's first inputs. */
async function shareOfTiny(inputOf) {
  const reference = {
    module: { size: { min: 1, max: 500 }, generators: [{ name: "random" }, { name: "worst" }] },
    canMutate: true,
    generated: async (recipes) => recipes.map((recipe) => ({ input: inputOf(recipe) })),
    mutants: async () => [],
  };
  const sizes = [];
  for await (const batch of sweep(reference, new Nursery(), { allowsMore: () => sizes.length < 1000 }))
    sizes.push(...batch.map(({ recipe }) => recipe.size));
  return sizes.filter((size) => size <= 8).length / sizes.length;
}

test("tiny sizes get fewer turns where the largest input is as short as they are", async () => {
  expect(await shareOfTiny(({ size, seed }) => `${size} ${seed}\n`)).toBeLessThan(0.2);
  expect(await shareOfTiny(({ size, seed }) => `${seed}${" 1".repeat(size)}\n`)).toBeGreaterThan(0.3);
});

/** How many inputs come before the first of a megabyte, where each unit of size takes ten characters. */
async function inputsBeforeHuge(failsWhenSmall) {
  const reference = {
    module: { size: { min: 1, max: 200_000 }, generators: [{ name: "random" }] },
    canMutate: true,
    generated: async (recipes) => recipes.map(({ size, seed }) => ({ input: `${seed}`.padEnd(10 * size) })),
    mutants: async (_, seed) => Array.from({ length: 8 }, (_, index) => ({ input: `m${seed + index}` })),
  };
  let count = 0;
  for await (const batch of sweep(reference, new Nursery(), { allowsMore: () => true }, failsWhenSmall)) {
    if (batch.some(({ input }) => input.length > 1e6)) break;
    count += batch.length;
  }
  return count;
}

test("a huge input waits for hundreds of short ones, and longer if a short test is known to fail", async () => {
  const usually = await inputsBeforeHuge(false);
  expect(usually).toBeGreaterThan(200);
  expect(await inputsBeforeHuge(true)).toBeGreaterThan(1.5 * usually);
});

test("a huge number in a short input does not wait", async () => {
  const reference = {
    module: { size: { min: 1, max: 1e15 }, generators: [{ name: "random" }] },
    canMutate: true,
    generated: async (recipes) => recipes.map(({ size, seed }) => ({ input: `${size} ${seed}` })),
    mutants: async () => [],
  };
  const sizes = [];
  for await (const batch of sweep(reference, new Nursery(), { allowsMore: () => sizes.length < 100 }, true))
    sizes.push(...batch.map(({ recipe }) => recipe.size));
  expect(sizes).toContain(1e15);
});

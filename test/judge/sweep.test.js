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

// Which sizes are tried and what is then claimed, with a function standing in for the program.
import { expect, it } from "vitest";
import { bisect } from "../../src/judge/large/bisect.js";

const module = {
  size: { meaning: "n", min: 1, max: 200_000 },
  generators: ["random", "worst", "path"].map((name) => ({ name, about: name })),
};

async function boundaryOf(fails, { stands = () => true, runs = Infinity, known } = {}) {
  const tried = [];
  async function run(recipe) {
    const did = fails(recipe);
    tried.push({ ...recipe, outcome: did === undefined ? "unknown" : did ? "wrong" : "right" });
    return tried.at(-1).outcome;
  }
  const examiner = { run, stands: async (recipe) => stands(recipe), mayGoOn: () => tried.length < runs };
  const found = await bisect(module, examiner, known);
  if (found) expect(tried).toContainEqual({ ...found.recipe, outcome: "wrong" });
  if (found?.rightUpTo !== undefined)
    expect(tried).toContainEqual(expect.objectContaining({ size: found.rightUpTo, outcome: "right" }));
  return { ...found?.recipe, rightUpTo: found?.rightUpTo, tried };
}

it.each([2, 100, 1001, 1024, 4000])("finds a boundary at %i exactly, in few runs", async (from) => {
  const { size, rightUpTo, tried } = await boundaryOf(({ size }) => size >= from);
  expect([rightUpTo, size]).toEqual([from - 1, from]);
  expect(tried.length).toBeLessThan(45);
});

it("finds a fault of the largest size alone", async () => {
  const { size, rightUpTo } = await boundaryOf(({ size }) => size === 200_000);
  expect(size).toBe(200_000);
  expect(rightUpTo).toBeGreaterThan(199_800);
});

it("follows the generator that breaks it soonest", async () => {
  const found = await boundaryOf(({ generator, size }) => size >= (generator === "path" ? 1000 : 3000));
  expect(found).toMatchObject({ generator: "path", size: 1000, rightUpTo: 999 });
});

it("finds nothing where nothing fails, or nothing that fails may be shown", async () => {
  expect((await boundaryOf(() => false)).size).toBeUndefined();
  expect((await boundaryOf(({ size }) => size > 50, { stands: () => false })).size).toBeUndefined();
});

it("is not led astray by a generator whose inputs are illegal", async () => {
  const illegal = ({ generator }) => generator === "worst";
  const found = await boundaryOf((recipe) => illegal(recipe) || recipe.size > 700, {
    stands: (recipe) => !illegal(recipe),
  });
  expect(found).toMatchObject({ generator: "random", size: 701, rightUpTo: 700 });
});

it("moves on from a failure that does not stand, and claims nothing for its size", async () => {
  const found = await boundaryOf(({ size }) => size >= 1000, { stands: ({ size }) => size > 1000 });
  expect(found.rightUpTo).toBe(999);
  expect(found.size).toBeGreaterThan(1000);
});

it("does not blame size for a fault that one input happens to show", async () => {
  const known = { generator: "random", size: 5000, seed: 7 };
  const found = await boundaryOf(({ size, seed }) => size === 5000 && seed === 7, { known });
  expect(found).toMatchObject({ ...known, rightUpTo: undefined });
});

it("does not call a run right that was stopped", async () => {
  const found = await boundaryOf(({ size }) => (size >= 2000 ? true : size > 1000 ? undefined : false));
  expect(found.size).toBe(2000);
  expect(found.rightUpTo).toBeLessThanOrEqual(1000);
});

it("claims no boundary once its work is used up", async () => {
  const found = await boundaryOf(({ size }) => size > 1000, { runs: 20 });
  expect(found.size).toBeGreaterThan(1000);
  expect(found.rightUpTo).toBeUndefined();
});

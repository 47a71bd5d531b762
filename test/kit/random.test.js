import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../src/kit/index.js";

function draws(seed, count, draw) {
  const random = new Random(seed);
  return Array.from({ length: count }, () => draw(random));
}

test("a seed keeps its numbers, on which every stored test's hash depends", () => {
  expect(draws(1, 4, (random) => random.int(1, 1e9))).toMatchInlineSnapshot(`
    [
      107688447,
      309580125,
      309878472,
      451697199,
    ]
  `);
  expect(new Random("worst/100/1").distinct(5, 1, 99)).toMatchInlineSnapshot(`
    [
      5,
      76,
      30,
      12,
      42,
    ]
  `);
});

test("neighbouring seeds differ from the first draw on", () => {
  const firsts = Array.from({ length: 200 }, (_, seed) => new Random(seed).int(0, 2 ** 40));
  expect(new Set(firsts).size).toBe(200);
});

test("int stays within any safe bounds", () => {
  fc.assert(
    fc.property(fc.nat(), fc.maxSafeInteger(), fc.maxSafeInteger(), (seed, a, b) => {
      const [min, max] = [Math.min(a, b), Math.max(a, b)];
      const value = new Random(seed).int(min, max);
      expect(Number.isInteger(value) && min <= value && value <= max).toBe(true);
    }),
  );
});

test.each([
  ["int", 5, (random) => random.int(-2, 2)],
  ["pick", 3, (random) => random.pick(["a", "b", "c"])],
  ["shuffled", 6, (random) => random.shuffled([1, 2, 3]).join()],
  ["distinct", 12, (random) => random.distinct(2, 1, 4).join()],
])("%s gives each of its %i outcomes about equally often", (_, outcomes, draw) => {
  const counts = new Map();
  for (const outcome of draws(1, outcomes * 4000, draw)) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBe(outcomes);
  for (const count of counts.values()) expect(Math.abs(count - 4000)).toBeLessThan(250);
});

test("chance follows its probability, and is certain at 0 and 1", () => {
  const share = (probability) =>
    draws(1, 10_000, (random) => random.chance(probability)).filter(Boolean).length / 10_000;
  expect(share(0)).toBe(0);
  expect(share(0.3)).toBeCloseTo(0.3, 1);
  expect(share(1)).toBe(1);
});

test("shuffled keeps every item and leaves its argument alone", () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.integer()), (seed, items) => {
      expect(new Random(seed).shuffled(Object.freeze(items)).sort()).toEqual(items.toSorted());
    }),
  );
});

test("distinct gives as many different values as asked, even the whole range", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(20), fc.integer(), fc.nat(5), (seed, count, min, spare) => {
      const max = min + count - 1 + spare;
      const values = new Random(seed).distinct(count, min, max);
      expect(new Set(values).size).toBe(count);
      expect(values.filter((value) => min <= value && value <= max)).toHaveLength(count);
    }),
  );
});

test.each([
  ["bounds in the wrong order", (random) => random.int(2, 1)],
  ["a fractional bound", (random) => random.int(0, 1.5)],
  ["an unsafe bound", (random) => random.int(0, 2 ** 53)],
  ["a pick from nothing", (random) => random.pick([])],
  ["more distinct values than the range holds", (random) => random.distinct(4, 1, 3)],
])("throws on %s", (_, draw) => {
  expect(() => draw(new Random(1))).toThrow(RangeError);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { bulkOf, isSmaller } from "../../src/kit/bulk.js";
import {
  afterCut,
  defineProblem,
  inTurns,
  lines,
  shorterLists,
  smallerNumbers,
  spans,
  withOneShrunk,
} from "../../src/kit/index.js";

test("smaller numbers rise from the floor to one less than the value", () => {
  expect([...smallerNumbers(20, 2)]).toEqual([2, 3, 11, 16, 18, 19]);
  expect([...smallerNumbers(2, 2)]).toEqual([]);
  fc.assert(
    fc.property(fc.integer({ min: -9, max: 9 }), fc.integer({ min: 1, max: 2 ** 40 }), (floor, gap) => {
      const numbers = [...smallerNumbers(floor + gap, floor)];
      expect([numbers[0], numbers.at(-1)]).toEqual([floor, floor + gap - 1]);
      expect(numbers).toEqual([...new Set(numbers)].sort((a, b) => a - b));
    }),
  );
});

test("spans stay inside, leave enough, and end with every single position", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 60 }), fc.nat(3), (spare, least) => {
      const length = spare + least;
      const all = [...spans(length, least)];
      expect(all.filter(([from, to]) => from < 0 || to > length || to - from > spare)).toEqual([]);
      expect(all[0]).toEqual([0, spare]);
      expect(all.slice(-length)).toEqual(Array.from({ length }, (_, at) => [at, at + 1]));
    }),
  );
  expect([...spans(3, 3)]).toEqual([]);
});

test("positions close up after a cut", () => {
  expect([0, 1, 2, 3, 4].map((position) => afterCut(position, [1, 3]))).toEqual([0, 1, 1, 1, 2]);
});

test("lists lose runs of items, or have one item shrunk", () => {
  expect([...shorterLists([..."abc"], 1)].map((list) => list.join(""))).toEqual(["c", "a", "bc", "ac", "ab"]);
  expect([...withOneShrunk([2, 1], (item) => smallerNumbers(item, 0))].map(String)).toEqual([
    "0,1",
    "1,1",
    "2,0",
  ]);
});

test("kinds of step take turns until each has run out", () => {
  expect([...inTurns("a", "xyz", "", "12")].join("")).toBe("ax1y2z");
});

test("fewer numbers come first, then smaller ones, and nothing comes before itself", () => {
  const ordered = ["999", "1 2", "2 1", "1 -3", "0 0 0"].map(bulkOf);
  for (const [index, one] of ordered.entries())
    expect(ordered.map((other) => isSmaller(one, other))).toEqual(ordered.map((_, at) => index < at));
});

function evenNumbers(shrink) {
  return defineProblem({
    limits: {},
    groups: {},
    read(reader) {
      const n = reader.int("n", 0, 100);
      reader.require(n % 2 === 0, "n is even");
      return n;
    },
    write: (n) => lines([n]),
    solve: (n) => lines([n / 2]),
    generators: {},
    shrink,
  });
}

test("a module drops what is illegal or no smaller, and goes on where a batch ended", () => {
  const module = evenNumbers(() => [-2, 0, 3, 10, 12, 4, 8]);
  expect(module.smaller(Buffer.from("10"), 0, 2)).toEqual({
    examples: [
      { input: "0\n", answer: "0\n", step: 1 },
      { input: "4\n", answer: "2\n", step: 5 },
    ],
    next: 6,
  });
  expect(module.smaller(Buffer.from("10"), 6, 2)).toEqual({
    examples: [{ input: "8\n", answer: "4\n", step: 6 }],
  });
});

test("a batch ends even when the steps do not, and a module needs no steps", () => {
  const endless = evenNumbers(function* (n) {
    for (;;) yield n;
  });
  expect(endless.smaller(Buffer.from("10"), 0, 1)).toEqual({ examples: [], next: expect.any(Number) });
  expect(evenNumbers().smaller(Buffer.from("10"), 0, 1)).toEqual({ examples: [] });
});

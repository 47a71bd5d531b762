import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { parseInput } from "../../src/patterns/input/parse.js";
import { inputsOf } from "../../src/patterns/inputs.js";
import { readPattern } from "../../src/patterns/text/read.js";
import { speakerOf } from "../../src/resources/catalogue.js";
import { PATTERNS } from "../support/patterns.js";

/** Rules and conditions that the shared patterns lack. A bar ends a line. */
const DEMANDING = {
  bookings: "n: 2..1000  m: 1..1000|m lines of l: -n..n  r: l..n  k: 1..n|l r k: no clashes",
  firstLetters: 'n: 1..1000  k: 1..26|s: word of "a-z" length n|s on 1..k: all first letters',
  exactSum: "n: 1..1000  s: n..10^6|a[n]: 1..10^6|sum(a) = s",
  sumOfCounts: "n: 1..500  m: 0..2000|n lines of k: 0..50  a[k]: 1..9|sum(k) = m",
  area: 'r: 1..10^5  c: 1..10^5|r*c <= 10^5|r lines of g: word of "#." length c',
  areaOfCases: "t: 1..100|t times|  r: 1..300  c: 1..300|  r lines of a[c]: 0..9|sum(r*c) <= 10^5",
  laterBound: "n: 1..100|a[n]: 1..1000|k: 1..1000|a <= k|max(a) >= 7",
  fewValues: "n: 1..1000  k: 1..1000|a[n]: 1..k, distinct",
  fullBoard: "n: 1..36|n lines of x: 1..6  y: 1..6|x y: distinct",
  twoOrders: "n: 1..100|n lines of x: 1..1000  y: 1..1000|x: increasing|y: decreasing",
  sortedIntervals: "n: 1..100|n lines of l: 0..1000  r: l+1..1001|l: sorted",
  primes: "n: 1..50|p[n]: 2..10^6, prime|x: 1..10^18|x: odd",
  divisor: "n: 1..10^9  k: 2..100|n % k = 0",
  sides: "a: 1..1000  b: 1..1000  c: 1..1000|a+b > c|a+c > b|b+c > a",
  strong: "n: 1..1000  m: 0..5000|m lines of u v: 1..n|graph u v: strongly connected, no loops",
  bipartite: "n: 2..200  m: 1..5000|m lines of u v: 1..n|graph u v: bipartite, connected, no repeats",
  rising: "n: 2..1000  m: 1..3000|m lines of u: 1..n-1  v: u+1..n|graph u v on 1..n: no repeats, connected",
  rooted: "n: 2..1000|n-1 lines of u: 1..n  v: 2..n|graph u v on 1..n: rooted tree",
  forest: "m: 0..1000  n: 1..1000|u[m]: 1..n|v[m]: 1..n|graph u v: forest",
  floor: "k: 1..500  n: k..500|n lines of x: 1..1000",
  sortedParents: "n: 2..1000|n-1 lines of l: 1..row  r: l+1..n|l: sorted|r: distinct",
  puzzle: "3 lines of a[3]: 0..8|a: permutation",
  letters: 's: word of "a-z" length 1..26|s: distinct|t: word of "01" length 1..100|count(t, "1") = 2',
  names: 'n: 1..600|n lines of s: word of "a-z" length 1..2|s: increasing',
};

const ALL = {
  ...Object.fromEntries(Object.entries(PATTERNS).map(([name, { text }]) => [name, text])),
  ...Object.fromEntries(Object.entries(DEMANDING).map(([name, text]) => [name, text.replaceAll("|", "\n")])),
};

function open(name, samples = []) {
  const pattern = readPattern(ALL[name] ?? name.replaceAll("|", "\n"));
  const inputs = inputsOf(pattern, samples);
  const values = (generator, size, seed = 1, group = undefined) =>
    parseInput(pattern, Buffer.from(inputs.generate({ generator, size, seed }, group)), group);
  return { pattern, inputs, values };
}

function* recipesOf({ generators, size: { min, max } }, sizes) {
  for (const { name } of generators)
    for (const [seed, size] of sizes.entries())
      yield { generator: name, size: Math.min(max, min + size), seed };
}

describe.each(Object.keys(ALL))("%s", (name) => {
  test("every generator makes legal and varied inputs without a sample to fall back on", () => {
    const { pattern, inputs } = open(name);
    const made = [...recipesOf(inputs, [0, 1, 2, 3, 4, 5, 7, 12, 30])].map((recipe) =>
      inputs.generate(recipe),
    );
    for (const input of made) parseInput(pattern, Buffer.from(input));
    expect(new Set(made).size).toBeGreaterThan(made.length / 4);
  });

  test("the worst case has the size that was asked for", () => {
    const { inputs } = open(name);
    const size = Math.min(inputs.size.max, 200);
    const input = inputs.generate({ generator: "worst", size, seed: 1 });
    expect(inputs.sizeOf(Buffer.from(input))).toBeGreaterThanOrEqual(0.9 * size);
    expect(inputs.sizeOf(Buffer.from(input))).toBeLessThanOrEqual(size);
  });
});

test.each(Object.keys(PATTERNS))("%s: changed samples are legal, and mostly new", (name) => {
  const { legal } = PATTERNS[name];
  const { pattern, inputs } = open(name, [...legal, "no sample at all"]);
  const made = Array.from({ length: 12 }, (_, seed) => [
    inputs.generate({ generator: "samples", size: inputs.size.min + seed, seed }),
    inputs.mutate(Buffer.from(legal[0]), seed),
  ]).flat();
  for (const input of made) parseInput(pattern, Buffer.from(input));
  expect(made.filter((input) => !legal.includes(input)).length).toBeGreaterThan(14);
});

test("a mutant of lone numbers may pass the largest of them", () => {
  const { inputs } = open("d: 1..40  b: 0..500  f: 0..100");
  const mutants = Array.from({ length: 200 }, (_, seed) => inputs.mutate(Buffer.from("4 0 1\n"), seed));
  expect(mutants.filter((input) => /^4 \d{3} 1$/m.test(input)).length).toBeGreaterThan(0);
});

test("a lone value is often a budget that only some entries of a list fit", () => {
  const { values } = open("n: 1..1000  t: 1..10^9|a[n]: 1..10^9");
  const isTight = ({ t, a }) => t > Math.max(...a) && t < a.reduce((sum, one) => sum + one);
  const made = Array.from({ length: 400 }, (_, seed) => values("ties", 6, seed));
  expect(made.filter(isTight).length).toBeGreaterThan(40);
});

test("the size is the main count, a length, or the magnitude where nothing is counted", () => {
  const sizeOf = (name) => {
    const { meaning, min, max } = open(name).inputs.size;
    return [meaning.en ?? meaning, min, max];
  };
  expect(sizeOf("graph")).toEqual(["n", 2, 100_000]);
  expect(sizeOf("cases")).toEqual(["n", 1, 200_000]);
  expect(sizeOf("strings")).toEqual(["Length of s", 1, 100_000]);
  expect(sizeOf("untilEnd")).toEqual(["Number of rows", 1, 1000]);
  expect(sizeOf("twoNumbers")).toEqual(["Largest value", 1, 10 ** 9]);
  expect(sizeOf("n: 1..10^18")).toEqual(["Number of digits", 1, 19]);
  expect(sizeOf("n: 1..1000|a[n]: 1..9, distinct")).toEqual(["n", 1, 9]);
});

test("counts reach their limits together, within sums and products", () => {
  const small = open("n: 2..100  m: 1..300|m lines of u v: 1..n|graph u v: no loops, no repeats");
  expect(small.values("worst", 100)).toMatchObject({ n: 100, m: 300 });
  expect(open("t: 1..50|t times|  n: 1..100|  a[n]: 1..9|sum(n) <= 300").values("worst", 100).n).toEqual([
    100, 100, 100,
  ]);
  expect(open("r: 1..100  c: 1..100|r*c <= 500|r lines of a[c]: 0..1").values("worst", 100)).toMatchObject({
    r: 100,
    c: 5,
  });
});

test("a pattern that allows far too much is held to a size that can be written", () => {
  expect(open("n: 1..10^9|a[n]: 1..10^9").inputs.size.max).toBeLessThan(3_100_000);
  expect(open("k: 0..60|a[2^k]: 0..1").inputs.size.max).toBe(21);
});

test("a group's limits and rules hold", () => {
  const { inputs, values } = open("array");
  expect(inputs.sizeIn("small").max).toBe(100);
  expect(values("worst", 5000, 1, "small").n).toBe(100);
  const { a } = values("random", 50, 1, "ordered");
  expect(a).toEqual(a.toSorted((one, other) => one - other));
});

test("named generators give the shapes that they promise", () => {
  const seeds = Array.from({ length: 12 }, (_, seed) => seed);
  const highestDegrees = (generator) =>
    seeds.map((seed) => {
      const { u, v } = open("rooted").values(generator, 30, seed);
      return Math.max(...u.map((vertex) => [...u, ...v].filter((end) => end === vertex).length));
    });
  expect(highestDegrees("deep")).toContain(2);
  expect(highestDegrees("star")).toContain(29);
  expect(open("cases").values("many", 40).t).toBe(40);
  expect(seeds.map((seed) => open("graph").values("dense", 10, seed).m)).toContain(45);
  const shapes = seeds.map((seed) => open("area").values("lopsided", 40, seed));
  expect(
    shapes.some(({ r, c }) => r === 1 && c === 40) && shapes.some(({ r, c }) => r === 40 && c === 1),
  ).toBe(true);
});

test("a line of text has no odd spaces unless a sample has them", () => {
  const { inputs } = open('s: text of "a-z " length 1..60', ["to be or not\n"]);
  const lines = [...recipesOf(inputs, [1, 2, 4, 9, 20, 40, 59])].map((recipe) =>
    inputs.generate(recipe).slice(0, -1),
  );
  expect(lines.filter((line) => /^ | $| {2}/.test(line))).toEqual([]);
  expect(lines.filter((line) => line.includes(" ")).length).toBeGreaterThan(5);
});

test.each([
  ["a: 1..5  b: 6..9|a > b", "nothing legal was left for “b”"],
  ["n: 1..9|a[n]: 1..9|sum(a) = 100", "every try broke the constraint: sum(a) = 100"],
])("%s is refused with its cause", (text, cause) => {
  let reason;
  try {
    open(text).values("random", 3);
  } catch (error) {
    reason = error.reason;
  }
  expect(speakerOf("en")(reason)).toContain(cause);
});

test("cases are the rounds that have counts of their own", () => {
  expect(open("cases").inputs.cases(Buffer.from("2\n1\n7\n2\n7  9\n"))).toEqual(["1\n7\n", "2\n7 9\n"]);
  expect(open("intervals").inputs.cases(Buffer.from("2\n7 8\n3 5\n"))).toEqual(["2\n7 8\n3 5\n"]);
});

// Students' personal inputs are stored as recipes. Once released, these bytes stay: a better way is a new generator.
test("a recipe gives the bytes that it always gave", () => {
  const hash = createHash("sha256");
  for (const name of ["twoNumbers", "array", "cases", "maze", "strings", "records", "graph", "queries"]) {
    const { inputs } = open(name, PATTERNS[name].legal);
    for (const recipe of recipesOf(inputs, [2, 6, 25])) hash.update(inputs.generate(recipe));
  }
  expect(hash.digest("hex").slice(0, 16)).toBe("2fcd503887ecf618");
});

test("some inputs keep to a few names, which shrink together", () => {
  const inputs = inputsOf(readPattern('n: 1..99\nn lines of s t: word of "a-z" length 1..9'));
  const namesOf = (seed) =>
    new Set(inputs.generate({ generator: "random", size: 30, seed }).match(/[a-z]+/g));
  const counts = Array.from({ length: 20 }, (_, seed) => namesOf(seed).size);
  expect(counts.filter((count) => count <= 6).length).toBeGreaterThan(4);
  expect(Math.max(...counts)).toBeGreaterThan(20);
  const { examples } = inputs.smaller(Buffer.from("1\nkim kim\n"), 0, 50);
  expect(examples.map(({ input }) => input)).toContain("1\na a\n");
});

import { expect, test } from "vitest";
import { parseInput } from "../../src/patterns/input/parse.js";
import { inputsOf } from "../../src/patterns/inputs.js";
import { smallerTexts, smallerTextsFrom } from "../../src/patterns/shrink/texts.js";
import { readPattern } from "../../src/patterns/text/read.js";
import { PATTERNS } from "../support/patterns.js";

const tokensIn = (text) => text.match(/\S+/g)?.length ?? 0;
const sum = (list) => list.reduce((all, one) => all + one, 0);
const range = (length) => Array.from({ length }, (_, index) => index);

/** Takes the first step that still fails and goes on from there, as the search does. */
function shrunk(smaller, start, fails) {
  const tried = new Set();
  let [best, from] = [start, 0];
  for (;;) {
    let better;
    for (let next = from; next !== undefined && !better; ) {
      const batch = smaller(best, next, 8);
      better = batch.examples.find(({ input }) => tried.size < tried.add(input).size && fails(input));
      next = batch.next;
    }
    if (!better && from === 0) return { best, runs: tried.size };
    from = better && better.input.length > 0.6 * best.length ? better.step : 0;
    best = better?.input ?? best;
  }
}

function open(text) {
  const pattern = readPattern(text.replaceAll("|", "\n"));
  const inputs = inputsOf(pattern);
  const parse = (input) => parseInput(pattern, Buffer.from(input));
  return { inputs, parse, smaller: (input, from, count) => inputs.smaller(Buffer.from(input), from, count) };
}

function explain(text, isWrong, firstSeed) {
  const { inputs, parse, smaller } = open(text);
  const { generators, size } = inputs;
  const fails = (input) => isWrong(parse(input));
  for (let turn = 0; turn < 400; turn++) {
    const generator = generators[turn % generators.length].name;
    const input = inputs.generate({
      generator,
      size: size.min + (Math.floor(turn / generators.length) % 8),
      seed: firstSeed + turn,
    });
    if (fails(input)) return { ...shrunk(smaller, input, fails), turn };
  }
  return undefined;
}

function distances({ n, u, v, w }, rounds = n, bothWays = true) {
  const best = range(n + 1).map((vertex) => (vertex === 1 ? 0 : Infinity));
  for (let round = 0; round < rounds; round++)
    for (const edge of u.keys()) {
      best[v[edge]] = Math.min(best[v[edge]], best[u[edge]] + (w?.[edge] ?? 1));
      if (bothWays) best[u[edge]] = Math.min(best[u[edge]], best[v[edge]] + (w?.[edge] ?? 1));
    }
  return best.slice(1);
}

function reaches(g, moves) {
  const cells = g.flatMap((row, y) => [...row].map((cell, x) => [y, x, cell]));
  const seen = new Set(cells.filter(([, , cell]) => cell === "S").map(([y, x]) => `${y},${x}`));
  for (const spot of seen) {
    const [y, x] = spot.split(",").map(Number);
    if (g[y][x] === "T") return true;
    for (const [down, right] of moves)
      if ((g[y + down]?.[x + right] ?? "#") !== "#") seen.add(`${y + down},${x + right}`);
  }
  return false;
}

function longestRise(a, rises) {
  const best = [];
  for (const [at, value] of a.entries())
    best.push(1 + Math.max(0, ...range(at).map((before) => (rises(a[before], value) ? best[before] : 0))));
  return Math.max(...best);
}

function greedyValue({ w, v, room }) {
  let [left, value] = [room, 0];
  for (const item of [...w.keys()].sort((one, other) => v[other] / w[other] - v[one] / w[one]))
    if (w[item] <= left) [left, value] = [left - w[item], value + v[item]];
  return value;
}

const bestValue = ({ w, v }, room, item = 0) =>
  item === w.length
    ? 0
    : Math.max(
        bestValue({ w, v }, room, item + 1),
        w[item] <= room ? v[item] + bestValue({ w, v }, room - w[item], item + 1) : 0,
      );
const occurrences = (s, t) => range(s.length).filter((at) => s.startsWith(t, at)).length;
const diameter = (tree) =>
  Math.max(
    ...range(tree.n).map((root) => {
      const swap = (end) => (end === 1 ? root + 1 : end === root + 1 ? 1 : end);
      return Math.max(...distances({ n: tree.n, u: tree.u.map(swap), v: tree.v.map(swap) }));
    }),
  );

const ARRAY = "n: 1..10^5|a[n]: -10^9..10^9";
const GRAPH = "n: 2..10^5  m: 1..2*10^5|m lines of u v: 1..n  w: 1..10^9|graph u v: no loops, no repeats";
const TREE = "n: 2..10^5|n-1 lines of u v: 1..n|graph u v: tree";
const MAZE = 'r c: 1..500|r lines of g: word of "#.ST" length c|count(g, "S") = 1|count(g, "T") = 1';
const CASES = "t: 1..10^4|t times|  n: 1..10^5|  a[n]: 1..10^9|sum(n) <= 2*10^5";
const WORDS = 's: word of "a-z" length 1..10^5|t: word of "a-z" length 1..10^5';
const MOVES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** A pattern, and where a typical faulty program departs from a right one. */
const FAULTS = {
  "a maximum that starts at nought": [ARRAY, ({ a }) => Math.max(0, ...a) !== Math.max(...a)],
  "a sum in 32 bits": [ARRAY, ({ a }) => (sum(a) | 0) !== sum(a)],
  "the last entry left out": [
    ARRAY,
    ({ a }) => a.length > 1 && Math.max(...a.slice(0, -1)) !== Math.max(...a),
  ],
  "ties taken for a rise": [
    ARRAY,
    ({ a }) => longestRise(a, (x, y) => x <= y) !== longestRise(a, (x, y) => x < y),
  ],
  "numbers sorted as text": [ARRAY, ({ a }) => `${a.toSorted()}` !== `${a.toSorted((x, y) => x - y)}`],
  "an entry paired with itself": [
    "n: 2..10^5  k: 2..2*10^9|a[n]: 1..10^9",
    ({ a, k }) => a.some((x) => 2 * x === k) && !a.some((x, at) => a.slice(0, at).includes(k - x)),
  ],
  "a greedy knapsack": [
    "n: 1..100  room: 1..10^5|n lines of w: 1..room  v: 1..10^9",
    (input) => input.n < 12 && greedyValue(input) !== bestValue(input, input.room),
  ],
  "a median with ties": ["a b c: -1000..1000", ({ a, b, c }) => a === b && c !== a],
  "matches that may not overlap": [WORDS, ({ s, t }) => s.split(t).length - 1 !== occurrences(s, t)],
  "only odd palindromes": [
    WORDS,
    ({ s }) => s.length >= 4 && s.length % 2 === 0 && s === [...s].reverse().join(""),
  ],
  "the letter z left out": [WORDS, ({ s }) => s.includes("z")],
  "brackets that are only counted": [
    's: word of "()" length 1..1000',
    ({ s }) => s.length === 2 * occurrences(s, "(") && s[0] === ")",
  ],
  "a search that never goes up": [MAZE, ({ g }) => reaches(g, MOVES) !== reaches(g, MOVES.slice(0, 3))],
  "a search that cuts corners": [MAZE, ({ g }) => reaches(g, MOVES) !== reaches(g, [...MOVES, [1, 1]])],
  "a graph taken to be connected": [GRAPH, (graph) => distances(graph).includes(Infinity)],
  "edges in one direction": [
    GRAPH,
    (graph) => `${distances(graph)}` !== `${distances(graph, graph.n, false)}`,
  ],
  "one round of relaxing": [GRAPH, (graph) => `${distances(graph)}` !== `${distances(graph, 1)}`],
  "a distance in 32 bits": [
    GRAPH,
    (graph) => distances(graph).some((far) => far >= 2 ** 31 && far < Infinity),
  ],
  "a diameter through the root": [TREE, (tree) => diameter(tree) !== Math.max(...distances(tree))],
  "a tree taken to be binary": [
    TREE,
    ({ u, v }) => u.some((one) => [...u, ...v].filter((end) => end === one).length > 3),
  ],
  "a maximum kept between cases": [
    CASES,
    ({ a }) => a.some((list, at) => Math.max(...list) < Math.max(...a.slice(0, at).flat())),
  ],
  "entries left from a longer case": [
    CASES,
    ({ a }) => a.some((list, at) => a[at - 1]?.[list.length] > Math.max(...list)),
  ],
  "an update that is lost": [
    'n q: 1..10^5|a[n]: 0..1000|q lines of op: one of|  "set"  at: 1..n  x: 0..1000|  "sum"  l: 1..n  r: l..n',
    ({ a, at, x, l, r }) =>
      at.some(
        (spot, row) =>
          spot > 1 &&
          x[row] !== a[spot - 1] &&
          r.some((end, later) => later > row && end === spot && l[later] < end),
      ),
  ],
};

test.each(Object.keys(FAULTS))("%s is found and shrunk to 20 tokens", (name) => {
  for (const seed of [0, 1000, 2000]) {
    const found = explain(...FAULTS[name], seed);
    expect(tokensIn(found.best)).toBeLessThanOrEqual(20);
    expect(found.runs).toBeLessThan(250);
  }
});

test.each(Object.keys(PATTERNS))("%s: every step is legal, and shrinking ends at a few tokens", (name) => {
  const { inputs, parse, smaller } = open(PATTERNS[name].text);
  for (const { name: generator } of inputs.generators.slice(0, 4)) {
    const start = inputs.generate({ generator, size: inputs.size.min + 5, seed: 1 });
    for (const { input } of smaller(start, 0, 40).examples) {
      parse(input);
      expect(input.length).toBeLessThanOrEqual(start.length);
    }
    expect(tokensIn(shrunk(smaller, start, () => true).best)).toBeLessThanOrEqual(7);
  }
});

test.each([
  [ARRAY, ({ a }) => a.some((x, at) => x > 0 && x < a[at - 1]), 300, "2\n2 1\n"],
  [
    TREE,
    ({ n, u, v }) => range(n + 1).some((one) => [...u, ...v].filter((end) => end === one).length === 2),
    200,
    5,
  ],
  [`${GRAPH}, connected`, ({ n, m }) => m >= n, 100, 11],
  [
    "n: 1..1000|p[n]: 1..n, permutation",
    ({ p }) => p.some((x, at) => x < p[at - 1] && x < p[at + 1]),
    100,
    4,
  ],
  ['s: word of "0-9" length 1..5000', ({ s }) => s.includes("7"), 1000, "7\n"],
  ["n: 1..1000  s: 1..10^6|a[n]: 1..1000|sum(a) = s", ({ n }) => n >= 2, 100, "2 2\n1 1\n"],
])("a large failure of %s comes down in few runs", (text, isWrong, size, least) => {
  const { inputs, parse, smaller } = open(text);
  const { best, runs } = shrunk(smaller, inputs.generate({ generator: "worst", size, seed: 1 }), (input) =>
    isWrong(parse(input)),
  );
  expect(typeof least === "string" ? best : tokensIn(best)).toBe(least);
  expect(runs).toBeLessThan(100);
});

test("without a pattern, lines, tokens and characters go, and their counts follow", () => {
  const through = (text, start, isWrong) => {
    const { parse } = open(text);
    const fails = (input) => {
      try {
        return isWrong(parse(input));
      } catch {
        return false;
      }
    };
    return shrunk(smallerTextsFrom, start, fails).best;
  };
  expect(through(ARRAY, "6\n40 12 -977 5 61 8\n", ({ a }) => a.some((x) => x < 0))).toBe("1\n-1\n");
  expect(
    through("n: 1..9|n lines of x y: 0..99", "4\n1 2\n30 30\n5 6\n7 8\n", ({ x, y }) =>
      x.some((one, at) => one === y[at]),
    ),
  ).toMatch(/^1\n(\d) \1\n$/);
  expect(
    through('r c: 1..9|r lines of g: word of "#.x" length c', "3 4\n..#.\n#x..\n....\n", ({ g }) =>
      `${g}`.includes("x"),
    ),
  ).toBe("1 1\nx\n");
  expect(through(CASES, "3\n2\n1 2\n3\n4 50 6\n1\n9\n", ({ a }) => a.flat().includes(50))).toBe("1\n1\n50\n");
  const texts = [...smallerTexts("2\nab 10\ncd 20\n")];
  expect(texts).toContain("1\ncd 20\n");
  expect(new Set(texts).size).toBe(texts.length);
});
